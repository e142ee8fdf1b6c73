import re
import subprocess
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import msgspec
import pytest

from pbm.record.entries import Act, Quote, Seal
from pbm.report import editions, rasters
from pbm.report.classic.hindsight import rewound
from pbm.report.classic.situation import events_of, situation
from pbm.report.render import Post, for_mail, pdf, render
from pbm.rules.classic import events
from pbm.rules.classic.mechanisms.settings import Mechanisms
from pbm.text import overrides
from tests.conftest import program
from tests.report.campaigns import TIME, after, altered, awaited
from tests.report.classic_games import (
    PACKS,
    campaign,
    flowing,
    loaded,
    opening,
    staged,
    told,
    with_stocks,
)

PARTS = ["I", "II", "III", "IV", "V", "VI", "VII"]
# On open ground west of Berlin.
SKIRMISH = {"A1": "1505", "A2": "1505", "AS1": "1505", "COS": "1002", "F1": "1605", "FS1": "1705"}


def text(game, seat=None):
    return render(game, seat or awaited(game), "txt")


def parts(game):
    """The sheet's parts by their numerals."""
    _, *pieces = re.split(r"== Part ([IV]+)\. ", text(game).partition("THE STATE OF PLAY")[0])
    return {numeral: flowing(part) for numeral, part in zip(pieces[::2], pieces[1::2], strict=True)}


@pytest.fixture(scope="module")
def four_steps():
    start = staged("grande-armee", "allies", SKIRMISH | {"F2": "2005"}, disrupted=["F2"])
    moved = after(start, "force march COS to 1802, halt on OP 2", "attack 1605 with A1 A2")
    replied = after(moved, "supply 1605 with FS1")
    return moved, replied, after(replied, "create supply at 3220")


def test_each_step_says_which_it_is_and_has_all_seven_parts(four_steps):
    said = ["step 1 of 4. Next is step 2, for France", "step 2 of 4. Next is step 3, for Allies"]
    said += ["steps 3 and 4 of 4. Next is step 1, for France"]
    for game, words in zip(four_steps, said, strict=True):
        assert list(parts(game)) == PARTS
        assert words in flowing(text(game)).partition("SCORE")[0]
    assert list(parts(opening("grande-armee"))) == PARTS


def test_with_no_battles_the_second_step_is_dropped():
    game = after(staged("grande-armee", "allies", SKIRMISH), "move COS to 1003")
    assert "step 2 is dropped and the sheet is complete. Next is step 1" in flowing(text(game))


def test_the_first_step_has_moves_marches_and_attacks(four_steps):
    sheet = parts(four_steps[0])
    assert "last positions: F1 in 1605; FS1 in 1705; F2* in 2005." in sheet["I"]
    assert re.search(r"halts in \d{4} on OP 2 First digit \d, and the table gives", sheet["II"])
    assert (
        "Attackers A1 6 + A2 6 = 12 Defenders F1 3 (6 x 1/2) Attacker's supply AS1" in sheet["IV"]
    )
    assert "With FS1, 12 to 6 is 2-1" in sheet["IV"]
    assert "None yet" in sheet["V"]


def test_the_last_step_has_results_new_supply_and_supply_used(four_steps):
    sheet, game = parts(four_steps[2]), four_steps[2]
    digit = game.step.rolls[0].value
    result = loaded("grande-armee")["tables"]["combat"]["rows"][str(digit)].split()[3]
    assert "Defender's supply FS1 Odds 12 to 6 is 2-1" in sheet["IV"]
    assert f"Digit {digit} on the 2-1 column Result {result}:" in sheet["V"]
    assert "is created in 3220 (Prague) (rule C8.2)" in sheet["VI"]
    assert re.search(r"During combat AS1 in \d{4}, FS1 in \d{4} \(rule C8.1\)", sheet["VII"])


def test_an_automatic_elimination_uses_its_supply_after_movement():
    start = staged("grande-armee", "allies", SKIRMISH | {"FC3": "1405"})
    sheet = parts(after(start, "overrun 1405 with A1 A2"))
    assert "12 to 2 is 6-1 (rule C4.5): an automatic victory (rule C6.2)" in sheet["III"]
    assert "After movement AS1 in 1505" in sheet["VII"]


def test_a_retreat_before_combat_stands_with_its_attack(four_steps):
    attacks = parts(after(four_steps[0], "withdraw F1 to 1705"))["IV"]
    assert "Attackers A1 A2 Retreats before combat F1" in attacks
    assert "F1 withdraws from 1605 to 1705 (by the sheet; rule C7.7)" in attacks


def by_stocks(game, *stocks):
    rolls = [
        msgspec.structs.replace(d, stock=s) for d, s in zip(game.step.rolls, stocks, strict=True)
    ]
    quotes = tuple(Quote(die.stock, 100_000 + 100 * die.value) for die in rolls)
    seal = Seal(sheets={}, orders="", revision=1, day="2026-03-02", stocks=stocks)
    game = altered(with_stocks(game, *stocks), rolls=rolls, quotes=quotes, chain=None, seed="")
    return replace(game, acts=(Act(TIME, "seal", game.step.step - 1, seal=seal),))


def test_each_roll_shows_its_stock_and_date(four_steps):
    sheet = parts(by_stocks(four_steps[0], "GE", "IBM"))
    assert re.findall(r"\(stock (\w+), 2026-03-02\)", sheet["II"]) == ["GE", "IBM"]
    assert "Stock and date to be named in step 3" in sheet["IV"]
    assert "Stock and date KO, 2026-03-02" in parts(by_stocks(four_steps[2], "KO"))["IV"]


SENTENCES = [
    (events.Trained("G1", "r", (2,), "2"), "G1 rolled 2, and can make 2 drops"),
    (events.Deployed("axis", {"G1": "0609"}, ("G1",)), "Axis set up 1 unit: G1 in 0609"),
    (events.WeatherSet("mud", "r", (5,)), "The die was 5, and the weather is mud"),
    (events.Revealed("1942", {"axis": "1708"}), "Axis: 1708 (Moscow); Russia: none"),
    (events.Due(("G1",), "0609"), "due at 0609: G1"),
    (events.Recalled(("G1", "G2"), ("G2",)), "As G2 had been eliminated, Axis can take no"),
    (events.Credited("SS", 2, 5), "SS: 2 gained, making 5"),
    (events.Replaced("G1", "0609", "SS", 1, 4), "G1 returns in 0609, for 1 from SS"),
    (events.Created("G1", "0609"), "G1 is created in 0609"),
    (events.Moved("C6.3", "G1", "0609", ("0610",), "rail"), "G1 0609 0610 rail 0610"),
    (events.Sailed("G1", "", "0807", "Baltic", True, 1, 2, "r", (6,), False), "to invade 0807"),
    (events.Embarked("G1", "0609"), "G1 puts to sea from 0609"),
    (events.Patrolled("G1", "0609", "r", (3,), "back"), "rolls 3 and turns back"),
    (events.PartisansMoved((), ("0609",)), "partisans in 0609 are driven out"),
    (events.Eliminated("C8.3", "G1", "0609", "isolation"), "G1 has no supply line"),
    (events.Disrupted("C7.8", "G1"), "G1 is disrupted"),
    (events.Recovered("G1"), "G1 recovers"),
    (events.Retreated("C5.4", "G1", "0609", ("0509",), "russia", "sheet"), "moved by Russia"),
    (events.StoodFirm("G1"), "G1 is on firm ground"),
    (events.Advanced("G1", "0609", "0610", "standing"), "G1 advances from 0609 to 0610"),
    (events.Taken("1708", "", "russia"), "1708 (Moscow) is disputed"),
    (events.Converted("axis", ("0609",)), "Axis gained the railway in 0609"),
    (events.Isolated("G1", 1), "G1 is isolated, and is lost after 1 more turn"),
    (events.Capitulated("Finland"), "Finland surrenders"),
    (events.Ended("C9.6", "axis", "objectives"), "Victory for Axis, by holding"),
]
# The tests of the sheet's parts, and of a mended order, tell these.
TOLD_ELSEWHERE = "Began Forced Overran Declared Evaded Supplied Engaged Fought Mended"


def account(*happened):
    game = told(staged("russian-campaign", "axis", {"G1": "0609"}), "movement", *happened)
    return flowing(text(game).partition("PHASE BY PHASE")[2].partition("THE STATE OF PLAY")[0])


def test_every_kind_of_event_is_told_with_its_rule():
    kinds = {type(event).__name__ for event, _ in SENTENCES} | set(TOLD_ELSEWHERE.split())
    assert kinds == {each.__name__ for each in get_args(events.Event)}
    said = account(*(event for event, _ in SENTENCES))
    for event, words in SENTENCES:
        assert re.search(r"rule (C[\d.]+)\)", said[said.index(words) :])[1] == event.rule


def test_every_cause_of_elimination_has_words_of_its_own():
    causes = [each for each in get_args(events.Cause) if each != "overrun"]
    said = account(*(events.Eliminated("C5.1", "G1", "0609", cause) for cause in causes))
    assert len(set(re.findall(r"- G1 (.*?) \(", said))) == len(causes)


def test_a_mended_order_is_told():
    game = after(staged("d-day", "allies", {"US82": "1510"}), "move US82 to 2611")
    assert 'Mended: Allies\' line 1, "move US82 to 2611"' in flowing(text(game))


def test_air_support_and_lower_odds_can_be_checked_by_hand():
    at = {"PZ24": "0711", "G1": "0711", "HQC": "0510", "R4": "0812"}
    start = staged("russian-campaign", "axis", at, weather=["clear"])
    said = flowing(text(after(start, "attack 0812 with PZ24 G1 with air support at 5-1")))
    assert "13 to 3 is 4-1 (rule C4.5), raised to 7-1 by air support from HQC (rule C7.2)" in said
    assert "lowered by choice to 5-1 (rule C7.1)" in said


def test_the_first_report_has_a_rule_for_every_mechanism():
    cited = {
        "air_support": "C7.2", "allies": "C9.5", "automatic_victory": "C6.2", "bases": "C8.5",
        "combat_supply": "C8.4", "disruption": "C7.8", "firm_ground": "C7.6",
        "forced_march": "C6.1", "limited_ports": "C6.7", "lower_odds": "C7.1",
        "movement_chart": "C6.10", "new_supply": "C8.2", "objectives": "C9.6", "paradrops": "C6.8",
        "partisans": "C9.4", "patrol": "C6.9", "ports": "C6.6", "rail_movement": "C6.3",
        "railways": "C6.4", "replacements": "C9.2", "retreat_before_combat": "C7.7",
        "sea_movement": "C6.5", "second_base": "C8.6", "separate_attacks": "C7.3",
        "single_losses": "C7.5", "supply_lines": "C8.3", "supply_units": "C8.1",
        "terrain_by_kind": "C7.4", "third_step": "C7.9", "weather": "C9.1", "withdrawals": "C9.3",
    }  # fmt: skip
    assert {*cited, "least_drops", "weather_each_impulse"} == set(Mechanisms.__struct_fields__)
    for game in map(opening, PACKS):
        said, pack = flowing(text(game)), game.rules.pack
        rules = said.partition("THE RULES OF THIS GAME")[2].partition("THE TABLES")[0]
        for mechanism, rule in cited.items():
            settings = getattr(pack.has, mechanism)
            source = f", {settings.source}" if hasattr(settings, "source") else ""
            assert (f"({rule}{source})" in rules) == bool(settings), mechanism
        assert not re.search(r"[a-z)]\.[A-Z]", rules)
        assert "practice scenario" in said
        assert f"Combat results ({pack.files.tables.combat.source})" in said


def test_the_state_of_play_has_what_no_counter_shows():
    at_sea = {"PZ8": {"at": "ports", "at_sea": True}}
    desert = staged("afrika-korps", "axis", {"PZ5": "1410"}, waiting=at_sea, isolated={"PZ5": 1})
    said = flowing(text(desert))
    assert "PZ8: at sea, to land at 0112 (Tripoli)" in said
    assert "Isolated PZ5 (1 turn left)" in said
    pools = {"German replacements": 7}
    said = flowing(text(staged("d-day", "germany", {"FJ2": "1510"}, drops={"FJ2": 2}, pools=pools)))
    assert "Replacements German replacements: 7 factors Drops left FJ2 2" in said
    steppe = staged("russian-campaign", "axis", {"G1": "0609"}, partisans=["0712"], weather=["mud"])
    assert "first impulse Weather mud (rule C9.1) Partisans 0712 (Brest)" in flowing(text(steppe))


@pytest.mark.parametrize("name", PACKS)
def test_undoing_a_step_gives_the_position_before_it(name):
    games = campaign(name)
    for before, game in pairwise(games[3:]):
        undone = rewound(situation(game)[0], events_of(game)).position
        was = situation(before)[0].position
        assert (undone.at, undone.held, undone.railways) == (was.at, was.held, was.railways)


@pytest.mark.parametrize("name", PACKS)
def test_the_map_shows_every_unit_and_the_text_keeps_its_width(name):
    game = campaign(name)[-1]
    drawing = ElementTree.fromstring(render(game, None, "svg"))
    written = {word.strip("*!") for each in drawing.itertext() for word in each.split()}
    assert situation(game)[0].position.at.keys() <= written
    assert all(len(line) <= 72 or line.startswith("    ") for line in text(game).splitlines())


def test_a_close_up_shows_the_fighters_where_they_fought(four_steps):
    (scene,) = editions.view(four_steps[2], "map")["close_ups"].values()
    shown = {unit.piece.id: pile.hex for pile in scene.piles for unit in pile.units}
    assert shown == {unit: hex_ for unit, hex_ in SKIRMISH.items() if unit != "COS"}


def test_a_packs_words_stay_text_and_an_unknown_kind_has_a_plain_frame():
    pack = deepcopy(loaded("d-day"))
    pack["pack"]["title"] = "<b>Overlord</b>"
    for counters in pack["units"]["allies"]["formations"].values():
        for counter in counters.values():
            counter |= {"name": "<script>", "kind": "<i>marines"}
    page = render(opening("d-day", pack=pack), None, "html")
    assert not re.search("<script>|<b>Overlord|<i>marines", page)
    assert "&lt;i&gt;marines" in page
    assert '<use href="#frame"' in page


def test_the_mail_is_small_and_the_pdf_ends_with_an_order_form(four_steps):
    game = four_steps[0]
    html, pictures = for_mail(game, "france")
    assert {f"cid:{name}" for name in pictures} == set(re.findall('"(cid:[^"]+)"', html))
    assert sum(map(len, pictures.values())) <= rasters.MAIL_BYTES
    document = pdf(game, "france", Post(deadline="Friday at noon"))
    assert len(document) < 300_000
    read = subprocess.run([program("pdftotext"), "-", "-"], input=document, capture_output=True)
    first, *_, last = map(flowing, read.stdout.decode().strip().split("\f"))
    assert "You must answer 1 declared battle. The deadline is Friday at noon" in first
    assert "supply 1605 with FS1" in last


def test_the_templates_run_in_a_clubs_sandbox(tmp_path, four_steps):
    (tmp_path / "classic").mkdir()
    (tmp_path / "classic" / "order-of-battle.j2").write_text("Our own roster", encoding="utf-8")
    with overrides.in_force(club := overrides.Overrides(tmp_path)):
        pages = [text(game) for game in (*map(opening, PACKS), four_steps[0])]
        pages.append(render(four_steps[2], None, "html"))
    assert not club.breakages
    assert all("Our own roster" in page for page in pages)
