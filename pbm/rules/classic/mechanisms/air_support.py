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
    battle.air_asked = asked
    if _find_room(field, battle, earlier, set()):
        return None
    offered = [each for each in airfields(field, battle.side) if asked in (ANY, each.id)]
    if offered and not _in_range(field, battle):
        return fault("air-out-of-range", "C7.2", range=air.range, source=offered[0].id)
    return fault("no-air", "C7.2", weather=" or ".join(air.weather) or "any")


def _in_range(field: Field, battle: Battle) -> list[Piece]:
    air, distance = field.pack.has.air_support, field.pack.grid.distance
    return [
        piece
        for piece in airfields(field, battle.side)
        if battle.air_asked in (ANY, piece.id)
        and air
        and all(distance(field.hex_of(piece), hex_) <= air.range for hex_ in battle.hexes)
    ]


def _find_room(field: Field, battle: Battle, others: Sequence[Battle], tried: set[Piece]) -> bool:
    """A battle that named no unit gives up the one that it has, if it can take another."""
    users = {each.air: each for each in others}
    for piece in sorted(_in_range(field, battle), key=users.__contains__):
        if piece not in tried:
            tried.add(piece)
            if piece not in users or _find_room(field, users[piece], others, tried):
                battle.air = piece
                return True
    return False


def fly(field: Field, battle: Battle) -> None:
    if battle.air:
        field.count(f"air {battle.air.id}")
