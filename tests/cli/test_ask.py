import re

import pytest

from pbm.errors import Refusal
from pbm.report.answers import answer
from tests.commands import run
from tests.game.skirmish import Skirmish
from tests.report.campaigns import altered, opening, staged


@pytest.fixture
def game(hobby):
    hobby.send("austria", "place 10B2 at 2814", "place 10B1 at 2713")
    hobby.tick()
    hobby.send("prussia", "place JAN at 2009")
    hobby.tick()
    return hobby.game()


@pytest.mark.parametrize(
    ("question", "words", "says"),
    [
        ("odds", "26 7", "26 against 7 is 3:1"),
        ("odds", "26 to 7", "26 against 7 is 3:1"),
        ("odds", "5:11", "5 against 11 is 1:3"),
        ("odds", "BRA with JAN WIN", "Not yet next to the defenders: JAN WIN"),
        ("sight", "2325 2327", "BLOCKED by 2326 (town"),
        ("sight", "from 10B1 to 2412", "BLOCKED by 2512"),
        ("sight", "10B2 2412", "CLEAR"),
        ("range", "JAN 2412", "the range is 5"),
        ("reach", "jan", "JAN in 2009 has 5 movement points"),
    ],
)
def test_questions_are_answered(game, question, words, says):
    assert says in answer(game, question, words)


def test_the_chances_of_a_battle_add_up(game):
    rows = [line.split() for line in answer(game, "odds", "14 14").splitlines() if " in 36" in line]
    assert sum(int(row[1]) for row in rows) == 36


@pytest.mark.parametrize(
    ("question", "words", "says"),
    [
        ("reach", "JANN", "Did you mean JAN?"),
        ("reach", "RA1", "not on the map"),
        ("odds", "1010 with JAN", "no enemy unit at 1010"),
        ("odds", "BRA with 2A1", "only infantry and cavalry"),
        ("reach", "2nd corps", "One unit is needed"),
        ("odds", "7 0", 'two strengths from 1 to 999, but found "0"'),
        ("odds", "0:7", 'but found "0"'),
        ("odds", "7 2 1", 'but found "1"'),
        ("sight", "2009", "For example: sight"),
        ("range", "2009 9999", "no hex 9999"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(game, question, words, says):
    with pytest.raises(Refusal) as refusal:
        answer(game, question, words)
    assert says in str(refusal.value)


def test_the_record_may_stand_among_the_words(game, hobby, tmp_path):
    (tmp_path / "record").write_bytes(b"".join(hobby.record()))
    plain = run(tmp_path, "ask", "reach", "JAN", "--record", "record")
    assert run(tmp_path, "ask", "reach", "record", "JAN") == plain
    assert "--record" in run(tmp_path, "ask", "reach", "JAN", status=2)


def test_range_allows_for_the_rain():
    at = {"JAN": "2109", "PRO": "2309"}
    dry, wet = (staged("prussia movement", at, weather=box) for box in (0, -1))
    said = [answer(each, "range", "JAN PRO") for each in (dry, wet)]
    assert ["rain" in each for each in said] == [False, True]
    dry_needs, wet_needs = (int(re.search(r"hit on (\d)", each)[1]) for each in said)
    assert dry_needs - wet_needs == int(re.search(r"adds (\d)", said[1])[1])


def test_reach_says_when_prussia_has_already_moved_the_unit():
    units = "JAN 2010 BRA 3828 FEST 3828"
    skirmish = Skirmish(units, options="command", side="austria", dice={"command": 6})
    asking = altered(opening("grand"), saved=skirmish.outcome.saved)
    assert "only Prussia can move it" in answer(asking, "reach", "BRA")
    ordered = altered(opening("grand"), saved=skirmish.send("move BRA 3928").outcome.saved)
    assert "Prussia has already given its orders" in answer(ordered, "reach", "BRA")
    assert "BRA will go from 3828 to 3928" in answer(ordered, "reach", "BRA")
    assert "FEST stays in 3828" in answer(ordered, "reach", "FEST")
