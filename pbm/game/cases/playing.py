"""Playing a rule case through the real phases, with its own dice and lines."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from pbm.game.cases.lines import Concede, Forbidden, Pass
from pbm.rules.protocol import Answer, Decision, Order, Phase, Roll, Rules, Table
from pbm.sheets.faults import Fault, Line, amended

# Something that a case checks, as it should be and as it is.
Comparison = tuple[str, str, str]


class Hand(Protocol):
    """One side's lines."""

    @property
    def next(self) -> Order | None:
        """The first that has not been used."""

    def use(self, order: Order) -> None: ...


class Trial(Protocol):
    """A case as its rule set lays it out. `rule_example` shows how that numbers its rules."""

    rule_example: str
    dice: deque[int]

    @property
    def rules(self) -> Rules: ...

    @property
    def table(self) -> Table: ...

    @property
    def hands(self) -> Mapping[str, Hand]: ...

    def phases(self) -> Iterator[Phase]:
        """Each is begun when the last has ended, and none once the game is over."""

    def settles(self, roll: Roll) -> tuple[int, ...] | None:
        """Dice for a roll that takes none of the case's own."""

    def take(self, decision: Decision) -> list[Order]:
        """The lines that answer, which are then used."""

    def demands(self, decision: Decision) -> Fault | None:
        """The fault of giving no line, if the default will not do."""

    def story(self, table: Any) -> list[str]: ...

    def comparisons(self, table: Any) -> Iterator[Comparison]: ...


class Playing:
    """Play stops at the first `refusal`, and the table goes back to before the refused answer.

    `unfit` says whether that refusal is of a line that is missing or left over. `lacks` is the
    first roll for which the case had no dice.
    """

    def __init__(self, trial: Trial, without_dice: bool = False) -> None:
        """`without_dice`, play goes on when they run out, as far as it can."""
        self.trial, self.table = trial, trial.table
        self.refusal: Fault | None = None
        self.unfit = False
        self.lacks: Roll | None = None
        self._without_dice = without_dice

    def play(self) -> None:
        for phase in self.trial.phases():
            if not self._play_phase(phase):
                break
        if not (self.refusal or self.lacks):
            self._refuse_what_is_left()

    def _play_phase(self, phase: Phase) -> bool:
        """Returns whether the case goes on."""
        table = self.table
        reply: Answer | tuple[int, ...] | None = None
        before, told = table.snapshot(), len(table.events)
        while True:
            try:
                request = phase.send(reply)
            except StopIteration:
                request = None
            if refused := [each for each in table.faults if each.weight != "advice"]:
                self.refusal, self.table = refused[0], self.trial.rules.table(before)
                self.table.events = table.events[:told]
                return False
            if request is None:
                return True
            if isinstance(request, Roll):
                reply = self.trial.settles(request) or self._roll(request)
            elif (reply := self._answer(request)) and (reply.orders or request.leads):
                before, told = table.snapshot(), len(table.events)
            if reply is None:
                return False

    def _roll(self, roll: Roll) -> tuple[int, ...] | None:
        if len(dice := self.trial.dice) >= roll.dice:
            return tuple(dice.popleft() for _ in range(roll.dice))
        self.lacks = self.lacks or roll
        return () if self._without_dice else None

    def _answer(self, decision: Decision) -> Answer | None:
        if orders := self.trial.take(decision):
            return Answer(orders, "sheet")
        if decision.forced():
            return self._default(decision)
        hand = self.trial.hands[decision.seat]
        waiting = hand.next
        if isinstance(waiting, Forbidden):
            self.refusal = waiting.fault
            return None
        if isinstance(waiting, Concede):
            hand.use(waiting)
            self.table.concede(decision.seat)
            return None
        if not (lack := self.trial.demands(decision)):
            if isinstance(waiting, Pass):
                hand.use(waiting)
            return Answer((), "sheet") if decision.declinable else self._default(decision)
        example = ", ".join(decision.default())
        self.refusal = amended(lack, line=waiting and waiting.line, fix=example)
        self.unfit = True
        return None

    def _default(self, decision: Decision) -> Answer:
        lines = [self.trial.rules.read(Line(0, text)) for text in decision.default()]
        return Answer(lines, "forced" if decision.forced() else "default")

    def _refuse_what_is_left(self) -> None:
        for side, hand in self.trial.hands.items():
            while isinstance(order := hand.next, Pass):
                hand.use(order)
            if isinstance(order, Forbidden):
                self.refusal = order.fault
                return
            if order:
                unused = self.trial.rules.unused(self.table, side, order)
                self.refusal = amended(unused, line=order.line)
                self.unfit = True
                return
