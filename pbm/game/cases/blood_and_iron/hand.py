"""One side's lines in a rule case, and which of them answer each decision."""

from collections.abc import Sequence

from pbm.game.cases.blood_and_iron.shapes import Side, Written
from pbm.game.cases.case import Case
from pbm.game.cases.lines import read_lines
from pbm.rules.blood_and_iron import orders as kinds
from pbm.rules.blood_and_iron.rule_set import BloodAndIron
from pbm.rules.protocol import Decision, Order

_Going = kinds.Withdraw | kinds.Retreat | kinds.Advance
# The phases in which each kind of line that a unit may have only once is used.
_PHASES: dict[type, tuple[str, ...]] = {
    kinds.Bombard: ("bombardment", "defensive fire"),
    kinds.Move: ("movement",),
    kinds.Reroute: ("movement",),
    kinds.Attack: ("combat",),
}


class Hand:
    """`lines` are those not yet used up. One that lasts stays, and does not hold up the rest."""

    def __init__(self, case: Case[Written], rules: BloodAndIron, side: Side) -> None:
        self._side = side
        self._own = {each.id for each in rules.pack.forces[side]}
        self.lines = read_lines(case, rules, side)
        self._used: set[int] = set()
        self._ordered: set[str] = set()
        self._later: Sequence[str] = ()

    @property
    def next(self) -> Order | None:
        return next((order for order in self.lines if id(order) not in self._used), None)

    def begin_phase(self, later: Sequence[str]) -> None:
        self._ordered.clear()
        self._later = later

    def take(self, decision: Decision) -> list[Order]:
        """The leading run of the lines that the decision would take."""
        picked = set(map(id, decision.pick(self.lines)))
        run: list[Order] = []
        going: set[str] = set()
        for order in self.lines:
            if order.lasts:
                run += [order] * (id(order) in picked)
                continue
            units = _units(order)
            again = isinstance(order, _Going) and not going.isdisjoint(units)
            if id(order) not in picked or again or self._is_for_later(decision, order):
                break
            run.append(order)
            going.update(units)
            self._ordered.update(units if type(order) in _PHASES else ())
        for order in run:
            self.use(order)
        return run

    def use(self, order: Order) -> None:
        self._used.add(id(order))
        self.lines = [each for each in self.lines if each is not order or each.lasts]

    def _is_for_later(self, decision: Decision, order: Order) -> bool:
        """A unit's second order in a phase waits for the side's next such phase, if it has one."""
        if not any(f"{self._side} {name}" in self._later for name in _PHASES.get(type(order), ())):
            return False
        if decision.kind == "insubordination":
            return self._own.issuperset(_units(order))
        return not self._ordered.isdisjoint(_units(order))


def _units(order: Order) -> Sequence[str]:
    if isinstance(order, kinds.Bombard):
        return order.guns
    if isinstance(order, kinds.Move | kinds.Reroute | kinds.Attack):
        return order.names
    return [unit for unit, _ in order.goings] if isinstance(order, _Going) else ()
