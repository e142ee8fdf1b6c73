"""Reports: what each format says, that every event is told, and that names stay text."""

import hashlib
import re
import shlex
from copy import deepcopy
from html import unescape
from typing import get_args
from xml.etree import ElementTree

import pytest

from pbm.errors import Refusal
from pbm.packs.loader import load_pack
from pbm.report.render import Post, render
from pbm.rules.blood_and_iron import events as ev
from pbm.sheets.faults import Fault, Line
from tests.report.campaigns import after, awaited, campaign, opening, told

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<script>alert("&")</script>'
ODDS = ev.Odds(
    hexes=("2412",),
    attackers=(ev.Fighter("JAN", "2312", 7, 7, ""), ev.Fighter("GRO", "2411", 3, 2, "15.1")),
    defenders=(ev.Fighter("WIM", "2412", 6, 6, ""),),
    attack=9,
    defence=6,
    column="1:1",
    on_attacker=ev.Effect("river", 1, "12.14"),
    on_defender=ev.Effect("town", -1, "12.10"),
)
BATTLE = ev.Engaged(1, ("2412",), ("JAN", "GRO"))
MENDED = Fault("eliminated", "11.1", {"unit": "JAN"}, "prussia", Line(7, HOSTILE), fix="stand WIN")
# Each kind of event, after any that it needs, and what the report must say of it.
TOLD = [
    ([ev.Deployed("austria", {"WIM": "2412"}, ("WIM",))], "set up 1 unit: WIM in 2412"),
    ([ev.WeatherRolled("", (6,), "heavy rain")], "die was 6, and the weather is heavy rain"),
    ([ev.Arrived("10.7", "6th Corps", ("JAN",), ("A",), "", (2,))], "2, and may enter by area A"),
    ([ev.Arrived("10.3", "", ("JAN",), (), "", (5,))], "JAN: rolled 5, and did not come"),
    ([ev.Rerouted(("JAN", "WIN"), "F")], "Rerouted to area F: JAN WIN (rule 10.3)"),
    (
        [ev.Reserved(("1st corps",), "standing")],
        "reserve: 1st Corps (by standing order; rule 16.7)",
    ),
    (
        [ev.Commanded("4th corps", "FEST", "", (6, 6), 2, 5, 10, "insubordinate")],
        "4th Corps FEST 6+6 = 12 - 2 = 10 5 / 10 insubordinate",
    ),
    ([ev.Strayed(("4th corps",), {"BRA": ("3514", "3515")}, "sheet")], "16.5): BRA to 3515"),
    ([ev.Moved("JAN", "2109", ("2209", "2309"), 3, 10)], "JAN 2109 2309 1.5 of 5 2209 2309"),
    (
        [
            ev.Shot(
                "2A1", "2109", "WIM", "2412", 4, 3, True, False, 1, "", (2,), "disrupted", "sheet"
            )
        ],
        "S1 2A1 WIM 2412 4 3* 2 +1 disrupted sheet",
    ),
    ([ev.Declared(1, ODDS)], "Attack JAN 7 + GRO 2 (3 halved, rule 15.1) = 9 Defence WIM 6"),
    (
        [BATTLE, ev.Fought(1, ODDS, "", (3, 3), "1/1", "2/0")],
        "Odds 9 to 6 is 1:1 (rule 11.5) Terrain river: +1 to the attacker's loss (rule 12.14) "
        "Terrain town: -1 to the defender's loss (rule 12.10) Dice 3+3 = 6, and the table gives "
        "1/1 (rule 11.6) Result 2/0: the attacker loses 2 points, the defender nothing",
    ),
    ([BATTLE, ev.Stood(("BIE",), "default")], "with JAN and GRO - BIE did not withdraw (by"),
    ([BATTLE, ev.Disrupted("12.4", "WIM", "sheet")], "WIM is disrupted (by the sheet; rule 12.4)"),
    ([BATTLE, ev.Eliminated("12.5", "WIM", "2412", "forced")], "2412, having nowhere to retreat"),
    (
        [BATTLE, ev.Retreated("12.7", "WIN", "2110", "2010", "sheet", False)],
        "After the battles - WIN retreats from 2110 to 2010, the default hex",
    ),
    ([BATTLE, ev.Advanced("JAN", "2312", "2412", "sheet")], "JAN advances from 2312 to 2412"),
    ([ev.Rallied("JAN", "", (3,), 4, True)], "JAN 4 or less 3 rallies"),
    (
        [ev.Caught("BEN", "3014", "", (1, 1), True, "3011", "forced")],
        "His replacement goes to 3011",
    ),
    ([ev.TookCommand("EALB")], "Archduke Albert (EALB) takes command"),
    (
        [ev.Scored("austria", 5, "1st army", "east of it", 2)],
        "1st Army has only 2 units east of it",
    ),
    ([ev.Ended("17.1", None, "points")], "The game is a draw (rule 17.1)"),
    (
        [ev.Mended(MENDED)],
        f'Prussia\'s line 7, "{HOSTILE}". JAN has been eliminated (rule 11.1). '
        "The referee played: stand WIN",
    ),
]


def said(game, format_="txt", seat=None, post=None):
    """A report's words, with its markup, map and line breaks taken out."""
    page = render(game, seat, format_, post or Post())
    if format_ == "html":
        page = re.sub(r"<(style|svg)\b.*?</\1>|</?(b|kbd|span)\b[^>]*>", "", page, flags=re.S)
        page = unescape(re.sub(r"<[^>]+>", " ", page.replace("<li>", " - ")))
    return " ".join(page.split())


def fought(games):
    return next(g for g in games if any(e["event"] == "fought" for e in g.step.events))


def labels(game):
    field = ElementTree.fromstring(render(game, None, "svg")).find(f"{SVG}g[@id='field']")
    return [text.text for text in field[-1].iter(f"{SVG}text")]


def test_the_samples_cover_every_kind_of_event():
    assert {type(e) for events, _ in TOLD for e in events} | {ev.Began} == set(get_args(ev.Event))


@pytest.mark.parametrize("format_", ["txt", "html"])
@pytest.mark.parametrize(("events", "words"), TOLD, ids=[type(e[-1]).__name__ for e, _ in TOLD])
def test_each_event_is_told(events, words, format_):
    assert words in said(told(campaign()[2], *events), format_)


@pytest.mark.parametrize("pace", ["express", "postal", "strict"])
def test_every_report_of_a_game_fits_a_letter_and_lists_its_rolls(pace):
    for game in campaign(pace=pace):
        text = render(game, "prussia", "txt")
        wide = [line for line in text.splitlines() if len(line) > 72]
        assert all(line.startswith(("    printf ", "    retreat ")) for line in wide)
        assert all(f"{die.value}  {die.label}\n" in text for die in game.step.rolls)
        battles = {e["number"] for e in game.step.events if e["event"] in ("fought", "declared")}
        assert all(f"Battle {number}: " in text for number in battles)


@pytest.mark.parametrize("format_", ["txt", "html"])
def test_each_seat_is_told_what_it_must_do(format_):
    game = campaign()[2]
    post = Post("ref@club.example", "Friday at noon", ("There is an hour's grace.",))
    mine, theirs, public = (said(game, format_, s, post) for s in ("prussia", "austria", None))
    assert "turn 4 of 8, 8:00 AM" in mine
    assert game.code in mine
    assert "You must give orders for the turn" in mine
    assert "moves and attacks. The deadline is Friday at noon." in mine
    assert "mail the result to ref@club.example." in mine
    assert mine.index("You must") < mine.index("There is an hour's grace.")
    assert "Prussia must give orders" in theirs
    assert "You need do nothing" in theirs
    assert "You " not in public
    assert "a reconstruction" in public


@pytest.mark.parametrize(
    ("post", "told_to", "absent"),
    [
        (Post("ref@club"), "Open pad.html, which came with this report. Click", "pbm pad"),
        (Post("ref@club", pad_site="pad.example"), "pad.example and open sadowa-2.turn", "pbm pad"),
        (Post("ref@club", pad=False, pad_site="pad.example"), "Go to pad.example", "pad.html"),
        (Post("ref@club", pad=False), "pbm pad sadowa.jsonl.gz --seat prussia", "came with"),
        (Post(), "pbm form sadowa.jsonl.gz --seat prussia", "came with"),
        (Post("ref@club", answering=False), "You must give orders", "sign them"),
    ],
)
def test_a_player_is_sent_to_a_pad_that_exists(post, told_to, absent):
    text = said(campaign()[2], seat="prussia", post=post)
    assert told_to in text
    assert absent not in text
    assert ("pbm sign" in text) == post.answering


def test_the_order_of_battle_gives_each_place_and_state():
    game = next(g for g in campaign() if g.sitting().table.position.disrupted)
    text, position = said(game), game.sitting().table.position
    unit = min(position.disrupted)
    assert re.search(rf"{unit}\* \S+ (\d+ )?{position.at[unit]} [^*]*?: disrupted", text)
    move = next(e for e in game.step.events if e["event"] == "moved" and e["origin"])
    now = position.at[move["unit"]]
    assert re.search(rf"{move['unit']}\*? \d+-\d+ {move['origin']} {now} ", text)


def test_only_the_first_report_gives_the_terms():
    first, second = (said(game) for game in campaign()[:2])
    assert "Pace Express." in first
    assert "Prussia 10 for holding 3014 (Lipa)" in first
    assert campaign()[0].step.chain.head in first
    assert "HOW TO WIN" not in second


@pytest.mark.parametrize("scenario", ["grand", "early-start", "austrian-offensive"])
def test_the_other_scenarios_open(scenario):
    game = opening(scenario, ["none"])
    assert "beginners' game" in said(game, "html")
    assert ("holds all the bridges" in said(game)) == (scenario != "austrian-offensive")
    assert (">Fieldwork<" in render(game, None, "svg")) == (scenario != "austrian-offensive")


def test_a_finished_game_names_its_winner_and_asks_for_nothing():
    text = said(after(campaign()[2], "concede"), seat="prussia")
    assert "Austria wins: the enemy has conceded" in text
    assert "FINAL SCORE" in text
    assert "must" not in text


def test_the_printed_command_repeats_the_first_roll():
    game = fought(campaign())
    text = render(game, None, "txt")
    _, _, hashed, _, _ = shlex.split(re.search(r"printf .*", text)[0])
    digest = hashlib.sha256(hashed.encode()).hexdigest()
    assert digest in text
    assert int(re.findall("[1-6]", digest)[-1]) == game.step.rolls[0].value


def test_the_last_seed_of_a_chain_comes_with_the_next_head():
    first = after(opening(seeds_=2))
    last = after(first)
    assert f"the seed of the step before: {first.step.seed} That chain is used up" in said(last)
    assert f"keep it: {last.step.chain.head}" in said(last)


def test_the_map_shows_every_unit_and_numbers_battles_as_the_text_does():
    game = fought(campaign())
    shown = labels(game)
    assert set(game.sitting().table.position.at) <= {each.rstrip("*") for each in shown if each}
    battles = re.findall(r"Battle (\d+): ", render(game, None, "txt"))
    assert shown[-len(battles) :] == battles


def test_a_counter_shows_the_side_that_is_up():
    game = next(g for g in campaign() if g.sitting().table.position.disrupted)
    field = game.sitting().table
    unit, shown = min(field.position.disrupted), labels(game)
    _, values, *markers = shown[shown.index(unit) :][:3]
    assert (values, markers) == (field.pack.pieces[unit].values.split("/")[1], ["D"])


def test_the_page_needs_nothing_else_and_draws_the_map_once():
    page = render(fought(campaign()), "austria", "html")
    assert "<script" not in page
    assert not re.search(r"""(src|href)=["'][^#]|url\([^#]|@import""", page)
    assert page.count('id="terrain"') == 1
    assert page.count('href="#ground"') == 1 + len(re.findall(r"Battle \d+: ", page))


def test_markup_in_a_pack_a_notice_or_an_order_stays_text():
    pack = deepcopy(load_pack("blood-and-iron"))
    pack["pack"] |= {"title": HOSTILE, "note": HOSTILE}
    pack["scenarios"]["scenarios"]["morning"]["title"] = HOSTILE
    pack["units"]["austria"]["title"] = HOSTILE
    pack["units"]["austria"]["corps"]["headquarters"]["units"]["BEN"]["name"] = HOSTILE
    pack["map"]["places"] = dict.fromkeys(pack["map"]["places"], HOSTILE)
    first = opening(pack=pack)
    caught = ev.Caught("BEN", "3014", "", (1, 1), True, "3011", "forced")
    events = [caught, ev.Mended(MENDED), BATTLE, ev.Fought(1, ODDS, "", (3, 3), "1/1", "2/0")]
    for game in (first, told(after(after(first)), *events)):
        page = render(game, awaited(game), "html", Post(HOSTILE, HOSTILE, (HOSTILE,)))
        assert "<script" not in page.lower()
        assert "&amp;lt;" not in page
        assert HOSTILE in unescape(page)
    drawn = ElementTree.fromstring(render(first, None, "svg"))
    assert HOSTILE in [text.text for text in drawn.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("seat", "format_", "way_out"), [("prusia", "txt", "prussia"), (None, "doc", "txt, html, svg")]
)
def test_an_unknown_seat_or_format_is_refused(seat, format_, way_out):
    with pytest.raises(Refusal, match=way_out):
        render(campaign()[0], seat, format_)
