"""A Blood & Iron case, ready to be played."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from pbm.game.cases.blood_and_iron.expectations import comparisons
from pbm.game.cases.blood_and_iron.hand import Hand
from pbm.game.cases.blood_and_iron.position import PHASES, lay_out
from pbm.game.cases.blood_and_iron.shapes import Written
from pbm.game.cases.blood_and_iron.story import story
from pbm.game.cases.case import Case
from pbm.game.cases.playing import Comparison
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.orders import Reserve
from pbm.rules.protocol import Decision, Order, Phase, Roll
from pbm.sheets.faults import Fault, fault

# The choices that cannot be declined, with the rules that demand an answer.
_DEMANDED = {"loss": "12.3, 12.4, 12.5", "retreat": "7.8, 12.7", "escape": "16.9"}


class BloodAndIronTrial:
    rule_example = "7.3"

    def __init__(self, case: Case[Written], tree: Mapping[str, Any]) -> None:
        self._case = case
        self.rules, self.table = lay_out(case, tree)
        self.dice = deque(case.dice(range(1, 7)))
        self._phases = _phases(case)
        self.hands = {
            "prussia": Hand(case, self.rules, "prussia"),
            "austria": Hand(case, self.rules, "austria"),
        }

    def phases(self) -> Iterator[Phase]:
        for index, phase in enumerate(self._phases):
            for hand in self.hands.values():
                hand.begin_phase(self._phases[index + 1 :])
            begins_turn = phase in ("austria bombardment", "austria movement")
            reserving = begins_turn and isinstance(self.hands["austria"].next, Reserve)
            for name in ["austria orders"] * reserving + [phase]:
                if self.table.position.over:
                    return
                self.table.position.phase = name
                yield self.table.play_phase()

    def settles(self, roll: Roll) -> None:
        """Every roll takes the case's dice."""

    def take(self, decision: Decision) -> list[Order]:
        return self.hands[decision.seat].take(decision)

    def demands(self, decision: Decision) -> Fault | None:
        if decision.kind not in _DEMANDED:
            return None
        return fault(f"lacks-{decision.kind}", _DEMANDED[decision.kind], side=decision.seat.title())

    def story(self, table: Field) -> list[str]:
        return story(table)

    def comparisons(self, table: Field) -> Iterator[Comparison]:
        return comparisons(self._case, table)


def _phases(case: Case[Written]) -> list[str]:
    names = case.phases(PHASES, "prussia combat")
    for index, name in enumerate(names):
        if name.endswith("set up") and (case.written.units or name in names[:index]):
            case.refuse(
                ("phases", index), "a side sets up once, and only in a case with no `units`."
            )
    return [PHASES[name] for name in names]
