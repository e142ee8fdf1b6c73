"""The battles that an audit weighs. Losses are loss points after terrain (12.1, 12.9)."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

import msgspec

from pbm.game.game import rules_of
from pbm.game.sitting import Sitting
from pbm.record.entries import Start, Step
from pbm.report.audit.battles import Battle, fought_in
from pbm.rules.blood_and_iron import odds, tables
from pbm.rules.blood_and_iron.events import Fought
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import ENEMY


def battles(start: Start, steps: Sequence[Step]) -> Iterator[Battle]:
    pack = cast(Field, Sitting(rules_of(start), steps[0].saved).table).pack
    return fought_in(steps, partial(_battle, pack))


def _battle(pack: Pack, step: int, event: object) -> Battle:
    fought = msgspec.convert(event, Fought)
    reckoned = fought.odds
    attacker = pack.pieces[reckoned.attackers[0].unit].side
    on_attacker, on_defender = (points or 0 for points in tables.result(fought.losses))
    ways = odds.chances(pack, reckoned)
    if (on_attacker, on_defender) not in ways:
        raise ValueError(fought.losses)
    return Battle(
        step=step,
        label=fought.roll,
        attacker=attacker,
        defender=ENEMY[attacker],
        place=" ".join(reckoned.hexes),
        attacking_units=" ".join(each.unit for each in reckoned.attackers),
        defending_units=" ".join(each.unit for each in reckoned.defenders),
        odds=reckoned.column,
        roll=sum(fought.dice),
        attacker_losses=on_attacker,
        defender_losses=on_defender,
        ways=ways,
    )
