"""Air support raises an attack's odds by whole levels, whatever the table's columns (C7.2)."""

from collections.abc import Sequence
from fractions import Fraction

from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field
from pbm.rules.classic.orders import ANY
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Fault, fault


def raised(pack: Pack, ratio: Fraction) -> Fraction:
    """From 1-4, three levels lead by 1-3 and 1-2 to 1-1."""
    levels = pack.has.air_support.levels if pack.has.air_support else 0
    level = ratio.numerator - ratio.denominator + levels
    return Fraction(level + 1) if level >= 0 else Fraction(1, 1 - level)


def airfields(field: Field, side: str) -> list[Piece]:
    """The side's units that could still give support in this impulse."""
    air = field.pack.has.air_support
    if not air or field.position.impulse > 1 or (air.weather and field.weather not in air.weather):
        return []
    units = field.on_map(field.pack.in_order(field.pack.named(air.units)))
    return [each for each in units if each.side == side and not field.used(f"air {each.id}")]


def assign(field: Field, battle: Battle, asked: str, earlier: Sequence[Battle]) -> Fault | None:
    """Every defender must be in range of the one unit that gives it."""
    if not (asked and (air := field.pack.has.air_support)):
        return None
    free = [p for p in airfields(field, battle.side) if all(each.air != p for each in earlier)]
    if not (offered := [each for each in free if asked in (ANY, each.id)]):
        return fault("no-air", "C7.2", weather=" or ".join(air.weather) or "any")
    distance = field.pack.grid.distance
    for piece in offered:
        if all(distance(field.hex_of(piece), hex_) <= air.range for hex_ in battle.hexes):
            battle.air = piece
            return None
    return fault("air-out-of-range", "C7.2", range=air.range, source=offered[0].id)


def fly(field: Field, battle: Battle) -> None:
    if battle.air:
        field.count(f"air {battle.air.id}")
