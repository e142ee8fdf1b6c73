"""What a rehearsal can tell a player beyond the rules' own faults."""

from pbm.rules.classic import orders, retreats
from pbm.rules.classic.events import (
    Eliminated,
    Engaged,
    Evaded,
    Forced,
    Fought,
    Isolated,
    Patrolled,
    Sailed,
)
from pbm.rules.classic.field import Field
from pbm.rules.protocol import Order
from pbm.sheets.faults import Fault, amended, fault

_RULES = {
    orders.Lose: "C5.2",
    orders.Retreat: "C5.4",
    orders.Advance: "C5.5",
    orders.Withdraw: "C7.7",
    orders.Stand: "C5.5, C7.7",
}


def unused(field: Field, seat: str, order: Order) -> Fault:
    """Why a line found nothing to answer."""
    if isinstance(order, orders.Supply):
        return fault(
            "no-supply-wanted", "C8.1", battle=f"at {order.hex}" if order.hex else order.number
        )
    if isinstance(order, orders.Objective):
        return fault("objective-is-sealed", "C9.6")
    if type(order) not in _RULES:
        return fault("set-up-over" if isinstance(order, orders.Place) else "not-now", "C1.1")
    unit, rule = getattr(order, "names", "")[0], _RULES[type(order)]
    piece = field.pack.pieces.get(unit)
    if piece and piece.side != seat and not isinstance(order, orders.Retreat):
        return fault("not-yours", "C1.3", unit=unit, side=piece.side.title())
    attacker = isinstance(order, orders.Retreat) and _attacker(field, unit)
    if piece and attacker and retreats.chooser(field.pack, attacker, piece.side) != seat:
        moved_by = field.pack.rulebook.combat.retreats_moved_by
        return fault("not-your-retreat", rule, unit=unit, who=moved_by)
    if unit in _settled(field):
        return amended(fault("not-needed", rule, unit=unit), weight="advice")
    return amended(fault("no-battle", rule, unit=unit), knock_on=True)


def _attacker(field: Field, unit: str) -> str:
    """The side that attacked in the unit's battle, if it has been in one."""
    for odds in (each.odds for each in field.events if isinstance(each, Fought)):
        if any(each.unit == unit for each in (*odds.attackers, *odds.defenders)):
            return field.pack.pieces[odds.attackers[0].unit].side
    return ""


def _settled(field: Field) -> set[str]:
    """The units of battles that leave nothing to chance, as their result is known already."""
    found: set[str] = set()
    for event in field.events:
        if isinstance(event, Evaded):
            found.update(event.units)
        elif isinstance(event, Engaged):
            found.update(event.attackers)
        elif isinstance(event, Fought):
            units = {each.unit for each in (*event.odds.attackers, *event.odds.defenders)}
            found = found - units if event.roll and not event.dice else found | units
    return found


def advice(before: Field, after: Field, seat: str) -> list[Fault]:
    """Orders that are legal, but costly or a gamble."""
    found = []
    for event in after.events:
        if isinstance(event, Forced) and not event.dice:
            found.append(fault("may-fall-short", "C6.1", unit=" ".join(event.units)))
        elif isinstance(event, Sailed | Patrolled) and not event.dice:
            found.append(fault("may-be-lost", event.rule, unit=event.unit))
        elif isinstance(event, Eliminated) and after.pack.pieces[event.unit].side == seat:
            if event.cause == "caught spent":
                found.append(fault("will-surrender", "C6.2", unit=event.unit))
            elif event.cause == "isolation":
                found.append(fault("will-starve", "C8.3", unit=event.unit))
    isolated = (each.unit for each in after.events if isinstance(each, Isolated))
    if cut := [unit for unit in isolated if after.pack.pieces[unit].side == seat]:
        found.append(fault("cut-off", "C8.3", units=" ".join(cut)))
    return [amended(each, weight="advice") for each in found]
