"""The lines that answer each decision."""

from pbm.rules.classic.advance import Pursuit
from pbm.rules.classic.combat import Reply
from pbm.rules.classic.declaration import Attacks
from pbm.rules.classic.field import Choice, Field, listed
from pbm.rules.classic.mechanisms.new_supply import Depots
from pbm.rules.classic.mechanisms.retreat_before_combat import Withdrawal
from pbm.rules.classic.movement_phase import Moves
from pbm.rules.classic.retreats import WayBack
from pbm.rules.classic.setup import SetUp
from pbm.staff.classic import rear, replies
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.assaults import Assaults
from pbm.staff.classic.attacks import attacks, pursuers
from pbm.staff.classic.draft import Draft, still_to_come
from pbm.staff.classic.stations import Stations


def answer(decision: Choice) -> list[str]:
    """Losses and the defender's supply are left to the defaults, which are the cheapest."""
    field, side = decision.field, decision.seat
    match decision:
        case SetUp():
            return ["accept default set-up"]
        case Moves():
            return _impulse(field, side)
        case Attacks():
            return attacks(field, side)
        case Reply():
            return [line for b in decision.battles for line in replies.withdrawal(field, side, b)]
        case Withdrawal():
            return replies.withdrawal(field, side, decision.battle)
        case WayBack():
            return replies.retreat(decision)
        case Pursuit():
            going = pursuers(Appreciation(field, side), decision.able, decision.open)
            return [f"advance {listed(going)}"] * bool(going)
        case Depots():
            return rear.create_supply(field, side)
    return decision.default()


def _impulse(field: Field, side: str) -> list[str]:
    """At the strict pace the sheet ends with the moves, as the rest will be asked for."""
    draft = Draft(field, side)
    view = Appreciation(draft.field, side)
    stations, assaults = Stations(draft, view), Assaults(draft, view)
    rear.take_replacements(draft, view)
    stations.post_guards()
    if still_to_come(field, "combat"):
        assaults.mount()
    stations.march(assaults.attacked)
    rear.bring_up_supply(draft, view)
    rear.place_partisans(draft, view)
    if field.pack.strict:
        return draft.lines
    fighting = attacks(draft.field, side) if still_to_come(field, "combat") else []
    depots = rear.create_supply(draft.field, side) if still_to_come(field, "new supply") else []
    return [*draft.lines, *fighting, *depots]
