"""One unit a turn may risk the march round the edge of the map (C6.9)."""

from pbm.board import Hex
from pbm.rules.classic import tables
from pbm.rules.classic.events import Patrolled
from pbm.rules.classic.march import March
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import Play
from pbm.sheets.faults import Fault, fault

OUTCOMES = ("lost", "back", "through")


def cannot_set_out(march: March, piece: Piece, goal: Hex) -> Fault | None:
    field, settings = march.field, march.field.pack.has.patrol
    if not settings or piece.id not in field.pack.named(settings.units):
        return fault("no-patroller", "C6.9", unit=piece.id)
    if march.began.get(piece.id) != settings.from_:
        return fault("patrol-start", "C6.9", unit=piece.id, hex=settings.from_)
    if field.used("patrol"):
        return fault("one-patrol", "C6.9")
    if goal not in (ends := field.pack.hexes(settings.to)):
        return fault("patrol-end", "C6.9", hex=goal, hexes=" ".join(ends))
    return field.closed(piece, goal) or field.no_room([piece], goal)


def set_out(march: March, piece: Piece, goal: Hex) -> Play[Fault | None]:
    """One that comes through may move at once, as a reinforcement would."""
    field, settings = march.field, march.field.pack.has.patrol
    if (cause := cannot_set_out(march, piece, goal)) or not settings:
        return cause
    field.count("patrol")
    label, dice = yield from field.roll(f"{march.side}/patrol")
    outcome = tables.by_face(settings.table)[dice[0]] if dice else "through"
    field.events.append(Patrolled(piece.id, goal, label, dice, outcome))
    march.moved.add(piece.id)
    if outcome == "lost":
        field.eliminate(piece, "C6.9", "patrol")
    elif outcome == "through":
        march.carry(piece, (goal,), "patrol")
        if goal not in march.zone:
            march.moved.remove(piece.id)
    return None
