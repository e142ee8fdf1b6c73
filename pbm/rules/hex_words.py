"""Hexes in an order, by their numbers or by the names of places."""

from collections.abc import Callable, Mapping, Sequence

from pbm.board import Grid, Hex
from pbm.errors import nearest
from pbm.sheets.faults import fault
from pbm.sheets.words import Words, as_read
from pbm.text.decoding import unaccented

# In words, of a place or a formation.
LONGEST_NAME = 6

# Units, each with the hexes that it may go to, best first. With none, the default is used.
Goings = tuple[tuple[str, tuple[Hex, ...]], ...]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def spellings(places: Mapping[Hex, str]) -> dict[str, Hex]:
    """Each name as orders read it, and as people type it who have no accents: Koln and Koeln."""
    own = {as_read(name): hex_ for hex_, name in places.items()}
    typed = (
        (each, hex_) for name, hex_ in own.items() for each in (name, name.translate(_UMLAUTS))
    )
    return {unaccented(name): hex_ for name, hex_ in typed} | own


def at_hex(words: Words) -> bool:
    word = words.next
    return word.isdecimal() and len(word) > 2


def read_hex(words: Words, grid: Grid, places: Mapping[str, Hex], rule: str) -> Hex:
    """`places` are as `spellings` gives them. `rule` is the one that keeps units on the map."""
    if not at_hex(words):
        if place := words.longest(places, LONGEST_NAME):
            return places[place]
        if len(words.next) > 4 and (guess := nearest(words.next, places)):
            cause = fault("unknown-place", place=words.next.title(), guess=guess.title())
            words.fail(cause, words.replacing(words.next, guess.title()))
        words.expected("a hex, such as 2412")
    if (number := words.take().zfill(4)) not in grid:
        first, last = grid.edge("west")[0], grid.edge("east")[-1]
        words.fail(fault("no-such-hex", rule, hex=number, first=first, last=last))
    return number


def read_goings(
    words: Words,
    units: Callable[[], Sequence[str]],
    hex_: Callable[[], Hex],
    more_names: Callable[[Words], bool],
) -> Goings:
    """`JAN to 2211 or 2210, WIN GRO to 2310, MEC`, with a rule set's own readers of its nouns."""
    goings: dict[str, tuple[Hex, ...]] = {}
    while not goings or more_names(words):
        named, choices = units(), []
        if words.skip("to", "into") or at_hex(words):
            choices.append(hex_())
            while words.skip("or to", "or"):
                choices.append(hex_())
        goings.update(dict.fromkeys(named, tuple(choices)))
    return tuple(goings.items())
