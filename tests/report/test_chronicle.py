import re
import subprocess
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbm.cli.chronicle import chronicle
from pbm.errors import Refusal
from pbm.game.game import steps_of
from pbm.mail.markup import text_of
from pbm.packs.loader import load_pack
from pbm.record.chain import read_links, read_record
from pbm.referee import acts, rulings
from pbm.referee.new_game import Chosen, choose_game, start_game
from pbm.referee.seating import Player
from pbm.report.blood_and_iron.chronicle import view
from pbm.report.blood_and_iron.report import view as report_view
from pbm.report.chronicle.binding import booklet, web_page
from pbm.report.chronicle.charts import chart
from pbm.report.chronicle.history import as_it_stands
from pbm.report.chronicle.repeats import shared_out
from tests.browsers import browser  # noqa: F401
from tests.conftest import program

EXAMPLES = Path(__file__).parents[2] / "examples"
STRICT = EXAMPLES / "morning-strict.jsonl.gz"
TURNS = [f"Turn {turn}: {side}" for turn in range(4, 9) for side in ("Prussia", "Austria")]


@cache
def example(name):
    return read_record(EXAMPLES / f"{name}.jsonl.gz")


def pages_of(pdf):
    text = subprocess.run(
        [program("pdftotext"), "-layout", "-", "-"], input=pdf, capture_output=True, check=True
    ).stdout.decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def both(hobby):
    """The words of the booklet and of the page."""
    links = list(read_links(hobby.record()))
    return " ".join(pages_of(booklet(links))), " ".join(text_of(web_page(links)).split())


@pytest.mark.parametrize("name", ["grand-battle", "morning-postal", "morning-strict"])
def test_every_move_and_battle_is_told_once_in_its_own_turn(name):
    games = as_it_stands(example(name))
    told = view(games)
    recorded = Counter(e["event"] for step in steps_of(example(name)) for e in step.events)
    for kind in ("moved", "shot", "fought", "eliminated"):
        assert sum(len(each.report["events"][kind]) for each in told["chapters"]) == recorded[kind]
    last = games[-1].step.status.turn
    sides = [(turn, side) for turn in range(4, last + 1) for side in ("prussia", "austria")]
    assert [(each.turn, each.side) for each in told["chapters"][1:]] == sides
    for chapter in told["chapters"]:
        pieces = chapter.report["pack"].pieces
        assert {pieces[e.unit].side for e in chapter.report["events"]["moved"]} <= {chapter.side}
        battles = [b.engaged.number for phase in chapter.report["phases"] for b in phase.battles]
        assert battles == sorted(set(battles))
    assert told["tallies"][-1].score == report_view(games[-1])["score"]


def test_the_booklet_has_all_its_parts_where_its_contents_say():
    pages = pages_of(booklet(example("morning-strict"), "letter"))
    for words in ("Königgrätz", "The Morning Battle", "Austria wins on points", "strict pace"):
        assert words in pages[0]
    assert "Prussia 12" in pages[1]
    assert "Units lost" in pages[1]
    for entry, title in (
        ("Turn 6, 10:00 AM", "Turn 6: Prussia"),
        ("Order of battle", "Order of battle"),
        ("Standing orders and proof", "Standing orders and proof"),
    ):
        number = int(re.search(rf"{entry}[ .]+(\d+)", pages[1])[1])
        assert pages[number - 1].startswith(title)
    assert [page[:15] for page in pages if page.startswith("Turn ")] == TURNS
    assert any("lost on turn 7" in page for page in pages)
    assert "cavalry: withdraw at 1:1 or worse" in pages[-1]
    assert "pbm verify lipa.jsonl.gz" in pages[-1]
    assert example("morning-strict")[-1].hash in pages[-1]


def test_a_game_that_has_not_begun(hobby):
    for text in both(hobby):
        assert "Unfinished: the game stands at turn 4" in text
        assert "No unit is on the field yet" in text


def test_standing_orders_stay_secret_until_a_concession_opens_them(hobby):
    hobby.send("austria", "pass", "standing orders", "3014: hold")
    hobby.tick()
    hobby.play(2)
    for text in both(hobby):
        assert "3014: hold" not in text
        assert "Turn 4: Prussia" in text
        assert "Turn 4: Austria" not in text
    hobby.send("prussia", "resign")
    hobby.tick()
    for text in both(hobby):
        assert "Austria wins: the enemy has conceded" in text
        assert "3014: hold" in text
        assert "Turn 4: Austria" not in text


def test_what_was_rolled_back_is_left_out_and_the_rollback_is_told(hobby):
    hobby.play(5)
    with hobby.club.transaction():
        rulings.roll_back(hobby.club, hobby.game(), 3, "A sheet went astray")
    hobby.send("austria", "pass")
    hobby.tick()
    games = as_it_stands(list(read_links(hobby.record())))
    assert [game.step.step for game in games] == [0, 1, 2, 3, 6, 7]
    _, prussian, austrian = view(games)["chapters"]
    assert prussian.report["events"]["moved"]
    assert (austrian.reports, austrian.report["events"]["moved"]) == ((7, 7), [])
    for text in both(hobby):
        assert "rolled the game back to where it stood at report 3" in text
        assert "A sheet went astray" in text


def test_names_with_markup_stay_text(hobby):
    markup = '<b>#read("x")&amp;</g>'
    pack = load_pack("blood-and-iron")
    pack = {**pack, "pack": {**pack["pack"], "title": f"Čistěves {markup}"}}
    chosen = Chosen(pack, choose_game("blood-and-iron/morning").terms)
    players = {seat: Player(f"{seat}@example.test") for seat in ("prussia", "austria")}
    game = start_game(hobby.club, "odd", chosen, players)
    with hobby.club.transaction():
        acts.pause(hobby.club, game, f"Reason {markup}")
    links = list(read_links(hobby.record("odd")))
    page = web_page(links)
    assert markup not in page
    for text in (" ".join(pages_of(booklet(links))), text_of(page)):
        assert "Čistěves" in text
        assert f"Reason {markup}" in text


@pytest.mark.parametrize("values", [[(0, 0)], [(0, 3), (7, 7)], [(-4, 0), (120, 3), (999, 998)]])
def test_a_charts_lines_lie_on_its_scale_and_its_names_apart(values):
    drawn = chart(list(map(str, range(len(values)))), [{"a": a, "b": b} for a, b in values])
    (low, foot), *_, (high, top) = drawn.rules
    for series in drawn.series:
        figures = [each["ab".index(series.side)] for each in values]
        for (_, y), figure in zip(series.spots, figures, strict=True):
            assert low <= figure <= high
            assert y == pytest.approx(foot + (top - foot) * (figure - low) / (high - low), abs=0.1)
    assert abs(drawn.series[0].label - drawn.series[1].label) > 15


def test_a_group_that_repeats_is_stored_once():
    counter = f'<g fill="red"><text>{"x" * 200}</text></g>'
    leaves, stored = shared_out([f'<g a="1">{counter}</g>', f'<p><g a="2">{counter}</g></p>'])
    assert leaves == ['<g a="1"><use href="#g0"/></g>', '<p><g a="2"><use href="#g0"/></g></p>']
    assert stored == counter.replace("<g", '<g id="g0"')


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    path = tmp_path_factory.mktemp("chronicle") / "lipa.html"
    path.write_text(html := web_page(example("morning-strict")), encoding="utf-8")
    assert html.count('id="terrain"') == 1
    assert len(html) < 900_000
    return path.as_uri()


def visible(page):
    return page.locator(".leaf:visible").evaluate_all("all => all.map(each => each.dataset.title)")


def test_the_page_steps_by_buttons_keys_slider_list_and_links(browser, address):  # noqa: F811
    page, requests, errors = browser.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", errors.append)
    page.goto(address)
    assert visible(page) == ["The set-up"]
    page.keyboard.press("ArrowLeft")
    page.click("#forward")
    assert visible(page) == ["Turn 4: Prussia"]
    page.keyboard.press("ArrowRight")
    assert visible(page) == ["Turn 4: Austria"]
    page.click("#back")
    assert visible(page) == ["Turn 4: Prussia"]
    page.select_option("#list", label="Turn 7: Austria")
    assert (visible(page), page.input_value("#slider")) == (["Turn 7: Austria"], "8")
    page.press("#slider", "ArrowRight")
    assert visible(page) == ["Turn 8: Prussia"]
    page.press("#slider", "End")
    assert visible(page) == ["The field at the end"]
    page.click("nav >> text=Turn 5,")
    page.wait_for_selector("#turn-5-prussia")
    assert (requests, errors) == ([address], [])
    page.reload()
    assert visible(page) == ["Turn 5: Prussia"]
    page.emulate_media(media="print")
    assert visible(page)[1:-1] == TURNS


def test_without_script_a_phone_shows_every_turn(browser, address):  # noqa: F811
    page = browser.new_page(java_script_enabled=False, viewport={"width": 360, "height": 700})
    page.goto(address)
    assert page.locator(".leaf:visible").count() == len(TURNS) + 2
    assert not page.is_visible("#forward")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_command_writes_both_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def pbm(*arguments):
        return CliRunner().invoke(chronicle, list(map(str, arguments)), obj=tmp_path)

    assert pbm(STRICT).output == "Wrote lipa-chronicle.pdf\nWrote lipa-chronicle.html\n"
    assert (tmp_path / "lipa-chronicle.pdf").read_bytes().startswith(b"%PDF")
    assert "Turn 8: Austria" in (tmp_path / "lipa-chronicle.html").read_text(encoding="utf-8")
    wrong = pbm(STRICT, "-o", "lipa.doc")
    assert (wrong.exit_code, "ends in .pdf or .html" in wrong.output) == (2, True)
    assert isinstance(pbm("lipa-chronicle.html").exception, Refusal)
