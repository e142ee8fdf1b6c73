import re

import pytest

from pbm.report import editions
from pbm.report.form import form
from pbm.report.preview import preview
from pbm.report.render import render
from pbm.sheets.faults import BadSheet
from pbm.sheets.sheet import read_sheet
from tests.report.campaigns import after, awaited, checked
from tests.report.classic_games import PACKS, campaign, flowing, opening, staged, with_stocks
from tests.report.test_classic_report import SKIRMISH


def offered(game):
    """The form's orders to choose from, and its standing orders."""
    public, _, secret = form(game, awaited(game)).partition("# standing orders\n")
    return (re.findall("^# (.*)", part, re.MULTILINE) for part in (public, secret))


def previewed(game, *lines):
    return flowing(preview(game, checked(game, *lines)))


def asked(kind):
    """A game that waits on a decision of this kind."""
    if kind in ("ready", "set-up"):
        return opening("d-day" if kind == "ready" else "russian-campaign")
    if kind == "loss":
        # Odds below the table need no die.
        at = {"BOL": "1410", "PAV": "1410"} | dict.fromkeys(("AU20", "AU26", "IN4"), "1411")
        at |= dict.fromkeys(("AR22", "HD51", "NZ2"), "1510") | dict.fromkeys(("AR4", "TK1"), "1310")
        game = staged("afrika-korps", "axis", at, "strict")
        return after(after(game), "attack 1310 1411 1510 with BOL PAV")
    postal = kind in ("turn", "reply", "third step")
    course = {
        "turn" if postal else "attacks": ["attack 1605 with A1 A2"],
        "withdrawal": ["withdraw F1" if kind == "advance" else "stand F1"],
    }
    game = staged("grande-armee", "allies", SKIRMISH, "postal" if postal else "strict")
    while (now := game.sitting().decision.kind) != kind:
        game = after(game, *course.get(now, []))
    return game


TASKS = {
    "ready": "send a sheet with no orders",
    "set-up": "set up the army",
    "turn": "give the moves and attacks for the turn",
    "attacks": "declare all the attacks",
    "reply": "answer 1 declared battle",
    "third step": "give the last orders",
    "withdrawal": "say whether F1 will retreat before combat from 1605",
    "supply": "say whether FS1 will supply the defence of 1605",
    "loss": "choose whether BOL or PAV is lost",
    "retreat": "move ",
    "advance": "say whether to advance into 1605",
    "new supply": "say where to create new supply",
}


@pytest.mark.parametrize("kind", TASKS)
def test_each_decision_is_explained_and_its_offers_are_accepted(kind):
    game = asked(kind)
    assert game.sitting().decision.kind == kind
    assert f"You must {TASKS[kind]}" in flowing(render(game, awaited(game), "txt"))
    orders, standing = offered(game)
    sealing = [line for line in orders if line.startswith("seal")][::3]
    for line in (each for each in orders[:12] if each != "concede"):
        assert "is in order" in previewed(game, line, *sealing)
    assert checked(game, *sealing, "standing orders", *standing).sheet.standing


@pytest.mark.parametrize("name", PACKS)
def test_the_examples_fit_the_position(name):
    """Only the compulsory attacks, which the form lists apart, may be missing."""
    for game in campaign(name)[-2:]:
        examples = dict(editions.view(game, "form", awaited(game))["examples"])
        first = {"attack": [examples.pop("close")]} if "close" in examples else {}
        for verb, line in examples.items():
            try:
                assert checked(game, *first.get(verb, []), line).branches
            except BadSheet as bad:
                assert {fault.rule for fault in bad.faults} == {"C4.4"}, line


def test_a_form_shows_only_its_games_orders_and_gives_none():
    napoleonic, normandy = asked("turn"), staged("d-day", "germany", {"FJ2": "2606"})
    verbs = [
        set(re.findall("^##   ([a-z]+) ", form(game, awaited(game)), re.MULTILINE))
        for game in (napoleonic, normandy)
    ]
    assert verbs[0] - verbs[1] == {"force", "create"}
    assert verbs[1] - verbs[0] == {"rail", "drop", "replace"}
    assert not read_sheet(form(napoleonic, "allies")).orders
    assert "The game is waiting for Allies" in form(napoleonic, "france")


def test_a_set_up_offers_each_objective_once():
    orders, _ = offered(opening("russian-campaign"))
    sealing = [line for line in orders if line.startswith("seal objective-1942: ")]
    assert [line.split()[-1] for line in sealing] == ["Kiev", "Smolensk", "Dnepropetrovsk"]


def test_the_compulsory_attacks_are_offered():
    game = staged("russian-campaign", "axis", {"PZ24": "0711", "R4": "0812"})
    assert "attack 0812 with PZ24" in next(offered(game))


def test_a_preview_gives_the_chances_of_a_forced_march():
    game = asked("turn")
    assert "74% arrives 12% arrives disrupted 10% stops" in previewed(
        game, "force march COS to 1802"
    )
    halting = previewed(game, "force march COS to 1802, halt on any OP")
    assert "60% arrives 30% halts 10% stops" in halting


def test_a_preview_gives_the_odds_with_and_without_the_defenders_supply():
    supplied, unsupplied = previewed(asked("turn"), "attack 1605 with A1 A2").split(
        "If FS1 is saved"
    )
    assert "12 to 6 is 2-1 (rule C4.5) 10% DE: defender eliminated" in supplied
    assert "12 to 3 is 4-1 (rule C4.5) 40% DE: defender eliminated" in unsupplied


def test_a_preview_counts_the_stocks_in_their_order():
    game = with_stocks(asked("turn"), "GE", "IBM", "KO")
    said = previewed(game, "stocks KO", "force march COS to 1802", "attack 1605 with A1 A2")
    assert "2 stocks, in this order 1 KO forced march 1 (COS) 2 GE forced march 1 (COS)" in said
    assert "they will take 1 stock, to be named in step 3" in said
    third = with_stocks(asked("third step"), "GE", "IBM")
    assert "1 stock, in this order 1 GE battle 1, at 1605" in previewed(third)
