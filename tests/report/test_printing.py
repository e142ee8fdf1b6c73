"""Reports as PDF: what their pages say, their size, and that names stay text."""

import hashlib
import re
import shlex
import subprocess
from copy import deepcopy
from functools import cache

import pytest
from click.testing import CliRunner

from pbm.cli.player import report
from pbm.game.check import check
from pbm.packs.loader import load_pack
from pbm.report.render import Post, pdf
from pbm.rules.blood_and_iron import events as ev
from pbm.sheets.faults import Fault, Line
from pbm.sheets.sheet import read_sheet
from tests.conftest import program
from tests.report.campaigns import EXAMPLES, after, awaited, campaign, example, opening, told

POST = Post("ref@club.example", "Friday at noon")
MARKUP = '#panic("x") $a$ *b* _c_ `d` [e] \\ <b>&amp; @f //g'


def pages(content, *options):
    command = [program("pdftotext"), *options, "-", "-"]
    text = subprocess.run(command, input=content, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


def words(*texts):
    return " ".join(" ".join(texts).split())


@cache
def heavy():
    game = example("grand-battle", 27)
    content = pdf(game, "austria", POST)
    return game, content, pages(content, "-raw")


def test_page_one_says_what_happened_the_score_and_what_to_do_by_when():
    first = words(heavy()[2][0])
    assert "Königgrätz" in first
    assert "6 battles were fought" in first
    assert "Prussia 43 Austria 28" in first
    assert "You must give orders for the turn" in first
    assert "The deadline is Friday at noon." in first


def test_a_heavy_turn_has_every_battle_unit_and_die_in_a_small_file():
    game, content, printed = heavy()
    text = words(*printed)
    for odds in (event["odds"] for event in game.step.events if event["event"] == "fought"):
        assert f"{odds['attack']} to {odds['defence']} is {odds['column']} (rule 11.5)" in text
    for unit, hex_ in game.sitting().table.position.at.items():
        assert re.search(rf"\b{unit}\*? \S+ (\d{{4}} )?{hex_} ", text), unit
    assert all(f"{die.value} {die.label}" in text for die in game.step.rolls)
    assert len(content) <= 380_000


def test_the_command_as_printed_repeats_the_first_roll():
    game, _, printed = heavy()
    command = re.search(r"printf .*?\| sha256sum", "".join(printed), re.S)[0]
    _, form, *given, _, _ = shlex.split(command.replace("\\\n", ""))
    digest = hashlib.sha256((form % tuple(given)).encode()).hexdigest()
    assert digest in words(*printed)
    assert int(re.findall("[1-6]", digest)[-1]) == game.step.rolls[0].value


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_order_form_fills_one_page_of_either_paper(paper, size):
    content = pdf(campaign()[2], "prussia", Post(paper=paper))
    [boxes] = {tuple(each.split()) for each in re.findall(rb"/MediaBox ?\[0 0 (.*?)\]", content)}
    assert tuple(round(float(each)) for each in boxes) == size
    form = words(pages(content, "-raw")[-1])
    assert form.startswith("ORDER FORM FOR PRUSSIA")
    assert all(part in form for part in ("bombard", "move", "attack", "Standing", "Signed"))


def test_a_ticked_form_can_be_typed_in_as_a_sheet():
    game = next(g for g in campaign(pace="postal") if g.sitting().decision.kind == "reply")
    form = pages(pdf(game, awaited(game)), "-raw")[-1]
    header = re.findall(r"^(?:game|seat|answers) .*", form, re.M)
    ticked = re.search(r"losses at \d{4}: hold", form)[0]
    sheet = check(game, read_sheet("\n".join([*header, ticked]))).sheet
    assert (sheet.seat, len(sheet.orders)) == (awaited(game), 1)


@pytest.mark.parametrize(
    ("seat", "post"), [("prussia", POST), (None, POST), ("austria", Post(answering=False))]
)
def test_only_a_seat_that_is_to_answer_gets_a_form(seat, post):
    assert "ORDER FORM" not in words(*pages(pdf(opening(), seat, post), "-raw"))


def test_the_same_report_is_the_same_bytes():
    assert pdf(opening(), "austria") == pdf(opening(), "austria")


def test_czech_letters_and_markup_stay_as_written():
    pack = deepcopy(load_pack("blood-and-iron"))
    pack["pack"]["note"] = f"{MARKUP}\x0b"
    pack["units"]["austria"]["corps"]["headquarters"]["units"]["BEN"]["name"] = "Čistěves"
    pack["map"]["places"] |= {"1202": "Čistěves", "4030": "<g>#[$"}
    mended = ev.Mended(Fault("eliminated", "11.1", {"unit": "JAN"}, "prussia", Line(7, MARKUP)))
    game = told(after(after(opening(pack=pack))), mended)
    printed = pages(pdf(game, "prussia", Post(MARKUP, MARKUP)), "-raw")
    # Lines may break inside the markup, and the map's letters are placed one by one.
    first, map_, *rest = ("".join(page.split()) for page in printed)
    markup = "".join(MARKUP.split())
    assert first.count(markup) == 2
    assert "Čistěves" in map_
    assert "<g>#[$" in map_
    assert f'line7,"{markup}"' in "".join(rest)
    assert "Čistěves,leader" in "".join(rest)


@pytest.mark.parametrize(("ending", "start"), [("pdf", b"%PDF"), ("PNG", b"\x89PNG")])
def test_the_command_writes_what_the_name_asks_for(tmp_path, ending, start):
    file, record = tmp_path / f"turn.{ending}", EXAMPLES / "morning-postal.jsonl.gz"
    call = [str(record), "--step", "0", "--paper", "Letter", "-o", str(file)]
    assert CliRunner().invoke(report, call).exit_code == 0
    assert file.read_bytes().startswith(start)
    assert (b"612 792]" in file.read_bytes()) == (ending == "pdf")
