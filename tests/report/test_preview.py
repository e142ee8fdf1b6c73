"""Previews: shots, moves and battles with their chances, the other branches, and warnings."""

import re
import subprocess
import sys
from functools import cache

from pbm.report.preview import preview
from tests.report.campaigns import after, checked, opening

SHOT = "bombard PRO with 2A1"


@cache
def first_turn():
    return after(after(opening(options=["artillery"]), "place PRO at 2509"))


def shown(*lines, game=None):
    game = game or first_turn()
    text = preview(game, checked(game, *lines))
    assert max(map(len, text.splitlines())) <= 72
    return " ".join(text.split())


def test_a_turn_shows_each_shot_move_and_battle():
    text = shown(SHOT, "move JAN 2209 2309 2409", "attack 2509 with JAN")
    assert "2A1 PRO 2509 4 3 in 6" in text
    assert re.search(r"JAN 2109 [\d.]+ of 5 2209 2309 2409", text)
    assert "Battle 1 at 2509 (Sadowa) Attack JAN 7 Defence PRO" in text
    assert "town: -1 to the defender's loss (rule 12.10)" in text
    assert 98 <= sum(map(int, re.findall(r"(\d+)% attacker loses", text))) <= 102


def test_a_condition_shows_what_a_hit_would_change_and_says_it_once():
    text = shown(SHOT, "move JAN 2209 if PRO is disrupted", "move WIN 2110 if PRO is steady")
    usual, lucky = text.split("If PRO is hit:")
    assert "WIN 2010" in usual
    assert "JAN" not in usual
    assert "JAN 2109" in lucky
    assert "Not moving: WIN." in lucky
    assert " is hit" not in lucky


def test_an_order_that_only_some_rolls_permit_says_what_the_referee_will_do():
    text = shown(SHOT, "move JAN 2209 2309 2409 if PRO is disrupted")
    assert "JAN must attack" in text
    assert "If it comes to that, the referee will play: attack 2509 with JAN" in text
    assert "Try:" not in text


def test_a_costly_order_is_warned_of():
    text = shown("move SIM 1907")
    assert "gives Austria 5 victory points" in text
    assert "depends on the dice" not in text


def test_a_set_up_shows_the_units_placed():
    text = shown("place PRO at 2610", game=opening())
    assert "PRO sets up in 2610." in text
    assert "The default set-up places" in text


def test_sheets_without_moves_say_what_they_do():
    assert "It makes no shot, move or attack." in shown("pass")
    assert "It concedes the game." in shown("concede")
    assert shown("standing orders", "JAN: hold").endswith("which stay secret JAN: hold")


def test_a_preview_does_not_load_the_map():
    program = (
        "import sys, pbm.report.preview, pbm.report.blood_and_iron.preview;"
        "sys.exit('pbm.report.terrain' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
