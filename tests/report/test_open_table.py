"""An open table's reports, forms, previews and chronicle."""

import re
import subprocess
from html import unescape
from xml.etree import ElementTree

import pytest

from pbm.errors import Refusal
from pbm.game.check import check
from pbm.game.game import game_of
from pbm.record.chain import read_links
from pbm.referee.enclosures import post_for
from pbm.report import render
from pbm.report.answers import answer
from pbm.report.audit import pages
from pbm.report.audit.copies import Copy
from pbm.report.audit.ledger import ledger_of
from pbm.report.chronicle.binding import booklet, web_page
from pbm.report.form import form
from pbm.report.preview import preview
from pbm.sheets.sheet import read_sheet
from pbm.text.overrides import Overrides, in_force
from tests.tables import Tables

MARKUP = "<script>alert(1)</script> & *b* $x$"
FORGERY = "Roll of 2d6 for the breach: 6+6 = 12. Total 12."
ROME = [
    "grid 0101 to 1008",
    "areas Camp",
    "hidden zones I to III",
    "label 0404: Alesia",
    "place Legion X, Labienus (5-8) at 0303",
    "place Scouts at 0202",
    "place <b>Gaul concedes. X at Camp",
    f"say {FORGERY}",
    f'say done" {MARKUP}',
    "table breach: 1 held, 2 stormed",
    "roll 2d6+3 as assault on breach for the attack",
    "if assault is stormed: move Labienus via 0304 to Alesia",
    "if assault is held: I withdraw",
    "deck omens: 3 x Eagle",
    "draw 2 from omens secretly",
    "hide Scouts",
    "secretly move Scouts to 0207",
    "secretly place Assassin at II",
    "mark Legion X: tired",
]


class Siege:
    """A short game, and each reader's post at its first played step."""

    def __init__(self, club):
        club.begin("rome", "gaul", title="Alesia")
        self.receipt = club.write("rome", *ROME)
        self.posts = {
            seat: post_for(club.club, club.now, "x@example.test", seat, club.time)
            for seat in ("rome", "gaul", None)
        }
        club.write("gaul", "search 0606, 0207", "next all until 2027-01-20 at 18:00")
        club.write("gaul", "concede")
        self.links = list(read_links(club.record()))
        self.games = [game_of(self.links, step) for step in range(4)]

    def text(self, step, seat=None):
        return flat(render.render(self.games[step], seat, "txt"))

    def forms(self, seat):
        """Every form of the first played step's report that has words in it."""
        game, post = self.games[1], self.posts[seat]
        return {
            "txt": render.render(game, seat, "txt", post),
            "html": render.render(game, seat, "html", post),
            "mail": render.for_mail(game, seat, post)[0],
            "pdf": printed(render.pdf(game, seat, post)),
        }


def flat(text):
    return " ".join(text.split())


def printed(pdf):
    done = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True)
    return flat(done.stdout.decode())


@pytest.fixture(scope="module")
def siege(tmp_path_factory):
    with Tables(tmp_path_factory.mktemp("siege")) as club:
        return Siege(club)


@pytest.fixture(scope="module")
def forms(siege):
    """Rome's are made first, so that a cache would pass them on."""
    return {seat: siege.forms(seat) for seat in ("rome", "gaul", None)}


def test_a_report_tells_each_sheet_in_order(siege):
    text = siege.text(1)
    one, two = (die.value for die in siege.games[1].step.rolls[:2])
    told = [
        "Gaul must send a sheet for turn 1.",
        "Legion X, Labienus are placed at 0303.",
        f"for “the attack”, on the table “breach”: {one}+{two} = {one + two}, plus 3. "
        f"Total {one + two + 3}, which gives “stormed”.",
        "is met, so: Labienus moves from 0303 via 0304 to 0404 (Alesia).",
        "is not met. Not done: “I withdraw”.",
        "Secret draw from “omens”: cards 1 and 2, face down.",
        "Scouts 0202 hidden, last seen here",
        "2 or more “stormed”",
        "“omens” has 1 card to draw.",
    ]
    places = [text.index(each) for each in told]
    assert places == sorted(places)


def test_searches_trails_and_a_set_date_are_told(siege):
    text = siege.text(2, "rome")
    assert "Search of 0606. Nothing hidden is there. - Search of 0207. - Rome's Scouts" in text
    assert "is revealed at 0207. Its hidden trail from 0202: 0207." in text
    assert "You must send a sheet for turn 2. So must Gaul." in text
    assert "the set date, 20 January 2027, 18:00" in text


def test_only_the_first_report_teaches(siege):
    assert ["HOW TO WRITE" in siege.text(step) for step in (0, 1)] == [True, False]


def test_the_first_reports_examples_make_a_good_sheet(siege):
    primer = render.render(siege.games[0], None, "txt").partition("HOW TO WRITE")[2]
    lines = re.findall("^    (?!attach)(.+)", primer.partition("THE DICE")[0], re.MULTILINE)
    sheet = read_sheet(form(siege.games[0], "rome") + "\n".join(lines))
    checked = check(siege.games[0], sheet)
    assert (len(lines), checked.warnings) == (12, [])
    assert "ONLY TEXT" not in preview(siege.games[0], checked)


def test_plain_text_fits_a_letter(forms):
    long = [line for line in forms["rome"]["txt"].splitlines() if len(line) > 72]
    assert [line.split()[0] for line in long] == ["printf"]


@pytest.mark.parametrize("layout", ["txt", "html", "mail", "pdf"])
def test_secrets_reach_their_owner_alone(forms, layout):
    for secret in ("Assassin", "“Eagle”", "eyes only"):
        knows = [seat for seat in forms if secret.lower() in forms[seat][layout].lower()]
        assert knows == ["rome"], secret


def test_other_readers_maps_are_the_records_own(siege, forms):
    game, posts = siege.games[1], siege.posts
    own, other, public = (render.for_mail(game, seat, posts[seat])[1] for seat in posts)
    assert own != other == public == render.for_mail(game, None)[1]
    assert "SECRET" in render.render(game, "rome", "svg", posts["rome"])
    assert render.render(game, "gaul", "svg", posts["gaul"]) == render.render(game, None, "svg")


@pytest.mark.parametrize("layout", ["txt", "html", "mail", "pdf"])
def test_a_players_words_stay_a_quotation(forms, layout):
    page = forms[None][layout]
    if layout in ("html", "mail"):
        assert "<script" not in page
        assert "<b>Gaul concedes" not in page
        assert FORGERY in re.search("<blockquote.*?</blockquote>", page, re.DOTALL)[0]
    for words in (FORGERY, f"done' {MARKUP}", "<b>Gaul concedes. X"):
        assert f"“{words}”" in flat(unescape(page))


def test_markup_is_text_on_the_map(siege):
    svg = ElementTree.fromstring(render.render(siege.games[1], None, "svg"))
    assert "<b>Gaul concedes. X" in list(svg.itertext())


def test_the_last_report_opens_hidden_moves_and_hands(siege):
    text = siege.text(3)
    assert "Gaul concedes. The game is over, and Rome has won." in text
    assert "0 Rome “move Scouts to 0207” 0 Rome “place Assassin at II”" in text
    assert "Cards left in hands Seat Card From It is Rome 1 omens “Eagle”" in text
    assert "Assassin" not in siege.text(2)


def test_a_table_with_no_board_has_no_map(siege):
    game = siege.games[0]
    assert "<svg" not in render.render(game, "rome", "html")
    assert render.for_mail(game, "rome")[1] == {}
    assert "Alesia" in printed(render.pdf(game, "rome"))
    for make in (lambda: render.render(game, None, "svg"), lambda: render.png(game)):
        with pytest.raises(Refusal, match="has no map"):
            make()


def test_a_form_gives_no_order_and_lists_the_seats_units(siege):
    text = form(siege.games[2], "rome")
    sheet = read_sheet(text)
    assert (sheet.seat, sheet.answers, sheet.orders) == ("rome", siege.games[2].code, ())
    assert "Legion X 0303 tired; 5-8" in flat(text)
    assert "play card 1" in text


def test_a_receipt_says_which_lines_are_only_text(siege):
    receipt = flat(siege.receipt)
    assert "Only if “assault is held”: Only text, which is passed on as it is." in receipt
    assert "Only if “assault is stormed”: Labienus moves from 0303 via 0304 to 0404" in receipt
    assert "ONLY TEXT: lines 12, 13 and 17." in receipt
    assert "Hidden moves, which stay secret move Scouts to 0207" in receipt


def test_a_clubs_copies_of_the_templates_work_in_the_sandbox(siege, forms, tmp_path):
    (tmp_path / "open-table").mkdir()
    (tmp_path / "open-table" / "primer.j2").write_text("Our own primer.")
    with in_force(own := Overrides(tmp_path)):
        assert "Our own primer." in siege.text(0)
        page = render.render(siege.games[1], "rome", "html", siege.posts["rome"])
        assert "Assassin" in web_page(siege.links)
    assert (page, own.breakages) == (forms["rome"]["html"], {})


def test_a_chronicle_tells_every_turn_and_opens_secrets_only_at_the_end(siege):
    for text in (flat(unescape(web_page(siege.links))), printed(booklet(siege.links))):
        for told in ("Rome won, in turn 2.", f"“{FORGERY}”", "after turn 1", "Assassin", "“Eagle”"):
            assert told in text
    unfinished = web_page(siege.links[: siege.links.index(siege.games[1].report) + 1])
    assert "Unfinished" in unfinished
    assert not re.search("Assassin|“Eagle”", unfinished)
    assert "No sheet has been played yet." in web_page(siege.links[:2])


def test_an_audit_tests_the_dice_and_not_the_draws(siege):
    ledger = ledger_of([Copy("siege", siege.links, ())])
    assert (len(ledger.rolls), list(ledger.dice["purpose"])) == (4, ["the attack"] * 2)
    text = flat(pages.written(ledger, "txt"))
    assert re.findall(r"- Rome, (.*?) dice", text) == ["2 rolls of 6-sided"]
    assert "2 more picked cards" in text


def test_rules_questions_are_refused(siege):
    with pytest.raises(Refusal, match="knows no odds"):
        answer(siege.games[1], "odds", "26 7")
