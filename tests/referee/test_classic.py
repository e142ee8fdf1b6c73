"""Classic games through a club: sealed objectives, the article's stocks, and questions."""

import json

import pytest

from pbm.errors import Refusal
from pbm.game.envelopes import closed_in
from pbm.game.verify import verify
from pbm.report.answers import answer
from pbm.report.form import form
from pbm.report.render import render
from tests.classics import Classics
from tests.game.test_verify import resigned
from tests.referee.test_sealing import enter


@pytest.fixture
def club(tmp_path):
    with Classics(tmp_path) as made:
        yield made


def test_objectives_stay_secret_until_their_year_and_then_decide_the_game(club):
    club.open(["objectives"])
    club.write("red", "seal objective-1: köln")
    club.write("blue", "seal objective-1: 0205")
    club.write("red", "pass")
    assert "köln" not in club.public()
    club.write("blue", "pass")
    assert club.events("revealed")[0]["objectives"] == {"red": "0201", "blue": "0205"}
    assert (club.now.step.status.winner, club.proof().trusted) == ("red", [])

    entries = [json.loads(line) for line in club.record()]
    entries[-1]["openings"][1]["text"] = "1309"
    with pytest.raises(Refusal, match="differ"):
        verify(resigned(entries, club.club.key))


def test_an_objective_cannot_be_changed_or_opened_early(club):
    club.open(["objectives"])
    assert "must hold one of these: Köln, Bray" in club.refused("red", "seal objective-1: Aston")
    assert "sealed once" in club.refused("red", "seal objective-1 until turn 1: Bray")
    assert "sealed once" in club.refused("red", *["seal objective-1: Bray"] * 2)
    club.write("red", "seal objective-1: Bray")
    assert "It does not seal objective-1" in club.write("blue", "pass")
    assert "opens when the rules say" in club.refused("red", "open objective-1")
    assert "sealed once" in club.refused("blue", "seal objective-1: Aston")
    club.pass_the_turn()
    assert club.events("revealed")[0]["objectives"] == {"red": "0905"}
    assert not club.now.step.status.over


@pytest.mark.parametrize(("lines", "winner"), [(["open objective-1"], "red"), ([], None)])
def test_the_game_waits_for_an_objective_that_was_kept_from_the_referee(club, lines, winner):
    club.open(["objectives"])
    club.write("red", "seal objective-1 privately: Köln")
    club.write("blue", "pass")
    club.pass_the_turn()
    assert club.now.sitting().decision.opens() == "objective-1"
    assert "add one that says: pass" in club.refused("red", "open objective-1")
    assert "open the envelope objective-1" in " ".join(render(club.now, "red", "txt").split())
    assert "objective-1" in form(club.now, "red")
    assert ("you give up" in " ".join(club.write("red", *lines, "pass").split())) == (not lines)
    assert club.proof().game.step.status.winner == winner


def test_the_staff_seals_its_objective_too(club):
    club.open(["objectives"], staff=["blue"])
    club.write("red", "pass")
    club.tick()
    assert [(each.seat, each.name) for each in closed_in(club.now)] == [("blue", "objective-1")]


def test_an_unsupplied_march_takes_two_stocks_and_the_third_step_names_the_battles(club):
    club.open(dice="stocks")
    club.pass_the_turn()
    attack = ["move R1 R2 to 0605", "attack 0705 with R1 R2"]
    club.write("red", *attack, "force march RC to 1201", "stocks KO, IBM")
    enter(club, KO=1_000_500, IBM=2_000_700)
    club.tick()
    assert [(die.stock, die.value) for die in club.now.step.rolls] == [("KO", 5), ("IBM", 7)]
    assert club.events("forced")[0]["outcome"] == "disrupted"
    club.write("blue", "pass")
    club.write("red", "stocks GE")
    club.time += 4 * 24 * 3600
    enter(club, GE=3_000_000)
    club.tick()
    assert club.events("fought")[0]["result"] == "DE"
    assert club.proof().game.step.rolls[0].stock == "GE"


def test_questions_are_answered(club):
    club.open()
    club.pass_the_turn()

    def said(question, text):
        return " ".join(answer(club.now, question, text).split())

    assert "26 against 7 is 3-1" in said("odds", "26 to 7")
    odds = said("odds", "0705 with R1 R2")
    assert "10 against 4 is 2-1" in odds
    assert "uses the supply unit BS1 (rule C8.1): Attackers: R1 6, R2 4 Defenders: B1 4" in odds
    assert "DR 3 in 10 30% defender retreats 2" in odds
    assert "Not yet next to the defenders: R1 R2" in odds
    assert said("range", "R1 Bray") == "From 0505 to 0905 is 4 hexes."
    usual, forced = said("reach", "r1").split("By a forced march")
    assert ("0605*" in usual, "0101" in usual, "0101" in forced) == (True, False, True)
    for question, text, cause in [
        ("sight", "R1 B1", "no lines of sight"),
        ("odds", "0101 with R1", "no enemy"),
    ]:
        with pytest.raises(Refusal, match=cause):
            answer(club.now, question, text)
