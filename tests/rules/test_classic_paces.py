"""Who is asked what in a classic game, and what standing orders and defaults answer."""

import pytest

from pbm.game.table_top import numbered
from pbm.rules.classic.tables import effects
from pbm.sheets.faults import Unreadable, reason
from tests.classics import Valley

# 10 against 8 if both sides are supplied.
ATTACK = ["move R1 R2 to 0605", "attack 0705 with R1 R2"]
DE, DR, D1, AR = 0, 1, 4, 6


def test_the_four_steps():
    game = Valley("postal")
    game.send(*ATTACK, "force march RC to 1201", dice=[0, 9])
    assert (game.asked, game.position.at["RC"]) == (("blue", "reply"), "1201")
    game.send("withdraw BC to 0905", "no supply for battle 1")
    assert game.asked == ("red", "third step")
    (odds,) = (each["odds"] for each in game.events("declared") if each.get("final"))
    assert (odds["attack"], odds["defence"], odds["supply"]) == (10, 3, "RS1")
    game.send("create supply at Aston", "advance R1", dice=[DE])
    assert game.asked == ("blue", "turn")
    assert (game.position.at["R1"], game.position.at["RS2"]) == ("0705", "0205")
    assert game.position.eliminated == {"B1", "B2", "BS1", "RS1"}


def test_with_no_battle_one_sheet_is_the_whole_turn():
    game = Valley("postal")
    game.send("move R1 to 0404", "create supply at Aston")
    assert (game.asked, game.position.at["RS2"]) == (("blue", "turn"), "0205")


def test_the_third_step_overrules_the_plans_of_the_first():
    game = Valley("postal")
    game.send(*ATTACK, "retreat R1 to 0504")
    game.send()
    game.send("retreat R1 to 0505", dice=[AR])
    assert game.position.at["R1"] == "0505"


def test_strict_asks_each_choice_at_its_moment_and_ends_as_express_does():
    strict, asked = Valley("strict"), []
    for lines, dice in [
        (ATTACK[:1], []),
        (ATTACK[1:], []),
        ([], []),
        ([], [DR]),
        ([], []),
        ([], []),
        ([], []),
    ]:
        asked.append(strict.asked)
        strict.send(*lines, dice=dice)
    assert [kind for _, kind in asked] == [
        "turn", "attacks", "withdrawal", "supply", "retreat", "advance", "new supply",
    ]  # fmt: skip
    express = Valley()
    express.send(*ATTACK, dice=[DR])
    assert strict.position == express.position


def test_a_wrong_answer_to_a_direct_question_is_refused():
    game = Valley("strict")
    game.send(*ATTACK)
    game.send()
    game.send(dice=[D1])
    assert "R1 belongs to Red" in game.judge("lose R1")[0]
    game = Valley("strict", {"blue": ["army: stand, save supply"]})
    game.send(*ATTACK, dice=[DR])
    assert "It can go to: " in game.judge("retreat B1 to 0505")[0]


def test_a_plan_that_the_dice_spoil_is_mended():
    game = Valley()
    game.send(*ATTACK, "retreat R1 to 0606", dice=[AR])
    (mended,) = game.events("mended")
    assert mended["fault"]["fix"] == f"retreat R1 to {game.position.at['R1']}"


def test_a_defender_who_writes_retreat_is_told_that_he_stands_first():
    game = Valley("postal")
    game.send(*ATTACK)
    assert "will stand and fight" in game.judge("retreat B1 to 0707")[1]
    assert game.judge("retreat B1 to 0707", "stand guard") == ("", "")


def test_a_plan_for_a_retreat_of_another_length_gives_the_direction():
    game = Valley(retreats_moved_by="attacker")
    game.rules.pack.results["DE"] = effects("defender retreats 3")
    game.send(*ATTACK, "retreat B1 to 0708", dice=[DR])
    assert (game.position.at["B1"], game.events("mended")) == ("0707", [])


def test_a_supply_unit_in_the_marching_stack_can_serve_it():
    game = Valley()
    game.send("force march R1 RS1 to 0101, with supply", dice=[D1])
    assert (game.position.at["R1"], "RS1" in game.position.eliminated) == ("0101", True)


def test_supply_in_a_city_that_the_battle_may_win_is_a_doubt_and_not_an_error():
    game = Valley()
    game.send()
    game.send("move B2 to 0905", "move B1 BC BS1 toward 1309")
    errors, warnings = game.judge(
        "move R1 to 0805", "attack Bray with R1, then advance", "create supply at Bray"
    )
    assert (errors, "Supply cannot be created in 0905" in warnings) == ("", True)
    assert "Supply cannot be created in 0905" in game.judge("create supply at Bray")[0]


@pytest.mark.parametrize(
    ("standing", "dice", "expected"),
    [
        ([], [DR], {"B1": "0904", "BS1": None}),
        (["army: save supply"], [DR], {"BS1": "0904"}),
        (["guard: retreat south", "BC: retreat toward 0701"], [DR], {"B1": "0707", "BC": "0804"}),
        (["cavalry: withdraw"], [AR], {"BC": "0904", "B1": "0705"}),
        (["cavalry: withdraw at 3-1 or worse"], [AR], {"BC": "0705"}),
        (["army: withdraw", "0705: stand", "B2: withdraw"], [AR], {"B1": "0705", "B2": "0904"}),
        (["st anne, Bray: withdraw"], [AR], {"BC": "0705"}),
        (["BC: withdraw", "BC: cancel"], [AR], {"BC": "0705"}),
        ([], [D1], {"B2": None, "BC": "0705"}),
        (["B2: lose last"], [D1], {"B2": "0705", "BC": None}),
        (["B1: lose first"], [D1], {"B1": None}),
    ],
)
def test_standing_orders_and_defaults_answer_for_the_defender(standing, dice, expected):
    game = Valley(standing={"blue": standing})
    game.send(*ATTACK, dice=dice)
    assert {unit: game.position.at.get(unit) for unit in expected} == expected


def test_the_winner_drives_the_loser_away_from_home_unless_told_otherwise():
    ends = []
    for standing in ([], ["army: drive the enemy east"]):
        game = Valley(standing={"red": standing}, retreats_moved_by="winner")
        game.send(*ATTACK, dice=[DR])
        ends.append(game.position.at["B1"])
    assert ends == ["0607", "0904"]


def test_ask_me_stops_an_express_game():
    game = Valley(standing={"blue": ["B1: ask me"]})
    game.send(*ATTACK)
    assert game.asked == ("blue", "withdrawal")


def test_an_advance_follows_standing_orders_unless_the_sheet_says_stand():
    ends = []
    for lines in ([], ["stand R1"]):
        game = Valley(standing={"red": ["infantry: advance", "R2: never advance"]})
        game.send(*ATTACK, *lines, dice=[DE])
        ends.append((game.position.at["R1"], game.position.at["R2"]))
    assert ends == [("0705", "0605"), ("0605", "0605")]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("withdraw", "then a colon"),
        ("R1: advance", "R1 is not one of your units"),
        ("army: dance", "Expected an instruction"),
        ("army: withdraw at 2-1", 'Expected "or worse"'),
        ("army: drive east", "no retreats that the enemy moves"),
    ],
)
def test_a_standing_order_that_cannot_act_is_refused(line, says):
    with pytest.raises(Unreadable) as raised:
        Valley().rules.read_standing("blue", [numbered([line])])
    assert says in reason(raised.value.faults[0], "classic")
