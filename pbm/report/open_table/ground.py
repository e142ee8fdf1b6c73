"""The empty board: a numbered grid, and a box for each area and hidden zone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

from pbm.board.numbering import Numbering
from pbm.report.curves import SIDE, Box, Spot
from pbm.report.environment import page
from pbm.rules.open_table.position import Position

# From the centre of a hex or a square to its neighbour's.
APART = SIDE * sqrt(3)
MARGIN = 10
PANEL_WIDTH, PANEL_HEAD, PANEL_GAP = 150, 22, 8
NARROWEST = 4 * (PANEL_WIDTH + PANEL_GAP) - PANEL_GAP + 2 * MARGIN
_EMPTY_PANEL = (1, 110.0)


class Panel(NamedTuple):
    """The box of an area, of a `hidden` zone, or of a hex whose stack is too tall for it."""

    place: str
    box: Box
    hidden: bool


@dataclass(frozen=True)
class Ground:
    """`corners` are those of a hex or a square, measured from its centre."""

    box: Box
    hexes: dict[str, Spot]
    corners: tuple[Spot, ...]
    labels: dict[str, str]
    panels: dict[str, Panel]
    side: int = SIDE

    @cached_property
    def centres(self) -> dict[str, Spot]:
        """An area's is the middle of the room under its name."""
        return self.hexes | {
            place: (box.x + box.width / 2, box.y + (PANEL_HEAD + box.height) / 2)
            for place, box, _ in self.panels.values()
        }

    def shape(self, place: str) -> list[Spot]:
        if place in self.panels:
            x, y, width, height = self.panels[place].box
            return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        x, y = self.hexes[place]
        return [(round(x + east, 1), round(y + south, 1)) for east, south in self.corners]

    @cached_property
    def svg(self) -> str:
        return page("open-table/ground.svg.j2", "html", ground=self)

    def within(self, window: Box) -> "Ground":
        """The hexes whose centres are in a window, and no areas."""
        hexes = {name: spot for name, spot in self.hexes.items() if holds(window, spot)}
        labels = {name: label for name, label in self.labels.items() if name in hexes}
        return Ground(around(hexes.values(), SIDE + MARGIN), hexes, self.corners, labels, {})


def ground_of(position: Position) -> Ground | None:
    """The whole board, with its areas under its grid. None if nothing has been laid out."""
    if not position.has_board:
        return None
    field = field_of(position)
    places = dict.fromkeys((*position.areas, *position.hidden_zones), _EMPTY_PANEL)
    if not places:
        return field
    x, y, width, height = field.box if field else Box(0, 0, 0, 0)
    width = max(width, NARROWEST, min(ceil(sqrt(len(places))), 16) * (PANEL_WIDTH + PANEL_GAP))
    tray = tray_of(position, places, Box(x, y + height, width, 0))
    box = Box(x, y, width, round(height + tray.box.height, 1))
    if field is None:
        return tray
    return Ground(box, field.hexes, field.corners, field.labels, tray.panels)


def field_of(position: Position) -> Ground | None:
    """The grid alone."""
    if (grid := position.grid) is None:
        return None
    spots = {grid.name(cell): grid.centre(cell) for cell in grid.cells()}
    hexes = {name: (round(x * APART, 1), round(y * APART, 1)) for name, (x, y) in spots.items()}
    box = around(hexes.values(), SIDE + MARGIN)
    return Ground(box, hexes, _corners(grid), position.labels, {})


def tray_of(position: Position, sizes: Mapping[str, tuple[int, float]], room: Box) -> Ground:
    """Boxes in rows from the top of the `room`. Each is so many columns wide, and so high."""
    across = columns_in(room.width)
    pitch = (room.width - 2 * MARGIN + PANEL_GAP) / across
    rows: list[list[str]] = []
    for place, (columns, _) in sizes.items():
        if not rows or sum(sizes[each][0] for each in rows[-1]) + columns > across:
            rows.append([])
        rows[-1].append(place)
    panels, y = {}, room.y + MARGIN
    for row in rows:
        x, height = room.x + MARGIN, max(sizes[place][1] for place in row)
        for place in row:
            width = sizes[place][0] * pitch
            box = Box(x, y, width - PANEL_GAP, height).grown(0)
            panels[place] = Panel(place, box, place in position.hidden_zones)
            x += width
        y += height + PANEL_GAP
    height = round(y - room.y + MARGIN - PANEL_GAP, 1) if rows else 0
    return Ground(room._replace(height=height), {}, (), {}, panels)


def columns_in(width: float) -> int:
    return max(1, int((width - 2 * MARGIN + PANEL_GAP) // (PANEL_WIDTH + PANEL_GAP)))


def around(spots: Iterable[Spot], margin: float) -> Box:
    easts, souths = zip(*spots, strict=True)
    x, y = min(easts), min(souths)
    return Box(x, y, max(easts) - x, max(souths) - y).grown(margin)


def holds(box: Box, spot: Spot) -> bool:
    return box.x <= spot[0] <= box.x + box.width and box.y <= spot[1] <= box.y + box.height


def _corners(grid: Numbering) -> tuple[Spot, ...]:
    half = round(APART / 2, 1)
    if grid.squares:
        return (-half, -half), (half, -half), (half, half), (-half, half)
    upper = (-SIDE, 0), (-SIDE / 2, -half), (SIDE / 2, -half)
    flat = (*upper, *((-x, -y) for x, y in upper))
    return tuple((y, x) if grid.pointed else (x, y) for x, y in flat)
