"""What lies on a grid: terrain, levels, hexsides, routes and named areas."""

from collections.abc import Mapping
from dataclasses import dataclass

from pbm.board.grid import Grid, Hex

Crossing = tuple[Hex, Hex]
NOTHING: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Board:
    """A map. Its words, such as `woods` or `river`, mean something only to a rule set."""

    grid: Grid
    terrain: Mapping[Hex, str]
    level: Mapping[Hex, int]
    hexsides: Mapping[Crossing, frozenset[str]]
    routes: Mapping[Crossing, frozenset[str]]
    areas: Mapping[str, tuple[Hex, ...]]
    places: Mapping[Hex, str]

    def between(self, origin: Hex, target: Hex) -> frozenset[str]:
        """The features of a hexside. One that has an inside is seen only on the way out."""
        return self.hexsides.get((origin, target), NOTHING)

    def along(self, origin: Hex, target: Hex) -> frozenset[str]:
        """The kinds of route that join two neighbours."""
        return self.routes.get((origin, target), NOTHING)
