"""Units put to sea from a port, and land at one on a later turn (C6.6, C6.7)."""

from pbm.board import Hex
from pbm.rules.classic.events import Embarked, Moved
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import bases
from pbm.rules.classic.mechanisms.settings import Ports
from pbm.rules.classic.pack import PORTS
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.position import Waiting
from pbm.sheets.faults import Fault, fault


def _held(field: Field, side: str, ports: Ports | None) -> list[Hex]:
    return field.holds(side, field.pack.hexes(ports.hexes.get(side, ""))) if ports else []


def _full_ports(field: Field, side: str) -> list[Hex]:
    return field.holds(side, [bases.main(field, side)]) + _held(field, side, field.pack.has.ports)


def _limited(field: Field, side: str) -> list[Hex]:
    full = _full_ports(field, side)
    return [hex_ for hex_ in _held(field, side, field.pack.has.limited_ports) if hex_ not in full]


def open_to(field: Field, side: str) -> list[Hex]:
    """Its main base, its ports, and the limited ones that no unit has used this turn."""
    if bases.is_lost(field, side):
        return []
    unused = [hex_ for hex_ in _limited(field, side) if not field.used(f"port {hex_}")]
    return _full_ports(field, side) + unused


def pass_through(field: Field, side: str, hex_: Hex) -> None:
    if field.pack.has.limited_ports and hex_ in _limited(field, side):
        field.count(f"port {hex_}")


def embark(field: Field, side: str, piece: Piece) -> Fault | None:
    """It may have marched to the port first."""
    if cause := field.missing(piece, side):
        return cause
    if (hex_ := field.hex_of(piece)) not in open_to(field, side):
        if bases.is_lost(field, side):
            return fault("sea-closed", "C8.6", hex=bases.main(field, side))
        if hex_ in _limited(field, side):
            return fault("port-used", "C6.7", hex=hex_)
        return fault("not-in-port", "C6.6", unit=piece.id, hex=hex_)
    if piece.id in field.position.serving:
        return fault("supply-serving", "C8.1", unit=piece.id)
    if piece.id in field.position.spent:
        return fault("moved-twice", "C2.5", unit=piece.id)
    pass_through(field, side, hex_)
    field.events.append(Embarked(piece.id, hex_))
    field.lift(piece)
    field.position.waiting[piece.id] = Waiting(PORTS, at_sea=True)
    return None


def strand(field: Field) -> None:
    """When a side's base falls, its units at sea land at once, or are lost (C8.6)."""
    has, waiting = field.pack.has, field.position.waiting
    for piece in field.pack.in_order(u for u in waiting if waiting[u].at_sea) if has.ports else ():
        if not bases.is_lost(field, side := piece.side):
            continue
        havens = bases.held(field, side) + _held(field, side, has.ports)
        if room := [h for h in havens if not (field.closed(piece, h) or field.no_room([piece], h))]:
            del waiting[piece.id]
            field.events.append(Moved("C8.6", piece.id, "", (room[0],), "sea"))
            field.travel(piece, room[:1])
        else:
            field.eliminate(piece, "C8.6", "lost at sea")
