"""One side's lines in a rule case, and which of them answer each decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pbm.game.case_file import Case, Side
from pbm.rules.blood_and_iron import orders as kinds
from pbm.rules.blood_and_iron.rule_set import BloodAndIron
from pbm.rules.protocol import Decision, Order
from pbm.sheets.faults import Fault, Line, Unreadable, reason

_LONGEST = 1000
_Going = kinds.Withdraw | kinds.Retreat | kinds.Advance
# The phases in which each kind of line that a unit may have only once is used.
_PHASES: dict[type, tuple[str, ...]] = {
    kinds.Bombard: ("bombardment", "defensive fire"),
    kinds.Move: ("movement",),
    kinds.Reroute: ("movement",),
    kinds.Attack: ("combat",),
}


@dataclass(frozen=True, slots=True)
class Pass(Order):
    """Declines the next choice that could be taken."""


@dataclass(frozen=True, slots=True)
class Concede(Order):
    pass


@dataclass(frozen=True, slots=True)
class Forbidden(Order):
    """A line that breaks a rule whatever the position, as by naming a hex off the map."""

    fault: Fault


class Hand:
    """`lines` are those not yet used up. One that lasts stays, and does not hold up the rest."""

    def __init__(self, case: Case, rules: BloodAndIron, side: Side) -> None:
        self._side = side
        self._own = {each.id for each in rules.pack.forces[side]}
        self.lines = _read(case, rules, side)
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


def _read(case: Case, rules: BloodAndIron, side: Side) -> list[Order]:
    """Within square brackets YAML splits a line at each comma, so the pieces are joined again."""
    orders: list[Order] = []
    for index, line in enumerate(_lines(case, side)):
        case.limit(("orders", side), index + 1)
        if len(line.text) > _LONGEST:
            case.refuse(("orders", side, index), f"a line may have {_LONGEST:,} letters. Split it.")
        order = _order(rules, line)
        if orders and _nonsense(order):
            before = orders[-1].line
            whole = _order(rules, Line(before.number, f"{before.text}, {line.text}"))
            if not _nonsense(whole):
                orders[-1] = whole
                continue
        orders.append(order)
    for order in orders:
        if isinstance(order, Forbidden) and _nonsense(order):
            fault, line = order.fault, order.line
            fix = f" Try: {fault.fix}" if fault.fix else ""
            cause = f"`{line.text[:80]}` cannot be read. {reason(fault, case.written.rules)}{fix}"
            case.refuse_line(line.number, cause)
    return orders


def _nonsense(order: Order) -> bool:
    return isinstance(order, Forbidden) and not order.fault.rule


def _order(rules: BloodAndIron, line: Line) -> Order:
    word = line.text.lower()
    if word in ("pass", "concede"):
        return Pass(line) if word == "pass" else Concede(line)
    try:
        return rules.read(line)
    except Unreadable as unreadable:
        return Forbidden(line, unreadable.faults[0])


def _lines(case: Case, side: Side) -> Iterator[Line]:
    written = case.written.orders.get(side, [])
    for index, item in enumerate(written.splitlines() if isinstance(written, str) else written):
        text = item if isinstance(item, str) else ", ".join(map(": ".join, item.items()))
        if text := " ".join(text.partition("#")[0].split()):
            yield Line(case.document.line("orders", side, index), text)
