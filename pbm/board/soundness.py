"""The checks that a map must pass before a board is built from it."""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise

from pbm.board.grid import Grid, Hex
from pbm.board.layout import Extent, Hexes, Layout, spell_out

# The keys and list positions that lead to a value in a file, and what is wrong there.
Trail = tuple[str | int, ...]
Faults = Iterator[tuple[Trail, str]]

MAX_LEVEL = 20
# In all of a map's lists together, with their runs written out.
MAX_LISTED_HEXES = 200_000
_NUMBER = re.compile(r"[0-9]{4}")


def layout_faults(layout: Layout, one_sided: Collection[str] = ()) -> Faults:
    """Everything that is wrong with a map. A `one_sided` hexside's first hex is its inside."""
    if (grid := grid_of(layout)) is None:
        yield from _extent_faults(layout.grid)
        yield from _size_faults(layout)
        return
    yield from _terrain_faults(layout, grid)
    yield from _level_faults(layout, grid)
    for kind, pairs in layout.hexsides.items():
        yield from _hexside_faults(("hexsides", kind), pairs, grid, kind in one_sided)
    for kind, chains in layout.routes.items():
        for index, chain in enumerate(chains):
            yield from _route_faults(("routes", kind, index), chain, grid)
    for name, hexes in layout.areas.items():
        yield from hexes_faults(("areas", name), hexes, grid)
        if not any(spell_out(hexes)):
            yield ("areas", name), f"area {name} is empty. List its hexes, or remove it."
    for hex_ in layout.places:
        yield from hex_faults(("places", hex_), hex_, grid)
    for index, label in enumerate(layout.labels):
        yield from hex_faults(("labels", index, "at"), label.at, grid)


def grid_of(layout: Layout) -> Grid | None:
    """The map's grid, unless its corners make no sense or the map is too large to build."""
    extent = layout.grid
    if any(_extent_faults(extent)) or any(_size_faults(layout)):
        return None
    return Grid(extent.first, extent.last, extent.low_columns)


def hex_faults(trail: Trail, hex_: Hex, grid: Grid) -> Faults:
    """A fault if `hex_` is not one hex of the grid."""
    if hex_ in grid:
        return
    if _NUMBER.fullmatch(hex_):
        first, last = grid.edge("west")[0], grid.edge("east")[-1]
        yield trail, f"hex {hex_} is off the map. Use hexes from {first} to {last}."
    elif "-" in hex_:
        yield trail, f"{hex_} is not a hex. In a list, a run keeps to one column: 2110-2114."
    else:
        yield trail, _not_a_number(hex_)


def hexes_faults(trail: Trail, hexes: Hexes, grid: Grid) -> Faults:
    """A fault for each hex of a list that is not on the grid."""
    for hex_ in dict.fromkeys(spell_out(hexes)):
        yield from hex_faults(trail, hex_, grid)


def _not_a_number(word: str) -> str:
    return f"{word or 'a blank'} is not a hex. Write four digits, column and then row: 0712."


def _extent_faults(extent: Extent) -> Faults:
    first, last = extent.first, extent.last
    corners = {"first": first, "last": last}
    unreadable = [corner for corner, hex_ in corners.items() if not _NUMBER.fullmatch(hex_)]
    for corner in unreadable:
        yield ("grid", corner), _not_a_number(corners[corner])
    if not unreadable and (last[:2] < first[:2] or last[2:] < first[2:]):
        advice = "Give the north-west corner as `first` and the south-east one as `last`."
        yield ("grid", "last"), f"the grid cannot run from {first} to {last}. {advice}"


def _size_faults(layout: Layout) -> Faults:
    lists = [*layout.terrain.values(), *layout.levels.values(), *layout.areas.values()]
    lists += [chain for chains in layout.routes.values() for chain in chains]
    listed = (hex_ for hexes in lists for hex_ in spell_out(hexes))
    if any(islice(listed, MAX_LISTED_HEXES, None)):
        yield (), f"the map lists more than {MAX_LISTED_HEXES:,} hexes. Remove the repeats."


def _terrain_faults(layout: Layout, grid: Grid) -> Faults:
    kinds: dict[Hex, str] = {}
    for kind, hexes in layout.terrain.items():
        trail = ("terrain", kind)
        yield from hexes_faults(trail, hexes, grid)
        for hex_ in dict.fromkeys(spell_out(hexes)):
            if hex_ in grid and kinds.setdefault(hex_, kind) != kind:
                yield trail, f"hex {hex_} is both {kinds[hex_]} and {kind}. Keep it in one list."


def _level_faults(layout: Layout, grid: Grid) -> Faults:
    # A hex may be on several levels' lists, as within nested contours: the highest counts.
    for level, hexes in layout.levels.items():
        if not 0 <= level <= MAX_LEVEL:
            yield ("levels", level), f"there is no level {level}. Use 0 to {MAX_LEVEL}."
        yield from hexes_faults(("levels", level), hexes, grid)


def _hexside_faults(trail: Trail, pairs: str, grid: Grid, one_sided: bool) -> Faults:
    seen = set()
    for pair in pairs.replace(",", " ").split():
        a, _, b = pair.partition("/")
        if not (a and b):
            yield trail, f"{pair} is not a hexside. Write its hexes with no blanks: 1009/1010."
        elif a not in grid or b not in grid:
            yield from hex_faults(trail, a, grid)
            yield from hex_faults(trail, b, grid)
        elif b not in grid.around[a]:
            yield trail, f"{pair} is not a hexside: {_apart(a, b, grid)}"
        elif one_sided and (b, a) in seen:
            yield trail, f"{pair} is also given as {b}/{a}. Keep the one that starts inside."
        seen.add((a, b))


def _route_faults(trail: Trail, chain: Hexes, grid: Grid) -> Faults:
    yield from hexes_faults(trail, chain, grid)
    steps = dict.fromkeys(pairwise(spell_out(chain)))
    if not steps:
        yield trail, "a route needs at least two hexes. List them on one line, parted by blanks."
    for a, b in steps:
        if a in grid and b in grid and b not in grid.around[a]:
            yield trail, f"the route is broken between {a} and {b}: {_apart(a, b, grid)}"


def _apart(a: Hex, b: Hex, grid: Grid) -> str:
    return f"the hexes do not touch. Next to {a} are {' '.join(sorted(grid.around[a]))}."
