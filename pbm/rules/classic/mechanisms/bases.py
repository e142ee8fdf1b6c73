"""A side's base, and its second one, give supply and take in new units (C8.5, C8.6)."""

from pbm.board import Hex
from pbm.rules.classic.field import Field


def held(field: Field, side: str) -> list[Hex]:
    both = filter(None, (field.pack.has.bases, field.pack.has.second_base))
    return field.holds(side, (each.hexes[side] for each in both if side in each.hexes))


def main(field: Field, side: str) -> Hex:
    """Nothing, for a side that has none."""
    return field.pack.has.bases.hexes.get(side, "") if field.pack.has.bases else ""


def is_lost(field: Field, side: str) -> bool:
    """Whether the enemy has the main base, and with it the side's use of the sea."""
    return bool(field.holds(field.pack.enemy[side], [main(field, side)]))
