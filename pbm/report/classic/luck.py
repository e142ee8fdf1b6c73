"""The battles that an audit weighs. A result counts in loss points, by how hard it hits a side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

import msgspec

from pbm.game.game import rules_of
from pbm.game.sitting import Sitting
from pbm.record.entries import Start, Step
from pbm.report.audit.battles import Battle, fought_in
from pbm.rules.classic import odds
from pbm.rules.classic.events import Fought
from pbm.rules.classic.field import Field
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.tables import ATTACKER, DEFENDER

_POINTS = {
    "retreats": 1, "disrupted": 1, "loses one": 2, "exchange": 2, "eliminated": 3, "surrenders": 3,
}  # fmt: skip


def battles(start: Start, steps: Sequence[Step]) -> Iterator[Battle]:
    pack = cast(Field, Sitting(rules_of(start), steps[0].saved).table).pack
    return fought_in(steps, partial(_battle, pack))


def _battle(pack: Pack, step: int, event: object) -> Battle | None:
    """None if it needed no roll."""
    fought = msgspec.convert(event, Fought)
    reckoned = fought.odds
    if not fought.dice:
        return None
    if fought.result != odds.result(pack, reckoned.column, sum(fought.dice)):
        raise ValueError(fought.result)
    ways: Counter[tuple[int, int]] = Counter()
    for code, throws in odds.chances(pack, reckoned.column).items():
        ways[_losses(pack, code)] += throws
    attacker = pack.pieces[reckoned.attackers[0].unit].side
    on_attacker, on_defender = _losses(pack, fought.result)
    return Battle(
        step=step,
        label=fought.roll,
        attacker=attacker,
        defender=pack.enemy[attacker],
        place=" ".join(reckoned.hexes),
        attacking_units=" ".join(each.unit for each in reckoned.attackers),
        defending_units=" ".join(each.unit for each in reckoned.defenders),
        odds=reckoned.column,
        roll=sum(fought.dice),
        attacker_losses=on_attacker,
        defender_losses=on_defender,
        ways=ways,
    )


def _losses(pack: Pack, code: str) -> tuple[int, int]:
    """An exchange hits both sides."""
    effects = odds.effects(pack, code)
    attacker, defender = (
        sum(_POINTS[each.what] for each in effects if each.who in (who, ""))
        for who in (ATTACKER, DEFENDER)
    )
    return attacker, defender
