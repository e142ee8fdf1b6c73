"""Forms: every decision is put, and the orders that a form offers are accepted."""

from copy import deepcopy
from functools import cache

import pytest

from pbm.errors import Refusal
from pbm.packs.loader import load_pack
from pbm.report.form import form
from pbm.report.preview import preview
from pbm.report.render import render
from pbm.sheets.sheet import read_sheet
from tests.report.campaigns import after, awaited, campaign, checked, opening, staged

# For each kind of decision, words of its question and the first word of an order that answers it.
KINDS = {
    "set-up": ("set up the army", "place"),
    "turn": ("give orders for the turn", "bombard"),
    "reply": ("declared battle", "losses"),
    "reserves": ("hold in reserve", "reserve"),
    "insubordination": ("move the insubordinate", "move"),
    "bombardment": ("name targets for the guns", "bombard"),
    "defensive fire": ("targets for defensive fire", "bombard"),
    "movement": ("give the moves", ""),
    "attacks": ("declare all", "attack"),
    "withdrawal": ("whether to withdraw", "withdraw"),
    "loss": ("loss point", "disrupt"),
    "retreat": ("out of the enemy's zone", "retreat"),
    "advance": ("whether to advance", "advance"),
    "escape": ("has been caught", "retreat"),
}


def offered(game, seat=None):
    """The public orders and the standing orders behind a form's single marks."""
    text = form(game, seat or awaited(game))
    lines = [line[2:].partition("#")[0].strip() for line in text.splitlines() if line[:2] == "# "]
    return lines[: lines.index("concede")], lines[lines.index("standing orders") :]


def rare():
    """Games that wait on decisions which a whole battle may never bring."""
    leader = {"JAN": "2109", "BEN": "2209", "PRO": "2508", "KAL": "2509"}
    return [
        after(staged("prussia movement", leader), "move JAN 2209"),
        staged("prussia combat", {"JAN": "2109", "PRO": "2110"}, retreated=["JAN"]),
        after(staged("prussia combat", {"JAN": "2109", "BIE": "2110"}), "attack 2110 with JAN"),
    ]


@cache
def asking():
    found = {}
    staffed = (game for pace in ("express", "postal", "strict") for game in campaign(pace=pace))
    for game in (*rare(), *staffed):
        if decision := game.sitting().decision:
            found.setdefault(decision.kind, []).append(game)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_each_decision_is_put_with_orders_that_answer_it(kind):
    question, verb = KINDS[kind]
    verbs = {""}
    for game in asking()[kind][:4]:
        text = form(game, awaited(game))
        assert text.isascii()
        assert question in " ".join(text.replace("##", "").split())
        assert question in " ".join(render(game, awaited(game), "txt").split())
        assert len(read_sheet(text).orders) == (kind == "set-up")
        orders, _ = offered(game)
        attacks = [line for line in orders if line.startswith("attack")]
        for line in [each for each in orders if each not in attacks][:8] or ["pass"]:
            assert "is in order" in preview(game, checked(game, line, *attacks))
        verbs.update(line.split()[0] for line in orders)
    assert verb in verbs


@pytest.mark.parametrize("scenario", ["morning", "grand", "early-start", "austrian-offensive"])
@pytest.mark.parametrize("options", [["none"], ["all"]])
def test_the_set_up_is_accepted_untouched_and_with_every_default_chosen(scenario, options):
    first = opening(scenario, options)
    for game in (first, after(first)):
        untouched, spelt_out = checked(game), checked(game, *offered(game)[0])
        assert (untouched.sheet.answers, untouched.sheet.after) == (game.code, game.report.hash)
        assert untouched.warnings == spelt_out.warnings == []
        assert untouched.branches[0].events[-1].at == spelt_out.branches[0].events[-1].at


@pytest.mark.parametrize("options", [["none"], ["all"]])
@pytest.mark.parametrize("seat", ["prussia", "austria"])
def test_the_standing_orders_on_offer_can_be_sent(seat, options):
    game = after(after(opening(options=options)))
    _, standing = offered(game, seat)
    assert len(checked(game, *standing, seat=seat).sheet.standing) == len(standing) - 1
    assert any("guns" in line for line in standing) == (options == ["all"])


def test_a_turn_lists_the_seats_own_units_and_reinforcements():
    game = next(g for g in campaign() if g.sitting().table.position.waiting)
    field, text = game.sitting().table, " ".join(form(game, "prussia").split())
    assert all(f"{unit.id} {field.hex_of(unit)} " in text for unit in field.units("prussia"))
    assert "BEN" not in text
    assert f"RA1 RA2 RA3 may enter by area D ({field.pack.gate('D')[0]}" in text


def test_the_austrian_offensive_lists_those_who_wait_and_the_limit_of_the_bridges():
    game = after(after(opening("austrian-offensive")))
    text = " ".join(form(game, "austria").replace("##", "").split())
    values = game.rules.pack.pieces["CAR"].values.split("/")[0]
    assert f"CAR ---- {values} infantry" in text.partition("Saxons")[2]
    assert "one infantry corps or two cavalry divisions" in text
    example = text.partition("like this: ")[2].partition("HEX")[0]
    assert "enters" in preview(game, checked(game, f"{example}4020"))


def test_a_seat_that_is_not_awaited_can_only_concede_or_send_standing_orders():
    game = campaign()[2]
    assert "The game is waiting for Prussia" in form(game, "Austria")
    assert offered(game, "austria")[0] == []


def test_a_name_in_a_pack_cannot_write_an_order():
    pack = deepcopy(load_pack("blood-and-iron"))
    pack["scenarios"]["scenarios"]["morning"]["title"] = "Morning\n\nconcede\rconcede"
    orders = read_sheet(form(opening(pack=pack), "austria")).orders
    assert [line.text for line in orders] == ["accept default set-up"]


def test_a_finished_game_has_no_form():
    with pytest.raises(Refusal, match="is over"):
        form(campaign()[-1], "austria")
