"""Standing orders: what they answer, which of them applies, and how they are changed."""

import pytest

from pbm.game.table_top import numbered
from pbm.sheets.faults import Unreadable, explain
from tests.game.skirmish import BOOK, Skirmish, codes, rules_for

ATTACK = "attack 3828 with JAN"
DUEL = "JAN 3728 BRA 3828"


def in_force(*sheets):
    standing = rules_for().read_standing("austria", [numbered(each) for each in sheets])
    return [(order.subject, order.topic, order.action) for order in standing.orders]


@pytest.mark.parametrize(
    ("order", "targets"),
    [
        ("guns: fire at the weakest steady infantry", ["BUD"]),
        ("guns: fire at the strongest infantry", ["WIN"]),
        ("guns: fire at the weakest unit", ["GOL"]),
        ("4B1: fire at disrupted infantry", ["JAN"]),
        ("4th corps: fire at cavalry", ["GOL"]),
        ("4B1: fire at JAN", ["JAN"]),
        ("3828: fire at 3629", ["GOL"]),
        ("guns: fire at artillery, else fire at cavalry", ["GOL"]),
        ("guns: fire at artillery, else hold fire", []),
        ("guns: hold fire", []),
    ],
)
def test_defensive_fire(order, targets):
    units = "BUD 3627 WIN 3628 JAN 3628 GOL 3629 4B1 3828"
    game = Skirmish(units, disrupted="JAN", austria=[order])
    assert game.force().told("shot", "target", "source") == [(t, "standing") for t in targets]


def test_fire_at_the_nearest_passes_over_units_that_do_not_fit():
    orders = ["guns: fire at the nearest steady infantry"]
    game = Skirmish("GOL 3728 WIN 3727 JAN 3628 4B1 3828", austria=orders)
    assert game.send("attack 3828 with GOL WIN").told("shot", "target") == [("WIN",)]


@pytest.mark.parametrize(
    ("order", "withdraws"),
    [
        ("cavalry: withdraw", True),
        ("cavalry: withdraw at 2:1 or worse", True),
        ("cavalry: withdraw if the odds are 3-1 or worse", True),
        ("cavalry: withdraw at 4:1 or worse", False),
        ("cavalry: never withdraw", False),
        ("3828: hold", False),
    ],
)
def test_withdrawal_at_three_to_one(order, withdraws):
    game = Skirmish("JAN 3728 APP 3828", austria=[order]).send(ATTACK)
    assert game.told("retreated" if withdraws else "stood", "source") == [("standing",)]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("", True),
        ("at 1:2 or worse", True),
        ("at 1:1 or worse", False),
        ("at 1:1 or better", True),
        ("if the loss is 1", True),
        ("if the loss is 2 or more", False),
        ("when the loss is 2 or less", True),
        ("if steady", True),
        ("if disrupted", False),
        ("if a unit would be lost", False),
        ("when defending", True),
        ("when attacking", False),
        ("if steady and the loss is 1", True),
        ("if steady and at 3:1 or worse", False),
    ],
)
def test_conditions_on_a_steady_defender_with_one_loss_point_at_one_to_two(condition, holds):
    game = Skirmish(DUEL, result="-/1", austria=[f"army: retreat {condition}"]).send(ATTACK)
    assert bool(game.told("retreated")) == holds


def test_worse_odds_are_lower_for_an_attacker():
    game = Skirmish(DUEL, result="1/-", prussia=["army: retreat at 1:1 or worse"]).send(ATTACK)
    assert game.told("retreated", "unit", "source") == [("JAN", "standing")]


def test_hold_is_to_the_last():
    game = Skirmish(DUEL, result="-/2", austria=["3828: hold"]).send(ATTACK)
    assert game.told("eliminated", "unit", "source") == [("BRA", "standing")]


@pytest.mark.parametrize(
    ("order", "victim"),
    [
        ("army: disrupt the strongest", "KIR"),
        ("army: disrupt the weakest", "PRO"),
        ("KIR: disrupt first", "KIR"),
        ("PRO: disrupt last", "KIR"),
    ],
)
def test_who_takes_the_loss(order, victim):
    game = Skirmish("JAN 3728 KIR 3828 PRO 3828", result="-/1", austria=[order]).send(ATTACK)
    assert game.told("disrupted", "unit", "source") == [(victim, "standing")]


@pytest.mark.parametrize(
    ("way", "end"),
    [
        ("north", "3827"),
        ("to the south", "3928"),
        ("to 3829 or 3927", "3927"),
        ("toward 4030", "3928"),
    ],
)
def test_where_to_retreat(way, end):
    game = Skirmish(DUEL, result="-/2", austria=[f"BRA: retreat {way}"]).send(ATTACK)
    assert game.at["BRA"] == end


def test_a_way_back_for_one_unit_is_not_given_to_its_neighbour():
    units, orders = "JAN 3728 BRA 3828 FLE 3828", ["army: retreat", "FLE: retreat north"]
    game = Skirmish(units, result="-/1", austria=orders).send(ATTACK)
    assert (game.at["BRA"][:2], game.at["FLE"]) == ("39", "3827")


def test_advance_and_the_sheets_own_line_that_overrules_it():
    for lines, end in (([], "3828"), (["stand JAN"], "3728")):
        game = Skirmish(DUEL, result="-/2", prussia=["infantry: advance if steady"])
        assert game.send(ATTACK, *lines).at["JAN"] == end


@pytest.mark.parametrize("narrowest", range(4))
def test_the_most_specific_order_wins_wherever_it_is_written(narrowest):
    wider, *_ = subjects = ["BRA", "3828", "4th corps", "infantry", "army"][narrowest:]
    orders = [f"{each}: {'retreat' if each == wider else 'hold'}" for each in subjects]
    for written in (orders, orders[::-1]):
        assert Skirmish(DUEL, result="-/1", austria=written).send(ATTACK).told("retreated")


def test_an_order_with_a_condition_comes_before_one_without():
    game = Skirmish(DUEL, result="-/1", austria=["BRA: hold", "BRA: retreat if steady"])
    assert game.send(ATTACK).told("retreated", "unit") == [("BRA",)]


def test_a_later_sheet_replaces_only_the_same_subject_and_topic():
    first = ["BRA: retreat, advance", "army: retreat"]
    assert in_force(first, ["BRA: never retreat"]) == [
        ("BRA", "advance", "advance"),
        ("army", "losses", "retreat"),
        ("BRA", "losses", "hold"),
    ]


def test_cancelling():
    first = ["BRA, 3014: retreat", "reserve 1st corps"]
    assert [subject for subject, *_ in in_force(first, ["BRA: cancel"])] == ["3014", "reserves"]
    assert in_force(first, ["cancel all", "FLE: advance"]) == [("FLE", "advance", "advance")]


def test_cancelling_reaches_the_lines_above_it_on_the_same_sheet():
    assert in_force(["BRA: retreat", "FLE: retreat", "BRA: cancel", "BRA: advance"]) == [
        ("FLE", "losses", "retreat"),
        ("BRA", "advance", "advance"),
    ]
    assert in_force(["BRA: retreat", "cancel all"]) == []


@pytest.mark.parametrize("order", ["4th corps: ask me", "BRA: ask me about retreats"])
def test_ask_me_stops_the_step_for_that_fight(order):
    game = Skirmish(DUEL, result="-/2", austria=[order]).send(ATTACK)
    assert game.asked == ("austria", "loss")
    assert game.send("retreat BRA to 3827").told("retreated", "to", "source") == [("3827", "sheet")]
    assert game.asked == ("austria", "turn")


def test_ask_me_leaves_other_fights_and_other_topics_alone():
    game = Skirmish(DUEL, result="-/2", austria=["10th corps: ask me", "BRA: ask me about fire"])
    assert game.send(ATTACK).asked == ("austria", "turn")


def test_a_player_who_is_asked_and_passes_gets_the_default():
    game = Skirmish(DUEL, result="-/1", austria=["BRA: ask me"]).send(ATTACK)
    assert codes(game.check().warnings) == [(None, "unanswered")]
    assert game.send("pass").told("disrupted", "unit", "source") == [("BRA", "default")]


def test_passing_on_one_guns_fire_does_not_silence_the_rest():
    orders = ["4B1: ask me", "guns: fire at will"]
    game = Skirmish("JAN 3628 4B1 3828 4B2 3828", austria=orders).send("pass")
    assert game.asked == ("austria", "defensive fire")
    assert ("4B2", "standing") in game.send("pass").told("shot", "gun", "source")


def test_reserves_take_the_first_corps_that_may_be_in_reserve():
    units, order = "JAN 3628 BRA 3828 LEI 4010 HER 4110 KIR 4210", "reserve IV corps, I corps, "
    game = Skirmish(
        units, options="command", side="austria", austria=[f"{order}6th corps, 3rd corps"]
    )
    assert game.told("reserved", "corps", "source") == [(["1st corps", "6th corps"], "standing")]


@pytest.mark.parametrize(
    ("order", "asked", "moved"),
    [("staff", "turn", True), ("toward 3826", "turn", True), ("stay", "turn", False),
     ("ask me", "insubordination", False)],
)  # fmt: skip
def test_insubordinate_corps(order, asked, moved):
    game = Skirmish(
        "JAN 2010 BRA 3828 FEST 3828",
        options="command",
        side="austria",
        dice={"command": 6},
        prussia=[f"insubordinate corps: {order}"],
    )
    assert game.asked[1] == asked
    assert (game.send("pass").at["BRA"] != "3828") == moved


def test_every_bad_line_is_refused_at_once():
    lines = [
        "JAN: hold",
        "guard corps: hold",
        "BRA hold",
        "BRA: dig in",
        "cavalry: withdraw at 2:1",
        "cavalry: withdraw if it rains",
        "insubordinate corps: staff",
        "reserve BRA",
        "3014: hold",
        "9999: hold",
    ]
    with pytest.raises(Unreadable) as raised:
        in_force(lines)
    assert codes(raised.value.faults) == [
        (1, "standing-not-yours"),
        (2, "standing-not-yours"),
        (3, "standing-needs-colon"),
        (4, "expected"),
        (5, "expected"),
        (6, "expected"),
        (7, "no-insubordination"),
        (8, "no-corps"),
        (10, "no-such-hex"),
    ]


@pytest.mark.parametrize("pace", ["express", "postal", "strict"])
@pytest.mark.parametrize(
    ("line", "way", "end", "source"),
    [
        ("losses at 3828: retreat", "retreat to 3729 or 3628", "3628", "standing"),
        ("retreat JAN", "retreat to 3629 if attacking and the loss is 1", "3629", "standing"),
        ("losses at 3828: retreat JAN to 3629", "retreat to 3628", "3629", "sheet"),
    ],
)
def test_the_way_back_fills_in_a_retreat_that_names_no_hex(pace, line, way, end, source):
    game = Skirmish("JAN 3728 BRA 3828 FLE 3829", pace=pace, result="1/-", prussia=[f"JAN: {way}"])
    game.send("attack 3828 3829 with JAN", line)
    if pace == "postal":
        game.send("pass")
    assert game.told("retreated", "to", "source") == [(end, source)]
    assert len(game.outcome.consulted) == (source == "standing")


def test_the_way_back_fills_in_a_withdrawal_and_the_gun_follows_its_escort():
    game = Skirmish("JAN 3728 APP 3828 CB1 3828", pace="postal", austria=["APP: retreat north"])
    game.send(ATTACK).send("hold fire", "withdraw APP CB1")
    assert (game.at["APP"], game.at["CB1"]) == ("3827", "3827")


def test_a_sheet_that_says_to_retreat_is_not_asked_where():
    game = Skirmish(DUEL, pace="strict", result="1/-", prussia=["JAN: ask me"])
    game.send(ATTACK, "losses at 3828: retreat")
    assert game.told("retreated", "source", "chosen") == [("sheet", False)]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("guns: fire at BRA", "no-target"),
        ("BRA: fire at JAN", "no-guns"),
        ("guns, infantry: hold fire", "no-guns"),
        ("infantry: withdraw", "no-cavalry"),
        ("BRA: never withdraw", "no-cavalry"),
        ("guns: fire at will at 2:1 or worse", "not-in-fire"),
        ("guns: hold fire if the loss is 2", "not-in-fire"),
        ("cavalry: withdraw if the loss is 2 or more", "not-in-withdrawal"),
        ("army: retreat if the loss is 7 or more", "no-such-loss"),
        ("army: retreat if the loss is 0", "no-such-loss"),
        ("cavalry: withdraw at 7:1 or worse", "no-such-odds"),
        ("army: retreat at 1:6 or worse", "no-such-odds"),
        ("south army: hold", "never-appears"),
        ("reserve 5th corps", "never-appears"),
        ("guns: fire at FRA", "never-appears"),
        ("BRA: hold, retreat", "contradiction"),
        ("BRA: retreat north, retreat south", "contradiction"),
        ("guns: hold fire, else fire at JAN", "contradiction"),
    ],
)
def test_an_order_that_could_never_act_is_refused(line, code):
    with pytest.raises(Unreadable) as raised:
        in_force([line])
    assert codes(raised.value.faults) == [(1, code)]
    assert explain(raised.value.faults[0], BOOK).startswith(f"line 1: {line}\n  ")


def test_a_contradiction_names_the_line_that_it_contradicts():
    with pytest.raises(Unreadable) as raised:
        in_force(["BRA: hold", "FLE: retreat", "BRA: retreat"])
    assert "because line 1 always" in explain(raised.value.faults[0], BOOK)


@pytest.mark.parametrize(
    "lines",
    [
        ["BRA: hold", "BRA: never retreat"],
        ["BRA: hold", "BRA: cancel", "BRA: retreat"],
        ["3014: fire at JAN", "3014: hold fire", "3014: withdraw at 6:1 or worse"],
        ["army: retreat if the loss is 6"],
    ],
)
def test_orders_near_those_limits_stand(lines):
    assert in_force(lines)


def test_the_south_army_takes_orders_in_a_game_that_has_it():
    rules = rules_for(options="all south-army")
    assert rules.read_standing("austria", [numbered(["south army, EALB: retreat south"])]).orders
