"""Moves `toward` a hex: by way of others, out of enemy zones, and onto the map."""

import pytest

from pbm.game.play import open_game, play_step
from pbm.game.rehearsal import rehearse
from pbm.game.table_top import numbered
from pbm.record.entries import Die
from pbm.rules.blood_and_iron.events import Moved
from pbm.sheets.faults import reason
from tests.game.skirmish import BOOK, Skirmish, codes, rules_for

# The ways back for JAN are 3628, 3629 and 3729.
PINNED = "JAN 3728 BRA 3828"


def first_turn(scenario, *lines):
    """The rehearsal of a scenario's first sheet after the set-up."""
    rules = rules_for(scenario, "artillery stacking")
    outcome = open_game(rules)
    while "set-up" in outcome.status.phase:
        sheets = {outcome.waiting_for[0]: []}
        outcome = play_step(rules, outcome.saved, sheets, lambda *_: None, lambda *d: Die(*d, 1))
    rehearsal = rehearse(rules, outcome.saved, outcome.waiting_for[0], numbered(lines))
    assert rehearsal.errors == []
    return rehearsal


def paths(rehearsal):
    return {e.unit: e.path for e in rehearsal.branches[0].events if isinstance(e, Moved)}


def waiting(rehearsal):
    return {each.code: each.facts["units"] for each in rehearsal.warnings if "units" in each.facts}


def test_a_unit_goes_on_toward_its_goal_with_what_is_left_after_the_hex_on_the_way():
    game = Skirmish("JAN 3727 BRA 2010").send("move JAN via 3729 toward 4429")
    ((path, spent, allowance),) = game.told("moved", "path", "spent", "allowance")
    assert (path[:2], path[-1][:2], spent) == (["3728", "3729"], "40", allowance)


def test_a_unit_that_cannot_pass_the_hex_this_turn_goes_toward_it():
    by_way_of, straight = (
        Skirmish("JAN 3728 BRA 2010").send(f"move JAN {route}").at["JAN"]
        for route in ("via 3028 toward 4429", "toward 3028")
    )
    assert by_way_of == straight != "3728"


def test_a_hex_on_the_way_does_not_lead_into_contact():
    assert Skirmish("JAN 3528 BRA 3828").check("move JAN via 3728 toward 3730").errors == []


@pytest.mark.parametrize("bridge", ["4725", "4730"])
def test_a_corps_crosses_by_the_bridge_that_it_is_given(bridge):
    entered = paths(first_turn("austrian-offensive", f"enter saxons via {bridge} toward 4020"))
    assert {path[0] for path in entered.values()} == {bridge}
    assert max(map(len, entered.values())) > 1


def test_a_corps_whose_bridge_is_taken_waits_and_check_says_so():
    lines = [f"enter {corps} via 4730 toward 4020" for corps in ("saxons", "1st corps")]
    rehearsal = first_turn("austrian-offensive", *lines)
    (shut_out,) = (each for each in rehearsal.warnings if each.line and each.line.number == 2)
    assert "no room to cross, and will wait: 1st corps" in reason(shut_out, BOOK)
    assert "1st corps" not in waiting(rehearsal)["left-waiting"]
    assert "3rd corps" in waiting(rehearsal)["left-waiting"]


def test_check_names_the_guns_that_a_divisions_line_leaves_waiting():
    line = "enter 16th division toward 1324"
    assert waiting(first_turn("grand", line)) == {"left-waiting": "EA2"}
    assert waiting(first_turn("grand", line, "reroute EA2 to F")) == {}


def test_a_formation_takes_its_unit_marked_r_out_of_the_enemy_zone_first():
    game = Skirmish(f"{PINNED} WIN 3528 BUD 3529", retreated="JAN")
    game.send("move 2nd corps toward 3828")
    assert game.told("moved", "unit")[0] == ("JAN",)
    assert (game.told("retreated"), game.position.retreated) == ([], set())


@pytest.mark.parametrize("pace", ["express", "strict"])
def test_check_warns_when_friends_take_the_last_way_back(pace):
    game = Skirmish(f"{PINNED} GOR 3628 SWA 3629 SIM 3730", retreated="JAN", pace=pace)
    assert game.check("move SIM 3630").warnings == []
    (warning,) = game.check("move SIM 3729").warnings
    assert (warning.code, warning.facts["unit"]) == ("trapped-by-friends", "JAN")
    assert set(warning.facts["friends"].split()) == {"GOR", "SWA", "SIM"}
    assert "will be eliminated" in reason(warning, BOOK)


def test_check_warns_when_the_enemy_leaves_no_way_back():
    game = Skirmish(f"{PINNED} FLE 3629", retreated="JAN")
    assert codes(game.check().warnings) == [(None, "trapped")]
