import msgspec
import pytest

from pbm.errors import Refusal
from pbm.record.chain import sealed
from pbm.report.audit.battles import battles_in
from pbm.report.chronicle.binding import web_page
from pbm.report.classic.chronicle import view
from pbm.report.classic.situation import situation
from pbm.rules.classic import victory
from tests.report.campaigns import after
from tests.report.classic_games import PACKS, campaign, staged
from tests.report.test_classic_report import SKIRMISH


@pytest.fixture(scope="module")
def skirmish():
    games = [staged("grande-armee", "allies", SKIRMISH)]
    for lines in (["attack 1605 with A1 A2"], ["supply 1605"], [], ["concede"]):
        games.append(after(games[-1], *lines))
    return games


def test_the_steps_of_a_turn_make_one_chapter(skirmish):
    told = view(skirmish)
    turn = told["chapters"][1]
    assert (turn.side, turn.reports) == ("allies", (2, 4))
    (battle,) = turn.report["accounts"][0].battles.values()
    assert (battle.odds.column, battle.supplied.unit) == ("2-1", "FS1")
    assert told["ending"].how == "concession"


@pytest.mark.parametrize("name", PACKS)
def test_the_last_tally_is_the_games_own(name):
    games = campaign(name)
    field, last = situation(games[-1])[0], view(games)["tallies"][-1]
    assert last.score == victory.score(field)
    assert {side: lost for side, lost in last.losses.items() if lost} == field.position.losses


def test_the_page_has_each_players_turn():
    games = campaign("afrika-korps")[:5]
    page = web_page([sealed(games[0].start, None, lambda _: ""), *(each.report for each in games)])
    assert 'id="turn-1-axis"' in page
    assert 'id="turn-1-allies"' in page
    assert 'id="turn-2-axis"' not in page
    assert "Unfinished: the game stands at turn 2 of 10" in page


def test_an_audit_weighs_a_battle_by_its_column(skirmish):
    """At 2-1 the table has DE, three DD, two DR, EX, two AR and AD."""
    (battle,) = battles_in(skirmish[0].start, [each.step for each in skirmish])
    assert battle.ways == {(0, 3): 1, (0, 2): 3, (0, 1): 2, (2, 2): 1, (1, 0): 2, (2, 0): 1}
    assert (battle.attacker, battle.roll) == ("allies", skirmish[3].step.rolls[0].value)


def test_an_audit_refuses_a_result_that_the_die_did_not_give(skirmish):
    step = skirmish[3].step
    forged = [each | {"result": "AE"} if "result" in each else each for each in step.events]
    steps = [skirmish[0].step, msgspec.structs.replace(step, events=forged)]
    with pytest.raises(Refusal, match="step 4 has a battle that its pack does not allow"):
        battles_in(skirmish[0].start, steps)
