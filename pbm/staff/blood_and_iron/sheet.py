"""The lines that answer each decision."""

from pbm.rules.blood_and_iron.advance import Pursuit
from pbm.rules.blood_and_iron.bombardment import Cannonade, Fire
from pbm.rules.blood_and_iron.declaration import Attacks
from pbm.rules.blood_and_iron.field import Choice, Field
from pbm.rules.blood_and_iron.insubordination import move_errant_corps
from pbm.rules.blood_and_iron.movement_phase import Moves
from pbm.rules.blood_and_iron.sequence import Turn
from pbm.rules.blood_and_iron.setup import SetUp
from pbm.rules.blood_and_iron.standing_grammar import read_standing
from pbm.rules.protocol import unrolled
from pbm.sheets.faults import Line
from pbm.staff.blood_and_iron.attacks import advances, attacks
from pbm.staff.blood_and_iron.gunnery import bombardments
from pbm.staff.blood_and_iron.marches import marches
from pbm.staff.blood_and_iron.standing import standing_orders


def answer(decision: Choice) -> list[str]:
    """The small choices are answered as the staff's standing orders would answer them."""
    field, side = decision.field, decision.seat
    match decision:
        case SetUp():
            return ["accept default set-up"]
        case Turn():
            return _whole_turn(field.copy(), side)
        case Fire():
            return [*bombardments(decision.cannonade), "hold fire"]
        case Moves():
            return marches(field.copy(), side)
        case Attacks():
            return attacks(field, side)
        case Pursuit():
            return advances(decision)
    lines = [Line(0, text) for text in standing_orders(field, side)]
    return decision.follow(read_standing(field.pack, side, [lines])) or decision.default()


def _whole_turn(trial: Field, side: str) -> list[str]:
    """Planned as if every shot will miss, since a hit can only make the rest easier."""
    fire = bombardments(Cannonade(trial, side, defensive=False))
    unrolled(move_errant_corps(trial))
    moves = marches(trial, side)
    return [*fire, *moves, *attacks(trial, side)]
