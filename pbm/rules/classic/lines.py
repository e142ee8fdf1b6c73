"""Lines of supply: how far they reach, and what cuts them (C8.7)."""

from collections.abc import Iterable, Set

from pbm.board import Hex
from pbm.rules.classic.field import Field


def traced(
    field: Field, side: str, sources: Iterable[Hex], length: int, until: Set[Hex] | None = None
) -> set[Hex]:
    """The hexes within so long a line of any source. Only its ends may be in an enemy zone.

    With `until`, the search ends as soon as all those hexes have been found.
    """
    touching, zone, stacks = field.pack.going.touching, field.enemy_zone(side), field.stacks
    reached = set(sources)
    rim = set(reached)
    for _ in range(length):
        if until is not None and until <= reached:
            break
        rim = {near for hex_ in rim for near in touching(hex_)} - reached
        reached |= rim
        rim = {h for h in rim if h not in zone and not (h in stacks and field.enemies_in(h, side))}
        if not rim:
            break
    return reached
