"""Playing a rule case through the real phases, with its own dice and lines."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from pbm.errors import did_you_mean
from pbm.game.case_file import Case, items
from pbm.game.case_orders import Concede, Forbidden, Hand, Pass
from pbm.game.case_position import lay_out
from pbm.rules.blood_and_iron import sequence
from pbm.rules.blood_and_iron.orders import Reserve
from pbm.rules.protocol import Answer, Decision, Roll
from pbm.sheets.faults import Fault, Line, amended, fault
from pbm.text.yamlfile import loose

# The stages that a case can name. The others only collect sheets, at the quicker paces.
PHASES = {
    **{
        loose(name): name
        for name, stage in sequence.STAGES.items()
        if stage.title not in ("orders", "declaration")
    },
    "austria reserves": "austria orders",
}
# The choices that cannot be declined, with the rules that demand an answer.
_DEMANDED = {"loss": "12.3, 12.4, 12.5", "retreat": "7.8, 12.7", "escape": "16.9"}


class Playing:
    """Play stops at the first `refusal`, and the table goes back to before the refused answer.

    `unfit` says whether that refusal is of a line that is missing or left over. `lacks` is the
    first roll for which the case had no dice.
    """

    def __init__(self, case: Case, tree: Mapping[str, Any], without_dice: bool = False) -> None:
        """`without_dice`, play goes on when they run out, as far as it can."""
        self.rules, self.table = lay_out(case, tree)
        self.dice = deque(case.dice())
        self.refusal: Fault | None = None
        self.unfit = False
        self.lacks: Roll | None = None
        self._without_dice = without_dice
        self._phases = _phases(case)
        self._hands = {
            "prussia": Hand(case, self.rules, "prussia"),
            "austria": Hand(case, self.rules, "austria"),
        }

    def play(self) -> None:
        for index, phase in enumerate(self._phases):
            for hand in self._hands.values():
                hand.begin_phase(self._phases[index + 1 :])
            begins_turn = phase in ("austria bombardment", "austria movement")
            reserving = begins_turn and isinstance(self._hands["austria"].next, Reserve)
            if not all(map(self._play_phase, ["austria orders"] * reserving + [phase])):
                break
        if not (self.refusal or self.lacks):
            self._refuse_what_is_left()

    def _play_phase(self, name: str) -> bool:
        """Returns whether the case goes on."""
        table = self.table
        if table.position.over:
            return False
        table.position.phase = name
        phase = table.play_phase()
        reply: Answer | tuple[int, ...] | None = None
        before, told = table.snapshot(), len(table.events)
        while True:
            try:
                request = phase.send(reply)
            except StopIteration:
                request = None
            if refused := [each for each in table.faults if each.weight != "advice"]:
                self.refusal, self.table = refused[0], self.rules.table(before)
                self.table.events = table.events[:told]
                return False
            if request is None:
                return True
            if isinstance(request, Roll):
                reply = self._roll(request)
            elif (reply := self._answer(request)) and (reply.orders or request.leads):
                before, told = table.snapshot(), len(table.events)
            if reply is None:
                return False

    def _roll(self, roll: Roll) -> tuple[int, ...] | None:
        if len(self.dice) >= roll.dice:
            return tuple(self.dice.popleft() for _ in range(roll.dice))
        self.lacks = self.lacks or roll
        return () if self._without_dice else None

    def _answer(self, decision: Decision) -> Answer | None:
        hand = self._hands[decision.seat]
        if orders := hand.take(decision):
            return Answer(orders, "sheet")
        if decision.forced():
            return self._default(decision)
        waiting = hand.next
        if isinstance(waiting, Forbidden):
            self.refusal = waiting.fault
            return None
        if isinstance(waiting, Concede):
            hand.use(waiting)
            self.table.concede(decision.seat)
            return None
        if decision.kind not in _DEMANDED:
            if isinstance(waiting, Pass):
                hand.use(waiting)
            return Answer((), "sheet") if decision.declinable else self._default(decision)
        example = ", ".join(decision.default())
        lack = fault(f"lacks-{decision.kind}", _DEMANDED[decision.kind], side=decision.seat.title())
        self.refusal = amended(lack, line=waiting and waiting.line, fix=example)
        self.unfit = True
        return None

    def _default(self, decision: Decision) -> Answer:
        lines = [self.rules.read(Line(0, text)) for text in decision.default()]
        return Answer(lines, "forced" if decision.forced() else "default")

    def _refuse_what_is_left(self) -> None:
        for side, hand in self._hands.items():
            while isinstance(order := hand.next, Pass):
                hand.use(order)
            if isinstance(order, Forbidden):
                self.refusal = order.fault
                return
            if order:
                self.refusal = amended(self.rules.unused(self.table, side, order), line=order.line)
                self.unfit = True
                return


def _phases(case: Case) -> list[str]:
    names = [loose(name) for name in items(case.written.phases)]
    case.limit(("phases",), len(names))
    if not names:
        case.refuse(("phases",), "there is nothing to play. Name a phase, such as prussia combat.")
    for index, name in enumerate(names):
        if name not in PHASES:
            hint = did_you_mean(name, PHASES) or " Name a side and a phase: prussia combat."
            case.refuse(("phases", index), f"`{name[:40]}` is not a phase.{hint}")
        if name.endswith("set up") and (case.written.units or name in names[:index]):
            case.refuse(
                ("phases", index), "a side sets up once, and only in a case with no `units`."
            )
    return [PHASES[name] for name in names]
