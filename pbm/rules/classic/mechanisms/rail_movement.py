"""A few units a turn may go by rail, in place of marching and attacking (C6.3)."""

from pbm.board import Hex
from pbm.board.paths import Reach, cheapest
from pbm.rules.classic import reinforcements
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import railways
from pbm.rules.classic.mechanisms.settings import RailMovement
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Fault, fault


def cannot_entrain(march: March, settings: RailMovement, piece: Piece) -> Fault | None:
    """A reinforcement comes on by rail without being counted."""
    field, unit, most = march.field, piece.id, settings.units.get(march.side, 0)
    if not most or unit in field.pack.named(settings.except_):
        return fault("no-rail-for", "C6.3", unit=unit)
    if field.position.impulse > 1:
        return fault("rail-impulse", "C6.3")
    if settings.from_ and march.began.get(unit) not in field.pack.hexes(settings.from_):
        return fault("no-station", "C6.3", unit=unit, stations=settings.from_)
    if unit in field.position.waiting:
        return None
    if field.used("rail") >= most:
        return fault("rail-full", "C6.3", most=most)
    origin = field.hex_of(piece)
    stack = sum(h == origin and field.pack.pieces[u].fights for u, h in march.began.items())
    if 0 < settings.stacked < stack:
        return fault("rail-stack", "C6.3", unit=unit, hex=origin, most=settings.stacked)
    if origin in march.zone:
        return fault("rail-in-zone", "C6.3", unit=unit, enemy=field.controller(march.side, origin))
    return None


def reach(march: March, settings: RailMovement, piece: Piece, goal: Hex | None = None) -> Reach:
    """Where a train could take the unit, and over how many hexes, however many that is."""
    field, pack = march.field, march.field.pack
    track = railways.usable(field, march.side) if settings.along == "railways" else None

    open_ = set(pack.grid.points if track is None else track).difference(
        march.zone,
        map(field.hex_of, field.units(pack.enemy[march.side])),
        pack.hexes(",".join(settings.not_through)),
    )

    def onward(here: Hex) -> list[tuple[Hex, int]]:
        hexes = pack.going.touching(here) if track is None else pack.going.railways[here]
        return [(near, 1) for near in hexes if near in open_]

    waits = piece.id in field.position.waiting
    starts = reinforcements.gates(field, piece) if waits else [field.hex_of(piece)]
    return cheapest({hex_: 0 for hex_ in starts if hex_ in open_}, onward, goal=goal)


def entrain(march: March, piece: Piece, goal: Hex) -> Fault | None:
    field, unit = march.field, piece.id
    if not (settings := field.pack.has.rail_movement):
        return None
    if cause := cannot_entrain(march, settings, piece) or field.no_room([piece], goal):
        return cause
    found, origin = reach(march, settings, piece, goal), field.position.at.get(unit, "")
    if goal not in found.cost or goal == origin:
        rule = "C6.3, C6.4" if field.pack.has.railways else "C6.3"
        return fault("no-line", rule, unit=unit, hex=goal)
    if 0 < settings.hexes < found.cost[goal]:
        return fault("rail-too-far", "C6.3", hex=goal, far=found.cost[goal], most=settings.hexes)
    if origin:
        field.count("rail")
    field.position.spent[unit] = "rail"
    march.carry(piece, found.path(goal)[bool(origin) :], "rail")
    return None
