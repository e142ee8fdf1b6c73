"""Hex geometry and `CCRR` numbering.

A hex is known everywhere by its printed number. Geometry is done on a lattice on which every
centre and corner has whole coordinates, so that nothing is ever rounded: columns are 3 apart,
rows 2 apart, and a low column is 1 further south.
"""

from collections.abc import Iterator
from math import sqrt

Hex = str
Point = tuple[int, int]

# Clockwise from the north. Side i of a hex runs from corner i to corner i + 1.
TO_NEIGHBOURS: tuple[Point, ...] = ((0, -2), (3, -1), (3, 1), (0, 2), (-3, 1), (-3, -1))
TO_CORNERS: tuple[Point, ...] = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))


class Grid:
    """A rectangle of flat-topped hexes, numbered by column and then row from the north-west."""

    def __init__(self, first: Hex, last: Hex, low_columns: str = "odd") -> None:
        self.columns = range(int(first[:2]), int(last[:2]) + 1)
        self.rows = range(int(first[2:]), int(last[2:]) + 1)
        low = 1 if low_columns == "odd" else 0
        self.points: dict[Hex, Point] = {
            f"{column:02}{row:02}": (3 * column, 2 * row + (column % 2 == low))
            for column in self.columns
            for row in self.rows
        }
        at = self.hex_at = {point: hex_ for hex_, point in self.points.items()}
        self.around: dict[Hex, tuple[Hex, ...]] = {
            hex_: tuple(near for dx, dy in TO_NEIGHBOURS if (near := at.get((x + dx, y + dy))))
            for hex_, (x, y) in self.points.items()
        }

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.points

    def __iter__(self) -> Iterator[Hex]:
        return iter(self.points)

    def distance(self, a: Hex, b: Hex) -> int:
        """The number of hexes from `a` to `b`, counting `b` but not `a`."""
        (ax, ay), (bx, by) = self.points[a], self.points[b]
        across, down = abs(ax - bx) // 3, abs(ay - by)
        return across if down <= across else (across + down) // 2

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        """Every hex at most `radius` from `centre`, in order of number."""
        x, y = self.points[centre]
        radius = min(radius, len(self.columns) + len(self.rows))
        return [
            hex_
            for across in range(-radius, radius + 1)
            for down in range(abs(across) - 2 * radius, 2 * radius - abs(across) + 1, 2)
            if (hex_ := self.hex_at.get((x + 3 * across, y + down)))
        ]

    def edge(self, direction: str) -> list[Hex]:
        """The hexes along the north, east, south or west edge."""
        if direction in ("west", "east"):
            column = self.columns[0 if direction == "west" else -1]
            return [f"{column:02}{row:02}" for row in self.rows]
        row = self.rows[0 if direction == "north" else -1]
        return [f"{column:02}{row:02}" for column in self.columns]

    def progress(self, hex_: Hex, direction: str) -> int:
        """A number that grows as a hex lies further in a compass direction."""
        x, y = self.points[hex_]
        return {"north": -y, "east": x, "south": y, "west": -x}[direction]

    def centre(self, hex_: Hex) -> tuple[float, float]:
        """Where to draw a hex whose sides are 1 long."""
        x, y = self.points[hex_]
        return x / 2, y * sqrt(3) / 2
