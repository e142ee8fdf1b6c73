"""Judging a sheet before any die is rolled, and mending it afterwards."""

import pytest

from pbm.sheets.faults import BadSheet
from tests.game.skirmish import BOOK, Skirmish, codes

FIELD = "JAN 3628 WIN 3627 BUD 3529 2A1 3629 2A2 3629 BRA 3828"
FIRE = "bombard BRA with 2A1 2A2"


def test_an_error_names_the_line_the_rule_the_reason_and_the_fix():
    errors = Skirmish(FIELD).check("move JAN 3728 3729", "attack 3828 with JAN").errors
    assert str(BadSheet(errors, BOOK)) == (
        "line 1: move JAN 3728 3729\n"
        "  JAN must stop in 3728, which is in the zone of control of BRA (rule 7.3).\n"
        "  Try: move JAN 3728"
    )


def test_all_errors_come_at_once_in_the_order_of_their_lines():
    rehearsal = Skirmish(FIELD).check(
        "move WIN 3026", "mvoe JAN 3728", "move BRA 3928", "bombard BRA with BUD", "place BUD 3628"
    )
    assert codes(rehearsal.errors) == [
        (1, "not-next"),
        (2, "unknown-order"),
        (3, "not-yours"),
        (4, "not-a-gun"),
        (5, "set-up-over"),
    ]


@pytest.mark.parametrize(
    "move", ["move JAN 3026", "mvoe JAN 3728", "move JANN 3728", "Move jan: 3728 9999"]
)
def test_a_refused_move_is_not_echoed_by_the_lines_that_depend_on_it(move):
    lines = ["attack 3828 with JAN", "losses at 3828: retreat", "advance JAN to 3828"]
    assert [each.line.number for each in Skirmish(FIELD).check(move, *lines).errors] == [1]


def test_a_refused_attack_is_not_echoed_by_the_duty_to_attack():
    errors = Skirmish(FIELD).check("move JAN 3728", "attack 3828 JAN").errors
    assert codes(errors) == [(2, "expected")]


def test_a_missing_attack_is_one_error_with_the_line_to_add():
    (error,) = Skirmish(FIELD).check("move JAN 3728").errors
    assert (error.code, error.fix) == ("must-attack", "attack 3828 with JAN")


def test_each_line_is_judged_after_the_lines_before_it():
    game, leave, enter = Skirmish(FIELD), "move 2A1 3630", "move BUD 3629"
    assert codes(game.check(enter, leave).errors) == [(1, "hex-full")]
    assert game.check(leave, enter).errors == []


def test_an_order_that_some_roll_permits_is_a_warning_and_otherwise_an_error():
    game, move = Skirmish(FIELD), "move JAN 3728 3828"
    hopeful = game.check(FIRE, move)
    assert hopeful.errors == []
    assert (2, "must-stop") in codes(hopeful.warnings)
    assert (2, "must-stop") in codes(game.check("bombard BRA with 2A1", move).errors)


def test_a_rehearsal_rolls_nothing_and_reads_no_secrets():
    sheet, units = ["attack 3828 with JAN"], "JAN 3728 APP 3828"
    seen = [
        Skirmish(units, austria=[f"cavalry: {order}"]).check(*sheet).branches[0].events
        for order in ("withdraw", "hold")
    ]
    assert seen[0] == seen[1]
    assert [event.dice for event in seen[0] if hasattr(event, "dice")] == [()]


def test_a_costly_order_is_accepted_with_advice():
    rehearsal = Skirmish("GOL 3728 BRA 3828").check("attack 3828 with GOL")
    assert (rehearsal.errors, codes(rehearsal.warnings)) == ([], [(None, "poor-odds")])


def test_lines_about_a_battles_outcome_are_judged_too():
    rehearsal = Skirmish("JAN 3728 WIN 3527 BRA 3828").check(
        "attack 3828 with JAN",
        "losses at 3828: disrupt WIN",
        "retreat JAN to 3026",
        "advance JAN to 3829",
    )
    assert codes(rehearsal.errors) == [(2, "not-in-battle"), (3, "not-next"), (4, "advance-astray")]


def test_a_spoilt_move_goes_as_far_as_is_legal_and_a_compulsory_attack_is_added():
    game = Skirmish(FIELD).send(FIRE, "move JAN 3728 3828")
    assert game.mends == [("must-stop", "move JAN 3728"), ("must-attack", "attack 3828 with JAN")]
    assert len(game.told("fought")) == 1


def test_an_attack_on_a_unit_that_the_guns_have_destroyed_is_dropped():
    game = Skirmish(FIELD, hits=True).send(FIRE, "move JAN 3728", "attack 3828 with JAN")
    assert (game.mends, game.told("fought")) == ([("no-enemy", "")], [])


def test_an_attacker_that_defensive_fire_destroys_is_left_out():
    units = "JAN 3728 WIN 3727 BRA 3828 4B1 3828"
    game = Skirmish(units, disrupted="JAN", dice={"defensive": 1}, austria=["guns: fire at JAN"])
    assert game.send("attack 3828 with JAN WIN").mends == [("eliminated", "attack 3828 with WIN")]


def test_infantry_that_defensive_fire_disrupts_must_attack_cavalry():
    game = Skirmish("JAN 3728 APP 3828 CB1 3928", dice={"defensive": 1}).send("pass")
    assert game.mends == [("must-attack", "attack 3828 with JAN")]


def test_a_death_ride_by_disrupted_cavalry_becomes_an_ordinary_attack():
    game = Skirmish("GRO 3728 BRA 3828 4B1 3828", dice={"defensive": 1})
    game.send("attack 3828 with GRO as death ride")
    assert game.mends == [("no-death-ride", "attack 3828 with GRO")]


def test_a_retreat_to_a_closed_hex_goes_to_the_default_hex():
    game = Skirmish("JAN 3728 BRA 3828", result="1/-")
    game.send("attack 3828 with JAN", "retreat JAN to 3727")
    assert game.mends == [("retreat-into-zone", f"retreat JAN to {game.at['JAN']}")]


def test_an_advance_that_the_battle_does_not_allow_lapses():
    game = Skirmish("JAN 3728 BRA 3828").send("attack 3828 with JAN", "advance JAN to 3828")
    assert (game.at["JAN"], game.mends) == ("3728", [])


def test_a_move_with_no_legal_way_left_stays_where_it_is():
    game = Skirmish(FIELD).send(FIRE, "move JAN to 3828")
    assert (game.mends, game.at["JAN"]) == ([("enemy-hex", "")], "3628")


def test_a_gun_whose_target_has_fallen_does_not_fire():
    units = "2A1 3628 2A2 3629 BRA 3828 FLE 3829"
    game = Skirmish(units, pace="strict", hits=True, disrupted="BRA").send("bombard BRA with 2A1")
    assert game.force("bombard BRA with 2A2").mends == [("eliminated", "")]


def test_a_hex_that_must_be_attacked_is_added_to_a_battle_or_given_the_weakest_neighbour():
    units = "JAN 3728 BRA 3828 FLE 3829"
    assert Skirmish(units).force("attack 3828 with JAN").mends == [
        ("must-be-attacked", "attack 3828 3829 with JAN")
    ]
    game = Skirmish(f"{units} BUD 3728 WIN 3727").force("attack 3828 with JAN BUD WIN")
    assert game.mends == [("must-be-attacked", "attack 3829 with BUD")]


def test_a_plan_of_losses_passes_over_a_unit_that_has_left_the_battle():
    units = "JAN 3728 WIN 3727 BUD 3727 BRA 3828 4B1 3828"
    game = Skirmish(
        units, result="1/-", disrupted="JAN", dice={"defensive": 1}, austria=["guns: fire at JAN"]
    )
    game.send("attack 3828 with JAN WIN BUD", "losses at 3828: disrupt JAN WIN")
    assert game.told("disrupted", "unit", "source") == [("WIN", "sheet")]


def test_cavalry_stands_if_an_earlier_battle_has_closed_its_way_back():
    units = "JAN 3727 BRA 3827 WIN 3829 APP 3928"
    game = Skirmish(units, pace="postal", result="-/2")
    game.send("attack BRA with JAN then advance", "attack APP with WIN")
    game.send("withdraw APP to 3927")
    assert (game.mends, game.told("stood", "units")) == ([("retreat-into-zone", "")], [(["APP"],)])


def test_a_unit_that_must_attack_joins_a_battle_or_takes_a_hex_out_of_one():
    game = Skirmish("JAN 3728 WIN 3727 BRA 3828").force("attack 3828 with JAN")
    assert game.mends == [("must-attack", "attack 3828 with JAN WIN")]
    game = Skirmish("JAN 3728 WIN 3727 BRA 3828 FLE 3829").force("attack 3828 3829 with JAN")
    assert game.told("engaged", "hexes", "attackers") == [(["3829"], ["JAN"]), (["3828"], ["WIN"])]


def test_an_insubordinate_corps_stays_put_rather_than_leave_a_brigade_out_of_range():
    units, move = "JAN 2010 BRA 3828 FEST 3828", "move FEST to 3824"
    game = Skirmish(units, options="command", side="austria", dice={"command": 6})
    assert codes(game.check(move).errors) == [(None, "left-behind")]
    assert (game.force(move).send("pass").mends, game.at["FEST"]) == ([("left-behind", "")], "3828")


def test_benedek_may_move_on_the_turn_that_the_archduke_enters():
    units, options = "JAN 2010 BEN 3828", "command south-army"
    game = Skirmish(units, options=options, side="austria", dice={"south-army": 1})
    game.send("move army toward 3826")
    assert (game.mends, game.position.commander) == ([], "EALB")


@pytest.mark.parametrize("losses", [[], ["losses at 3828: disrupt BUD"]])
@pytest.mark.parametrize("step", [1, -1])
def test_an_attack_after_a_conditional_move_is_judged_from_where_the_move_leads(losses, step):
    lines = [FIRE, "move JAN 3728", "move BUD to 3530 if BRA is disrupted"]
    lines += ["attack 3828 with JAN BUD", *losses][::step]
    (error,) = Skirmish(FIELD.replace("2A2 3629", "2A2 3629 FLE 3828")).check(*lines).errors
    assert (error.line.text[:6], error.facts["origin"]) == ("attack", "3530")


@pytest.mark.parametrize("name", ["JAN", "3rd division"])
def test_prussia_is_told_that_only_the_insubordinate_corps_moves_now(name):
    units = "JAN 2010 BRA 3828 FEST 3828"
    game = Skirmish(units, options="command", side="austria", dice={"command": 6})
    assert codes(game.check(f"move {name} to 2011").errors) == [(1, "only-errant")]
