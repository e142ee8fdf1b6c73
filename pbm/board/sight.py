"""The hexes that a straight line between two centres passes through, found exactly."""

from fractions import Fraction
from functools import cache

from pbm.board.grid import TO_CORNERS, TO_NEIGHBOURS, Grid, Hex, Point


def line(grid: Grid, origin: Hex, target: Hex) -> list[tuple[Hex | None, ...]]:
    """What lies between two hexes, in order.

    Each item is one hex that the line cuts, or the two between which it runs along a hexside.
    A hex that it touches only at a corner is left out, and one off the grid is `None`.
    """
    (x, y), (tx, ty) = grid.points[origin], grid.points[target]
    return [
        tuple(grid.hex_at.get((x + dx, y + dy)) for dx, dy in offsets)
        for offsets in _between((tx - x, ty - y))
    ]


def exits(grid: Grid, origin: Hex, target: Hex) -> list[Hex]:
    """The neighbour across the side by which the line leaves `origin`, or both at a corner."""
    (x, y), (tx, ty) = grid.points[origin], grid.points[target]
    heading = (tx - x, ty - y)
    return [
        near
        for side, (dx, dy) in enumerate(TO_NEIGHBOURS)
        if _cross(TO_CORNERS[side], heading) >= 0 >= _cross(TO_CORNERS[(side + 1) % 6], heading)
        and (near := grid.hex_at.get((x + dx, y + dy)))
    ]


def _cross(a: Point, b: Point) -> int:
    return a[0] * b[1] - a[1] * b[0]


@cache
def _between(end: Point) -> tuple[tuple[Point, ...], ...]:
    """The same for every pair of hexes that lie `end` apart, so it is worked out once."""
    stretches: dict[tuple[Fraction, Fraction], list[Point]] = {}
    for x in range(min(0, end[0]) - 3, max(0, end[0]) + 4, 3):
        for y in range(min(0, end[1]) - 2, max(0, end[1]) + 3):
            centre = (x, y)
            if (x // 3 + y) % 2 or centre in ((0, 0), end):
                continue
            if stretch := _stretch_inside(centre, end):
                stretches.setdefault(stretch, []).append(centre)
    # Two hexes share a stretch only where the line runs along the side between them.
    return tuple(tuple(stretches[stretch]) for stretch in sorted(stretches))


def _stretch_inside(centre: Point, end: Point) -> tuple[Fraction, Fraction] | None:
    """The part of the line, as fractions of its length, inside one hex or on its border."""
    corners = [(centre[0] + dx, centre[1] + dy) for dx, dy in TO_CORNERS]
    offsets = [_cross(end, corner) for corner in corners]
    if min(offsets) > 0 or max(offsets) < 0:
        return None
    enters, leaves = Fraction(0), Fraction(1)
    for start, stop in zip(corners, corners[1:] + corners[:1], strict=True):
        side = (stop[0] - start[0], stop[1] - start[1])
        rate, limit = _cross(side, end), _cross(side, start)
        if rate > 0:
            enters = max(enters, Fraction(limit, rate))
        elif rate < 0:
            leaves = min(leaves, Fraction(limit, rate))
    return (enters, leaves) if enters < leaves else None
