"""A classic case, ready to be played."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from pbm.game.cases.case import Case, unknown
from pbm.game.cases.classic import ground
from pbm.game.cases.classic.expectations import comparisons
from pbm.game.cases.classic.hand import Hand
from pbm.game.cases.classic.position import lay_out
from pbm.game.cases.classic.shapes import Written
from pbm.game.cases.classic.story import story
from pbm.game.cases.classic.units import side_named
from pbm.game.cases.playing import Comparison
from pbm.rules.classic import sequence, tables
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import objectives
from pbm.rules.classic.rule_set import Classic
from pbm.rules.classic.sequence import Stage
from pbm.rules.protocol import Decision, Order, Phase, Roll
from pbm.sheets.faults import Line
from pbm.text.yamlfile import loose


class _Impulse(NamedTuple):
    turn: int
    side: str
    number: int


class ClassicTrial:
    rule_example = "C3.2"

    def __init__(self, case: Case[Written], tree: Mapping[str, Any]) -> None:
        self._case = case
        self.rules, self.table = lay_out(case, tree)
        pack = self.rules.pack
        digits = pack.has.forced_march or pack.files.tables.combat.dice == "digit"
        self.dice = deque(case.dice(range(10) if digits else range(1, 7)))
        self._stages = _stages(case, self.rules)
        self._results = [code for code, _ in ground.results(case, pack.files.tables.combat)]
        self._envelopes = _envelopes(case, self.rules)
        keys = {side_named(case, ("orders", k), k, pack.sides): k for k in case.written.orders}
        self.hands = {side: Hand(case, self.rules, keys.get(side, side)) for side in pack.sides}
        self._asked: list[str] = []
        self._impulse: _Impulse | None = None

    def phases(self) -> Iterator[Phase]:
        """The phases between those that the case names go by, and nothing is done in them."""
        table, position = self.table, self.table.position
        sequence.enter(table, self._stages[0])
        for stage in self._stages:
            while position.phase != stage.name and not position.over:
                sequence.move_on(table, self.rules.stages)
            if position.over:
                return
            if stage.title.endswith(("movement", "combat")):
                self._begin(stage)
            if self._case.written.weather and not position.weather:
                position.weather = [self._case.written.weather.lower()]
            yield table.play_phase()

    def _begin(self, stage: Stage) -> None:
        """A new impulse brings each side that is done with its sheet to the next."""
        last = self._impulse
        self._impulse = _Impulse(self.table.position.turn, stage.side, stage.impulse)
        if last and last != self._impulse:
            for side, hand in self.hands.items():
                hand.end_impulse(own=side == last.side)

    def settles(self, roll: Roll) -> tuple[int, ...] | None:
        """A battle whose result is given has it in every cell. The last serves for the rest."""
        pack = self.rules.pack
        if not (self._results and "/combat-" in roll.label):
            self._check_faces(roll)
            return None
        code = self._results.pop(0) if len(self._results) > 1 else self._results[0]
        pack.rows = dict.fromkeys(pack.rows, [code] * len(pack.columns))
        return (1,) * tables.DICE[pack.files.tables.combat.dice][0]

    def _check_faces(self, roll: Roll) -> None:
        """A game may use both digits and dice."""
        for face in list(self.dice)[: roll.dice] if roll.sides == 6 else ():
            if not 1 <= face <= 6:
                self._case.refuse(
                    ("dice",), f"{face} falls to a roll of a die, which shows 1 to 6."
                )

    def take(self, decision: Decision) -> list[Order]:
        if name := decision.opens():
            line = self._envelopes.get((decision.seat, name))
            return [self.rules.read(line)] if line else []
        if decision.asks and not decision.forced():
            self._asked.append(f"{decision.seat} {decision.kind}")
        return self.hands[decision.seat].take(decision)

    def demands(self, decision: Decision) -> None:
        """Every choice has a default."""

    def story(self, table: Field) -> list[str]:
        return story(table, with_dice=not self._results)

    def comparisons(self, table: Field) -> Iterator[Comparison]:
        return comparisons(self._case, table, self._asked)


def _stages(case: Case[Written], rules: Classic) -> list[Stage]:
    known = {loose(name): stage for name, stage in rules.stages.items()}
    stages = [known[name] for name in case.phases(known, f"{rules.seats[0]} combat")]
    order = list(known.values())
    for index, (last, stage) in enumerate(pairwise(stages), 1):
        if stage.title in ("ready", "set-up") and order.index(stage) <= order.index(last):
            case.refuse(("phases", index), f"{stage.name} comes once, and before {last.name}.")
    return stages


def _envelopes(case: Case[Written], rules: Classic) -> dict[tuple[str, str], Line]:
    """By side and name, the line with which each opens."""
    found, years = {}, objectives.years(rules.pack)
    for key, sealed in case.written.envelopes.items():
        side = side_named(case, ("envelopes", key), key, rules.seats)
        for year, text in sealed.items():
            trail, name = ("envelopes", key, year), objectives.envelope(year)
            if name not in rules.envelopes:
                case.refuse(trail, unknown(year, "the objectives", years))
            found[side, name] = Line(case.document.line(*trail), f"{name}: {text}")
    return found
