"""What a rehearsal can tell a player beyond the rules' own faults."""

from collections.abc import Iterator, Mapping, Sequence

from pbm.rules import cells
from pbm.rules.blood_and_iron import orders as kinds
from pbm.rules.blood_and_iron import victory
from pbm.rules.blood_and_iron.events import Fought, Moved, Retreated, Shot
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import ENEMY
from pbm.rules.protocol import Order
from pbm.sheets.faults import Fault, amended, fault

_MOST_BRANCHES = 32
_POOR_ODDS = 3


def branches(orders: Sequence[Order], faulty: bool) -> list[Mapping[str, int]]:
    """Only the side's own bombardment can change what its moves and attacks may do.

    Each target that a condition names is supposed hit alone, once and twice, and then all are.
    """
    routes = (route for order in orders if isinstance(order, kinds.Move) for route in order.routes)
    conditions = [condition for route in routes for condition in route.conditions]
    if not (faulty or conditions) or not any(isinstance(order, kinds.Bombard) for order in orders):
        return []
    subjects = dict.fromkeys(condition.subject for condition in conditions)
    alone = [{subject: hits} for hits in (1, 2) for subject in subjects]
    return [*alone[:_MOST_BRANCHES], {"*": 1}, {"*": 2}]


def unused(field: Field, seat: str, order: Order) -> Fault:
    """Why a line found nothing to answer."""
    named = _named(order)
    for piece in (field.pack.pieces[name] for name in named if name in field.pack.pieces):
        if piece.side != seat:
            return fault("not-yours", "9.1, 16.5", unit=piece.id, side=piece.side.title())
    if isinstance(order, kinds.Reserve) and not field.pack.strict:
        return fault("reserve-is-standing", "16.7")
    if _withdrawn(field, order, named):
        return amended(fault("withdrawn", "15.2"), weight="advice")
    if isinstance(order, kinds.Losses):
        return amended(fault("no-battle-at", "12.3", hex=order.hex), knock_on=True)
    rules = {
        kinds.Withdraw: "15.2",
        kinds.Advance: "12.8",
        kinds.Disrupt: "12.3",
        kinds.Retreat: "12.5",
    }
    if type(order) in rules or isinstance(order, kinds.Stand):
        return amended(
            fault("no-battle", rules.get(type(order), "15.2"), unit=named[0]), knock_on=True
        )
    return fault("set-up-over" if isinstance(order, kinds.Place) else "not-now", "5.1")


def _withdrawn(field: Field, order: Order, named: Sequence[str]) -> bool:
    """Whether the line is about a loss in a battle that its units will have left."""
    gone = [each for each in field.events if isinstance(each, Retreated) and each.rule == "15.2"]
    if isinstance(order, kinds.Losses):
        return any(each.origin == order.hex for each in gone)
    return isinstance(order, kinds.Retreat) and any(each.unit in named for each in gone)


def _named(order: Order) -> Sequence[str]:
    """The units and formations to which a line gives an order."""
    if isinstance(order, kinds.Move | kinds.Reroute | kinds.Attack | kinds.Stand):
        return order.names
    if isinstance(order, kinds.Withdraw | kinds.Retreat | kinds.Losses | kinds.Advance):
        return [unit for unit, _ in order.goings]
    return [order.unit] if isinstance(order, kinds.Disrupt) else []


def advice(before: Field, after: Field, seat: str) -> list[Fault]:
    """Orders that are legal but costly."""
    return [
        amended(each, weight="advice")
        for each in (*_gifts(before, after, seat), *_waste(after, seat))
    ]


def _gifts(before: Field, after: Field, seat: str) -> Iterator[Fault]:
    enemy, rule = ENEMY[seat], after.pack.scenario.rule
    had = {
        (a.prize, a.what if a.prize == "moved" else ""): a.points for a in victory.awards(before)
    }
    for award in victory.awards(after):
        if award.side == enemy and award.prize in ("moved", "unmanned"):
            points = award.points - had.get((award.prize, award.what * (award.prize == "moved")), 0)
            if points > 0:
                yield fault(
                    f"gives-{award.prize}",
                    rule,
                    what=award.what,
                    points=points,
                    enemy=enemy.title(),
                )
    marched = any(isinstance(e, Moved) and not e.errant for e in after.events)
    for prize in after.pack.scenario.victory.absent:
        if (
            marched
            and prize.side == enemy
            and (count := victory.present(after, prize)) < prize.fewer_than
        ):
            facts = {"count": count, "needed": prize.fewer_than, "points": prize.points}
            yield fault(
                "gives-absent",
                rule,
                units=prize.units,
                area=prize.in_,
                enemy=enemy.title(),
                **facts,
            )


def _waste(after: Field, seat: str) -> Iterator[Fault]:
    pieces = after.pack.pieces
    for event in after.events:
        if isinstance(event, Shot) and pieces[event.gun].side == seat and not event.dice:
            flips = pieces[event.target].troops and after.steady(pieces[event.target])
            if event.needs <= event.added or not (flips or event.deadly):
                yield fault("harmless-shot", "13.8, 13.9", unit=event.gun, target=event.target)
        elif isinstance(event, Fought) and pieces[event.odds.attackers[0].unit].side == seat:
            attack, defence = cells.odds(event.odds.column)
            if defence >= _POOR_ODDS * attack:
                yield fault(
                    "poor-odds", "11.5", hex=" ".join(event.odds.hexes), odds=event.odds.column
                )
