"""A few units on the open plain round 3828, played through the real driver with chosen luck.

     3726      3926
3627      3827      4027
     3727      3927
3628      3828      4028
     3728      3928
3629      3829      4029
     3729      3929
"""

from functools import cache

import msgspec

from pbm.game.play import counsel_from, play_step
from pbm.game.rehearsal import rehearse
from pbm.game.sitting import Sitting, plain
from pbm.game.table_top import numbered
from pbm.packs.loader import load_pack
from pbm.record.entries import Die, Saved
from pbm.rules.blood_and_iron import tables
from pbm.rules.blood_and_iron.position import Position
from pbm.rules.blood_and_iron.reinforcements import schedule
from pbm.rules.blood_and_iron.rule_set import RULE_SET
from pbm.sheets import general

BOOK = "blood-and-iron"


@cache
def rules_for(scenario="grand", options="all", pace="express", result=""):
    """With a `result`, every cell of the combat table holds it."""
    tree = load_pack(BOOK)
    rules = RULE_SET.rules(tree, RULE_SET.terms(tree, scenario, options.split(), pace))
    for row in rules.pack.results.values() if result else ():
        row[:] = [tables.result(result)] * len(row)
    return rules


class Skirmish:
    """`units` reads like `JAN 3728 BRA 3828`. Guns miss unless `hits`, and nobody rallies."""

    def __init__(
        self,
        units,
        *,
        pace="express",
        options="stacking artillery cavalry",
        result="-/-",
        side="prussia",
        hits=False,
        dice=None,
        disrupted="",
        retreated="",
        **standing,
    ):
        self.rules = rules_for("grand", options, pace, result)
        words = units.split()
        position = Position(4, f"{side} orders", 0, dict(zip(words[::2], words[1::2], strict=True)))
        position.disrupted, position.retreated = set(disrupted.split()), set(retreated.split())
        position.released = {arrival.group for arrival in schedule(self.rules.pack)}
        position.held = dict.fromkeys(self.rules.pack.bridges, "austria")
        self.faces = {"bombard": 1 if hits else 6, "rally": 6, "defensive": 6} | (dice or {})
        self.books = {
            seat: self.rules.read_standing(seat, [general.for_the_rules(numbered(lines))])
            for seat, lines in standing.items()
        }
        self.outcome = self._step(Saved(plain(position)), {})

    def _step(self, saved, sheets):
        def die(label, sides):
            return Die(label, sides, next((v for k, v in self.faces.items() if k in label), 3))

        return play_step(self.rules, saved, sheets, counsel_from(self.books), die)

    @property
    def asked(self):
        decision = Sitting(self.rules, self.outcome.saved).decision
        return decision.seat, decision.kind

    @property
    def position(self):
        return Sitting(self.rules, self.outcome.saved).table.snapshot()

    @property
    def at(self):
        return self.position.at

    def check(self, *lines):
        return rehearse(self.rules, self.outcome.saved, self.asked[0], numbered(lines))

    def send(self, *lines):
        """Like the referee, play only a sheet that has been accepted."""
        assert self.check(*(line for line in lines if line not in ("pass", "concede"))).errors == []
        return self.force(*lines)

    def force(self, *lines):
        self.outcome = self._step(self.outcome.saved, {self.asked[0]: numbered(lines)})
        return self

    def told(self, kind, *fields):
        """Some fields of each event of one kind in the last step."""
        events = (each for each in self.outcome.events if each["event"] == kind)
        return [tuple(event.get(field) for field in fields) for event in events]

    @property
    def mends(self):
        return [(each["code"], each.get("fix", "")) for (each,) in self.told("mended", "fault")]


def codes(faults):
    return [(each.line.number if each.line else None, each.code) for each in faults]


def meaning(order):
    """An order without the line that it was read from."""
    return type(order), msgspec.to_builtins(order) | {"line": None}
