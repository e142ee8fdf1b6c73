"""Hexes in an order, by their numbers or by the names of places."""

from collections.abc import Mapping

from pbm.board import Grid, Hex
from pbm.sheets.faults import fault
from pbm.sheets.words import Words

# In words, of a place or a formation.
LONGEST_NAME = 6


def at_hex(words: Words) -> bool:
    word = words.next
    return word.isdecimal() and len(word) > 2


def read_hex(words: Words, grid: Grid, places: Mapping[str, Hex], rule: str) -> Hex:
    """`places` are in lower case. `rule` is the one that keeps units on the map."""
    if not at_hex(words):
        if place := words.longest(places, LONGEST_NAME):
            return places[place]
        words.expected("a hex, such as 2412")
    if (number := words.take().zfill(4)) not in grid:
        first, last = grid.edge("west")[0], grid.edge("east")[-1]
        words.fail(fault("no-such-hex", rule, hex=number, first=first, last=last))
    return number
