"""A disrupted unit is slow and weak, and keeps away from the enemy until it recovers (C7.8)."""

from collections.abc import Iterable

from pbm.rules.classic import tables
from pbm.rules.classic.events import Disrupted, Recovered
from pbm.rules.classic.field import Field
from pbm.rules.classic.pieces import Piece


def disrupt(field: Field, units: Iterable[Piece], rule: str) -> None:
    for piece in units:
        field.position.shaken.add(piece.id)
        if piece.id not in field.position.disrupted:
            field.position.disrupted.add(piece.id)
            field.events.append(Disrupted(rule, piece.id))


def slowed(field: Field, piece: Piece, points: int) -> int:
    settings = field.pack.has.disruption
    if settings and piece.id in field.position.disrupted:
        return tables.part_of(points, settings.movement)
    return points


def share(field: Field, piece: Piece) -> str:
    """Of its defence."""
    settings = field.pack.has.disruption
    return settings.defence if settings and piece.id in field.position.disrupted else "1"


def recover(field: Field, side: str) -> None:
    """Not in an enemy zone, nor in the player turn that disrupted it."""
    position, zone = field.position, field.enemy_zone(side)
    for piece in field.on_map(field.pack.in_order(position.disrupted - position.shaken)):
        if piece.side == side and field.hex_of(piece) not in zone:
            position.disrupted.remove(piece.id)
            field.events.append(Recovered(piece.id))
