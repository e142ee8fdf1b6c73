"""Units that come on to the map (C2.6)."""

from pbm.board import Hex
from pbm.rules.classic.events import Due
from pbm.rules.classic.field import Field, ids
from pbm.rules.classic.mechanisms import bases, ports
from pbm.rules.classic.mechanisms.settings import Where
from pbm.rules.classic.pack import BASES, PORTS
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.position import Waiting


def call_up(field: Field, side: str) -> None:
    pack, position = field.pack, field.position
    for arrival in pack.scenario.reinforcements:
        if (arrival.turn, arrival.impulse) == (position.turn, position.impulse):
            absent = pack.named(arrival.units) - position.gone - position.at.keys()
            if own := ids(each for each in pack.in_order(absent) if each.side == side):
                waiting = Waiting(arrival.at, arrival.else_at, arrival.may_wait)
                position.waiting.update(dict.fromkeys(own, waiting))
                position.eliminated.difference_update(own)
                field.events.append(Due(own, arrival.at))


def gates(field: Field, piece: Piece) -> list[Hex]:
    """The hexes in which a waiting unit can be put. One that is full can be passed through."""
    waiting = field.position.waiting[piece.id]
    first = open_hexes(field, piece, waiting.at)
    if waiting.else_at and all(field.no_room([piece], hex_) for hex_ in first):
        return first + open_hexes(field, piece, waiting.else_at)
    return first


def open_hexes(field: Field, piece: Piece, where: Where) -> list[Hex]:
    """Those that the enemy neither stands in nor holds."""
    pack, words = field.pack, [word.strip() for word in where.split(",")]
    hexes = [
        *(bases.held(field, piece.side) if BASES in words else ()),
        *(ports.open_to(field, piece.side) if PORTS in words else ()),
        *pack.hexes(where),
    ]
    return [
        hex_
        for hex_ in dict.fromkeys(hexes)
        if field.position.held.get(hex_) != pack.enemy[piece.side]
        and pack.going.is_land(hex_, piece.kind)
        and not field.closed(piece, hex_)
    ]
