"""What is done for a player who has said nothing."""

import pytest

from tests.game.skirmish import Skirmish

ATTACK = "attack 3828 with JAN"


def test_the_weakest_steady_unit_takes_a_loss():
    game = Skirmish("JAN 3728 KIR 3828 PRO 3828", result="-/1").send(ATTACK)
    assert game.told("disrupted", "unit", "source") == [("PRO", "default")]


def test_a_steady_unit_takes_the_loss_that_would_eliminate_a_disrupted_one():
    game = Skirmish("JAN 3728 KIR 3828 PRO 3828", result="-/1", disrupted="PRO").send(ATTACK)
    assert game.told("disrupted", "unit") == [("KIR",)]


def test_a_side_retreats_its_own_way_rather_than_lose_a_unit():
    austrian = Skirmish("JAN 3728 BRA 3828", result="-/2").send(ATTACK)
    prussian = Skirmish("JAN 3728 BRA 3828", result="2/-").send(ATTACK)
    assert (austrian.at["BRA"][:2], austrian.told("disrupted")) == ("39", [])
    assert prussian.at["JAN"][:2] == "36"


def test_a_surrounded_side_stands_if_retreat_would_cost_more():
    game = Skirmish("JAN 3728 WIN 3927 BRA 3828 FLE 3828", result="-/3")
    game.send("attack 3828 with JAN WIN")
    assert len(game.position.eliminated) == 1


def test_attackers_do_not_advance():
    assert Skirmish("JAN 3728 BRA 3828", result="-/2").send(ATTACK).at["JAN"] == "3728"


@pytest.mark.parametrize(("disrupted", "withdraws"), [("", True), ("JAN", False)])
def test_cavalry_withdraws_at_two_to_one(disrupted, withdraws):
    game = Skirmish("JAN 3728 APP 3828", disrupted=disrupted).send(ATTACK)
    assert (game.at["APP"] != "3828") == withdraws


def test_withdrawing_cavalry_takes_its_guns_along():
    game = Skirmish("JAN 3728 APP 3828 CB1 3828").send(ATTACK)
    assert game.at["CB1"] == game.at["APP"] != "3828"


def test_guns_fire_in_defence_at_the_best_chance_and_are_silent_in_their_own_turn():
    game = Skirmish("JAN 3628 WIN 3629 2A1 3528 4B1 3828", disrupted="JAN").send("pass")
    assert game.told("shot", "gun", "target", "source") == [("4B1", "WIN", "default")]


def test_a_unit_marked_r_falls_back_from_the_enemy():
    game = Skirmish("JAN 3728 BRA 3828", retreated="JAN").send("pass")
    assert game.told("retreated", "unit", "rule", "source") == [("JAN", "12.7", "default")]


def test_a_caught_leader_joins_his_own_corps_among_the_nearest():
    game = Skirmish("JAN 3627 FEST 3727 KIR 3926 BRA 3927", options="command")
    assert game.send("move JAN 3727").told("caught", "to", "source") == [("3927", "default")]
