"""An open decision, with the order lines that would answer it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pbm.rules.blood_and_iron import odds, retreats
from pbm.rules.blood_and_iron.advance import Pursuit
from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.combat import Reply
from pbm.rules.blood_and_iron.disengagement import Disengage
from pbm.rules.blood_and_iron.events import Odds
from pbm.rules.blood_and_iron.field import Field, listed
from pbm.rules.blood_and_iron.insubordination import Errant, marching_order
from pbm.rules.blood_and_iron.leaders import Escape
from pbm.rules.blood_and_iron.losses import Loss
from pbm.rules.blood_and_iron.pieces import Piece
from pbm.rules.blood_and_iron.reserves import Reserves
from pbm.rules.blood_and_iron.withdrawal import Withdrawal, cannot_withdraw
from pbm.rules.protocol import Decision


@dataclass(frozen=True)
class Threat:
    """A declared battle, and the lines with which its defender could meet it."""

    odds: Odds
    answers: list[str]


def answers(field: Field, decision: Decision) -> list[str]:
    """Each line is a whole answer. A decision with too many answers to list has none here."""
    match decision:
        case Reserves():
            return [f"reserve {corps}" for corps in (*decision.eligible, "none")]
        case Errant():
            rear = field.pack.files.map.grid.last
            return list(filter(None, (marching_order(field, c, rear) for c in decision.corps)))
        case Withdrawal():
            return [*_withdrawals(field, decision.battle), f"stand {listed(decision.able)}"]
        case Loss(battle=battle, seat=seat):
            victims = (f"disrupt {each.id}" for each in battle.fighters(seat))
            return [*victims, _going_back(field, "retreat", battle.party(seat))]
        case Disengage():
            return [_going_back(field, "retreat", decision.party)]
        case Pursuit():
            plans = (decision.leading([each]) for each in decision.able)
            lines = (f"advance {p.id} to {hex_}" for plan in plans for p, hex_ in plan.items())
            return [*lines, f"stand {listed(decision.able)}"]
        case Escape():
            return [f"retreat {decision.leader.id} to {hex_}" for hex_ in decision.refuges]
    return []


def threats(field: Field, decision: Decision) -> Iterator[Threat]:
    for battle in decision.battles if isinstance(decision, Reply) else ():
        losses = f"losses at {battle.hexes[0]}:"
        plans = [
            f"{losses} hold",
            f"{losses} disrupt {battle.defenders[0].id}, then retreat",
            f"{losses} retreat",
        ]
        yield Threat(odds.reckon(field, battle), [*_withdrawals(field, battle), *plans])


def _withdrawals(field: Field, battle: Battle) -> Iterator[str]:
    """Each rider takes along the guns that he escorts."""
    for rider in battle.defenders:
        if not cannot_withdraw(field, battle, rider):
            guns = (g for g in battle.escorted if field.hex_of(g) == field.hex_of(rider))
            party = [rider, *(gun for gun in guns if retreats.ways_back(field, gun))]
            yield _going_back(field, "withdraw", party)


def _going_back(field: Field, verb: str, party: Sequence[Piece]) -> str:
    """A line that names every legal hex of each unit, with one that leaves room for all first."""
    planned = retreats.plan(field, party, {})
    ways = {
        piece.id: sorted(retreats.ways_back(field, piece), key=lambda each: each != hex_)
        for piece, hex_ in planned.items()
    }
    return retreats.as_order(verb, party, ways)
