"""Laying out a board: a numbered grid, named areas, hidden zones and the names of hexes."""

import re

from pbm.board.numbering import Numbering, read_cell
from pbm.errors import did_you_mean
from pbm.rules.open_table.hand import Hand, check_room, checked_name, listed, refuse
from pbm.rules.open_table.position import Position, key

MOST_HEXES, MOST_AREAS, MOST_LABELS = 20_000, 500, 1000

_GRID = re.compile(r"(?:from )?(\S+) to ([^\s,]+)(.*)", re.IGNORECASE)
_WAYS = re.compile(r"squares|slanting(?: left| right)?|lettered (?:rows|columns)|odd|even|\w+")
_ROMAN = [
    tens + ones
    for tens in ("", "X", "XX", "XXX")
    for ones in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
_RUN = re.compile(r"(.*?)(\w+) to (\w+)")


def lay_grid(hand: Hand, words: str) -> None:
    if not (found := _GRID.fullmatch(words)):
        refuse("bad-grid")
    ways = set(_WAYS.findall(found[3].lower()))
    known = {"squares", "slanting", "slanting left", "slanting right", "odd", "even", "hexes"}
    lettered = "" if found[1].isdecimal() else "columns" if "lettered columns" in ways else "rows"
    first, last = (read_cell(name, lettered) for name in found.group(1, 2))
    odd_words = ways - known - {"lettered rows", "lettered columns"}
    if not (first and last and first[0] <= last[0] and first[1] <= last[1]) or odd_words:
        refuse("bad-grid")
    slant = -1 if "slanting left" in ways else int(bool(ways & {"slanting", "slanting right"}))
    grid = Numbering(first, last, lettered, slant, "odd" in ways, "squares" in ways)
    check_room(len(grid), MOST_HEXES, "hexes")
    position = hand.position
    used = {unit.place for unit in position.units.values()} | position.labels.keys()
    for place in sorted(used - {*position.areas, *position.hidden_zones, ""}):
        if not (cell := grid.cell(place)) or grid.name(cell) != place:
            refuse("grid-too-small", place=place)
    position.grid = grid


def add_areas(hand: Hand, words: str) -> None:
    hand.position.areas += _new_places(hand.position, words, hand.position.areas)


def add_hidden_zones(hand: Hand, words: str) -> None:
    hand.position.hidden_zones += _new_places(hand.position, words, hand.position.hidden_zones)


def label(hand: Hand, words: str) -> None:
    position, (where, _, name) = hand.position, (each.strip() for each in words.partition(":"))
    hex_ = place_named(position, where)
    if position.grid is None or not position.grid.cell(hex_):
        refuse("not-a-hex", place=hex_)
    if position.place(checked_name(name)) not in (None, hex_):
        refuse("name-taken", name=name)
    check_room(len(position.labels) + 1, MOST_LABELS, "labels")
    position.labels[hex_] = name


def place_named(position: Position, words: str) -> str:
    if not (place := position.place(words := words.strip().rstrip("."))):
        names = [*position.areas, *position.hidden_zones, *position.labels.values()]
        grid = position.grid
        refuse(
            "no-place" if grid is None else "no-hex",
            place=words[:60],
            guess=did_you_mean(words, names),
            grid="" if grid is None else f"{grid.name(grid.first)} to {grid.name(grid.last)}",
        )
    return place


def _new_places(position: Position, words: str, of_the_kind: list[str]) -> list[str]:
    """Two seats may each name the same area."""
    names = {key(name): checked_name(name) for each in listed(words) for name in spelt_out(each)}
    check_room(len(position.areas + position.hidden_zones) + len(names), MOST_AREAS, "areas")
    for name in names.values():
        if position.place(name) not in (None, *of_the_kind):
            refuse("name-taken", name=name)
    return [name for name in names.values() if not position.place(name)]


def spelt_out(words: str) -> list[str]:
    """`I to X` and `box 1 to 6` are runs of names."""
    if not (run := _RUN.fullmatch(words)):
        return [words]
    stem, first, last = run.groups()
    if first.upper() in _ROMAN and last.upper() in _ROMAN:
        names = _ROMAN[_ROMAN.index(first.upper()) : _ROMAN.index(last.upper()) + 1]
    elif re.fullmatch("[0-9]{1,4} [0-9]{1,4}", f"{first} {last}"):
        names = [str(number) for number in range(int(first), int(last) + 1)]
    else:
        names = []
    return [stem + name for name in names] or [words]
