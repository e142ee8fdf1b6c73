"""Some units can be dropped from the air, as often as their training allows (C6.8)."""

from pbm.board import Hex
from pbm.rules.classic import reinforcements, tables
from pbm.rules.classic.events import Trained
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import Phase
from pbm.sheets.faults import Fault, fault

# More than any game has turns.
UNLIMITED = 9999


def number(drops: str) -> int:
    """Raises ValueError."""
    return UNLIMITED if drops.lower() == "unlimited" else int(drops)


def granted(pack: Pack) -> dict[str, int]:
    given = pack.has.paradrops.drops if pack.has.paradrops else {}
    return {unit: number(drops) for unit, drops in given.items()}


def train(field: Field) -> Phase:
    """Before the set-up, each unit rolls for its capability."""
    settings = field.pack.has.paradrops
    for unit in settings.rolled if settings else ():
        label, dice = yield from field.roll(f"capability/{unit}")
        if settings and dice:
            rolled = number(tables.by_face(settings.capability)[dice[0]])
            drops = field.position.drops[unit] = max(
                rolled, field.pack.has.least_drops.get(unit, 0)
            )
            field.events.append(Trained(unit, label, dice, _in_words(drops)))


def _in_words(drops: int) -> str:
    return "unlimited" if drops == UNLIMITED else str(drops)


def note_contact(field: Field) -> None:
    for piece in field.on_map(field.pack.in_order(field.position.drops)):
        if field.hex_of(piece) in field.enemy_zone(piece.side):
            field.position.engaged[piece.id] = field.position.turn


def cannot_drop(field: Field, piece: Piece) -> Fault | None:
    settings, position, unit = field.pack.has.paradrops, field.position, piece.id
    if not (settings and position.drops.get(unit)):
        return fault("no-drops", "C6.8", unit=unit)
    if position.impulse > 1 or (settings.weather and field.weather not in settings.weather):
        return fault("no-drop-now", "C6.8", weather=" or ".join(settings.weather) or "any")
    engaged = position.at.get(unit) in field.enemy_zone(piece.side)
    last = position.turn if engaged else position.engaged.get(unit)
    if settings.rest and last is not None and position.turn <= last + settings.rest:
        return fault("not-rested", "C6.8", unit=unit, rest=settings.rest, turn=last)
    return None


def cannot_land(field: Field, piece: Piece, hex_: Hex) -> Fault | None:
    """A reinforcement may also land within range of where it could have entered."""
    pack, settings = field.pack, field.pack.has.paradrops
    if not (settings and pack.going.is_land(hex_)) or pack.board.terrain[hex_] in settings.not_on:
        return fault("bad-drop-zone", "C6.8", hex=hex_, terrain=pack.board.terrain[hex_])
    grounded = (p for p in field.units(piece.side) if not field.used(f"drop {p.id}"))
    friends = [field.hex_of(p) for p in grounded if p.fights and p is not piece]
    if piece.id in field.position.waiting:
        friends += reinforcements.gates(field, piece)
    if all(pack.grid.distance(each, hex_) > settings.range for each in friends):
        return fault("drop-too-far", "C6.8", unit=piece.id, hex=hex_, range=settings.range)
    return field.closed(piece, hex_) or field.no_room([piece], hex_)


def drop(march: March, piece: Piece, hex_: Hex) -> Fault | None:
    field = march.field
    if cause := cannot_drop(field, piece) or cannot_land(field, piece, hex_):
        return cause
    field.position.drops[piece.id] -= field.position.drops[piece.id] != UNLIMITED
    field.count(f"drop {piece.id}")
    march.carry(piece, (hex_,), "air")
    return None
