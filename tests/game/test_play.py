"""One step: where its answers come from, and where it stops."""

from pbm.game.play import open_game
from tests.game.skirmish import Skirmish, rules_for

ATTACK = "attack 3828 with JAN WIN"
FIELD = "JAN 3728 WIN 3728 BRA 3828"


def test_a_game_opens_with_a_question_and_no_roll():
    for scenario in rules_for().pack.files.scenarios.scenarios:
        outcome = open_game(rules_for(scenario))
        assert (outcome.waiting_for, outcome.rolls) == (("austria",), ())


def test_the_sheet_comes_before_standing_orders_and_they_before_the_default():
    game = Skirmish(FIELD, result="2/1", prussia=["army: hold"]).send(ATTACK, "disrupt WIN")
    assert game.told("disrupted", "unit", "source") == [
        ("WIN", "sheet"),
        ("BRA", "default"),
        ("JAN", "standing"),
    ]


def test_a_step_keeps_the_answers_of_standing_orders_but_not_their_text():
    game = Skirmish(FIELD, result="-/1", austria=["army: retreat if steady, retreat north"])
    (consulted,) = game.send(ATTACK).outcome.consulted
    assert (consulted.seat, list(consulted.lines)) == ("austria", ["retreat BRA to 3827"])
    assert "steady" not in repr(game.outcome)


def test_a_losses_line_answers_point_after_point():
    game = Skirmish(FIELD, result="3/-")
    game.send(ATTACK, "losses at 3828: disrupt WIN JAN, then retreat JAN to 3628, WIN to 3629")
    assert game.told("disrupted", "unit") == [("WIN",), ("JAN",)]
    assert (game.at["JAN"], game.at["WIN"]) == ("3628", "3629")


def test_unused_lines_outlast_a_question_to_the_other_seat():
    game = Skirmish(FIELD, result="-/1", austria=["BRA: ask me"])
    game.send(ATTACK, "advance WIN to 3828").send("retreat BRA")
    assert game.at["WIN"] == "3828"


def test_unused_lines_lapse_with_the_player_turn():
    game = Skirmish(FIELD).send(ATTACK, "retreat JAN WIN")
    assert (game.asked, game.outcome.saved.hands) == (("austria", "turn"), {})


def test_conceding_ends_the_game_with_no_roll():
    outcome = Skirmish(FIELD).force("I concede.").outcome
    assert (outcome.status.winner, outcome.waiting_for, outcome.rolls) == ("austria", (), ())
