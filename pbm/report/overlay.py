"""Arrows, lines and windows over the map, for any rule set's counters and events."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from pbm.board import Board, Hex
from pbm.board.grid import Point
from pbm.report import curves
from pbm.report.curves import Spot
from pbm.report.features import Mark, facing
from pbm.report.terrain import Box, centre, view_box

_COLUMN, _ROW = curves.drawn((3, 2))


class Arrow(NamedTuple):
    """It ends on the side of its last hex, where the counter does not hide its `head`."""

    tail: Spot
    path: str
    head: Mark


class Line(NamedTuple):
    """From one hex's centre to the rim of another, with a spot on the way for a label."""

    start: Spot
    end: Spot
    label: Spot


def arrow(board: Board, hexes: Sequence[Hex], entering: bool = False) -> Arrow:
    """A unit that is `entering` comes from beyond its first hex, on the side of the map's edge."""
    points = [board.grid.points[hex_] for hex_ in hexes]
    if entering:
        points.insert(0, _outside(board, points[0]))
    return Arrow(curves.drawn(points[0]), curves.leading_into(points), facing(*points[-2:]))


def crossing(board: Board, origin: Hex, target: Hex) -> Mark:
    return facing(board.grid.points[origin], board.grid.points[target])


def line(board: Board, origin: Hex, target: Hex) -> Line:
    (x1, y1), (x2, y2) = start, end = centre(board, origin), centre(board, target)
    length = dist(start, end)

    def along(far: float) -> Spot:
        return round(x1 + (x2 - x1) * far / length, 1), round(y1 + (y2 - y1) * far / length, 1)

    return Line(start, along(length - 0.8 * curves.SIDE), along(min(length / 2, _ROW)))


def window(board: Board, hexes: Sequence[Hex], across: int, down: int) -> Box:
    """The part of the map round some hexes: at least so many columns and rows, if it has them."""
    whole = view_box(board)
    xs, ys = zip(*(centre(board, hex_) for hex_ in hexes), strict=True)
    width = min(max(across * _COLUMN, max(xs) - min(xs) + 5 * _COLUMN), whole.width)
    height = min(max(down * _ROW, max(ys) - min(ys) + 4 * _ROW), whole.height)
    x = min(max((min(xs) + max(xs) - width) / 2, whole.x), whole.x + whole.width - width)
    y = min(max((min(ys) + max(ys) - height) / 2, whole.y), whole.y + whole.height - height)
    return Box(x, y, width, height).grown(0)


def _outside(board: Board, point: Point) -> Point:
    """The neighbour that lies furthest from the middle of the map, and off it if any does."""
    x, y, width, height = view_box(board)
    middle = x + width / 2, y + height / 2
    return max(
        curves.neighbours(point),
        key=lambda near: (near not in board.grid.hex_at, dist(curves.drawn(near), middle)),
    )
