"""A map as a pack writes it, and the board that is built from it."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal

from pbm.board.board import Board, Crossing
from pbm.board.grid import Grid, Hex
from pbm.text.shape import Shape

# Hex numbers parted by blanks. `2110-2114` stands for a run down one column.
Hexes = str
Source = Literal["printed", "reconstructed"]


class Extent(Shape):
    first: Hex
    last: Hex
    low_columns: Literal["odd", "even"] = "odd"


class Label(Shape):
    """A name to print on the map, such as a wood's or a river's."""

    text: str
    at: Hex
    style: Literal["woods", "water", "height", "note"] = "note"
    angle: int = 0


class Layout(Shape):
    """Hexes that no layer names are clear and on level 1."""

    grid: Extent
    sources: dict[str, Source] = {}
    terrain: dict[str, Hexes] = {}
    levels: dict[int, Hexes] = {}
    # Pairs such as `1009/1010`, parted by blanks.
    hexsides: dict[str, str] = {}
    # Chains of neighbouring hexes.
    routes: dict[str, list[Hexes]] = {}
    areas: dict[str, Hexes] = {}
    places: dict[Hex, str] = {}
    labels: list[Label] = []


def spell_out(hexes: Hexes) -> Iterator[Hex]:
    """Each hex of a list, with its runs written out. A run may go up its column too."""
    for word in hexes.replace(",", " ").split():
        first, dash, last = word.partition("-")
        digits = first + last
        if dash and len(first) == len(last) == 4 and digits.isdecimal() and first[:2] == last[:2]:
            step = 1 if last >= first else -1
            yield from (f"{number:04}" for number in range(int(first), int(last) + step, step))
        else:
            yield word


def build(layout: Layout, one_sided: Collection[str] = ()) -> Board:
    """The board of a sound layout. A `one_sided` hexside's first hex is its inside."""
    grid = Grid(layout.grid.first, layout.grid.last, layout.grid.low_columns)
    terrain = dict.fromkeys(grid, "clear")
    for kind, hexes in layout.terrain.items():
        terrain.update(dict.fromkeys(spell_out(hexes), kind))
    level = dict.fromkeys(grid, 1)
    for height in sorted(layout.levels):
        level.update(dict.fromkeys(spell_out(layout.levels[height]), height))

    hexsides: dict[Crossing, frozenset[str]] = {}
    for kind, pairs in layout.hexsides.items():
        for pair in pairs.replace(",", " ").split():
            a, _, b = pair.partition("/")
            _mark(hexsides, kind, [(a, b)] if kind in one_sided else [(a, b), (b, a)])
    routes: dict[Crossing, frozenset[str]] = {}
    for kind, chains in layout.routes.items():
        for chain in chains:
            for a, b in pairwise(spell_out(chain)):
                _mark(routes, kind, [(a, b), (b, a)])

    areas = {name: tuple(spell_out(hexes)) for name, hexes in layout.areas.items()}
    return Board(grid, terrain, level, hexsides, routes, areas, layout.places)


def _mark(layer: dict[Crossing, frozenset[str]], kind: str, crossings: list[Crossing]) -> None:
    for crossing in crossings:
        layer[crossing] = layer.get(crossing, frozenset()) | {kind}
