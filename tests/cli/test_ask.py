import pytest

from pbm.errors import Refusal
from pbm.report.answers import answer
from tests.commands import run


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
        ("odds", "7 0", "two strengths"),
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
