"""Why a standing order that can be read could never act."""

from collections.abc import Sequence

from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import ARTILLERY, CAVALRY, LEADER
from pbm.rules.blood_and_iron.standing import Situation, StandingOrder, Test
from pbm.rules.protocol import ASK
from pbm.sheets.faults import Fault, fault

# What is not yet known, or is never so, when guns fire in defence or cavalry withdraws.
_NEVER = {
    "fire": ("odds", "loss", "fatal", "attacking"),
    "withdraw": ("loss", "fatal", "attacking"),
}


def never_acts(pack: Pack, side: str, present: set[str], order: StandingOrder) -> Fault | None:
    """`present` are the units of both sides that take part in the scenario."""
    if order.topic == "reserve":
        absent = (c for c in order.details if not any(p.id in present for p in pack.corps[c]))
        return next((fault("never-appears", unit=corps) for corps in absent), None)
    # Any of the side's units may come to be in a hex.
    units = present & (order.units or {each.id for each in pack.forces[side]})
    if not units:
        return fault("never-appears", unit=order.subject)
    kinds = {pack.pieces[unit].kind for unit in units}
    if order.topic == "fire":
        if ARTILLERY not in kinds:
            return fault("no-guns", "13.1", unit=order.subject)
        if cause := _bad_target(pack, side, present, order.details):
            return cause
    if order.topic == "withdraw" and CAVALRY not in kinds:
        return fault("no-cavalry", "15.2", unit=order.subject)
    return next(filter(None, (_never_holds(pack, order, test) for test in order.tests)), None)


def _bad_target(pack: Pack, side: str, present: set[str], details: Sequence[str]) -> Fault | None:
    for target in (pack.pieces[each] for each in details if each in pack.pieces):
        if target.side == side or target.kind == LEADER:
            return fault("no-target", "13.3", target=target.id)
        if target.id not in present:
            return fault("never-appears", unit=target.id)
    return None


def _never_holds(pack: Pack, order: StandingOrder, test: Test) -> Fault | None:
    if test.about in _NEVER.get(order.topic, ()):
        return fault("not-in-fire" if order.topic == "fire" else "not-in-withdrawal")
    if test.about == "loss":
        most = _greatest_loss(pack)
        if not any(test.compares(Situation(loss=loss)) for loss in range(1, most + 1)):
            return fault("no-such-loss", "12.3", most=most)
    if test.about == "odds":
        first, odds, last = pack.columns[0], test.value, pack.columns[-1]
        if not first[0] / first[1] <= odds[0] / odds[1] <= last[0] / last[1]:
            low, asked, high = ("{}:{}".format(*each) for each in (first, odds, last))
            return fault("no-such-odds", "11.5", odds=asked, first=low, last=high)
    return None


def _greatest_loss(pack: Pack) -> int:
    """Terrain can add to what the table gives (12.9)."""
    cells = [cell for row in pack.results.values() for cell in row]
    attacker, defender = (max(cell[whose] or 0 for cell in cells) for whose in (0, 1))
    terrain = pack.files.tables.terrain.losses
    return max(
        attacker + max(0, terrain.uphill, terrain.steep, terrain.river),
        defender + max(0, terrain.cover, terrain.fieldwork),
    )


def contradiction(order: StandingOrder, earlier: Sequence[StandingOrder]) -> Fault | None:
    """Of two orders with no condition on one subject and topic, only the first could ever act.

    An order to fire is the exception, since it gives way when no target fits. `ask me` covers
    many topics at once, and of the orders for no particular unit the last simply counts.
    """
    if order.tests or order.action == ASK or order.topic in ("reserve", "errant"):
        return None
    for other in earlier:
        rival = (other.subject, other.topic, other.tests) == (order.subject, order.topic, ())
        differs = (other.action, other.details) != (order.action, order.details)
        if rival and differs and other.action not in (ASK, "fire"):
            return fault("contradiction", unit=order.subject, other=other.line.number)
    return None
