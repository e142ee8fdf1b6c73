"""A report's mail: what it carries, who may see what in it, and what happens if it comes back."""

import gzip
import json
import re
import subprocess
from base64 import b64decode
from email import message_from_bytes, policy

import pytest

from pbm.game.signed import sign_sheet
from pbm.mail import markup
from pbm.mail.reading import read_mail
from pbm.referee import seating, tray
from pbm.referee.seating import Player
from pbm.referee.tick import tick
from pbm.report import render
from pbm.signing import keys
from pbm.timing.timing import timing_from
from tests.clubs import (
    AUSTRIA,
    PRUSSIA,
    STRANGER,
    Hobbyists,
    a_mail,
    code_in,
    files_of,
    text_of,
    to,
)
from tests.conftest import program
from tests.mocks import configure

EVERYTHING = ("pictures", "pdf", "pad")
SITE = "https://club.example/pad.html"
SECRETS = {"austria": "4215: retreat toward 4816", "prussia": "2210: retreat toward 1308"}
# Gzip's first bytes, as base64 spells them.
_PACKED = re.compile(rb"H4sI[\w+/=]+")


def printed(pdf, *options):
    command = [program("pdftotext"), *options, "-", "-"]
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())


def html_of(letter):
    return letter.get_body("html").get_content()


def turn_in(pad):
    return gzip.decompress(b64decode(_PACKED.search(pad)[0]))


def legible(letter):
    """All that can be read in each part, by its name, once it is unpacked."""
    found = {}
    for part in (each for each in letter.walk() if not each.is_multipart()):
        name, data = part.get_filename() or part.get_content_type(), part.get_payload(decode=True)
        if name.endswith((".gz", ".turn")):
            data = gzip.decompress(data)
        elif name == "pad.html":
            data += turn_in(data)
        elif name.endswith(".pdf"):
            data += printed(data).encode()
        found[name] = " ".join(data.decode(errors="replace").split())
    return found


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Both seats have standing orders, and report 2, which asks Prussia to move, has gone out."""
    with Hobbyists(tmp_path_factory.mktemp("mail")) as people:
        people.start(timing=timing_from({"deadline": "7 days"}, "UTC"))
        people.mail(STRANGER, code_in(people.mail(STRANGER, "observe sadowa")[0]))
        people.mail(PRUSSIA, "zone Asia/Tokyo")
        people.mail(AUSTRIA, "zone America/Chicago")
        for seat in ("austria", "prussia"):
            people.post()
            people.set(enclose=EVERYTHING if seat == "prussia" else ())
            people.send(seat, "pass", "standing orders", SECRETS[seat])
            people.tick()
        people.reports = {each["To"]: each for each in people.post() if each.get_body("html")}
        people.set(enclose=())
        yield people


def test_a_report_is_text_and_html_with_pictures_and_five_files(table):
    letter = table.reports[PRUSSIA]
    assert list(files_of(letter)) == [
        "sadowa-2.pdf",
        "pad.html",
        "sadowa-2.turn",
        "orders.txt",
        "sadowa.jsonl.gz",
    ]
    text, related = next(letter.iter_parts()).iter_parts()
    page, *pictures = related.iter_parts()
    assert (text.get_content_type(), page.get_content_type()) == ("text/plain", "text/html")
    assert len(pictures) >= 3
    assert {f"<{cid}>" for cid in re.findall('src="cid:([^"]+)', page.get_content())} == {
        each["Content-ID"] for each in pictures
    }
    for each in pictures:
        assert each.get_content_disposition() == "inline"
        assert each.get_content().startswith(b"\x89PNG")
    turn = gzip.decompress(files_of(letter)["sadowa-2.turn"])
    assert turn == turn_in(files_of(letter)["pad.html"])
    assert (json.loads(turn)["seat"], json.loads(turn)["answers"]) == ("prussia", table.game().code)


@pytest.mark.parametrize(
    ("reader", "zone"), [(PRUSSIA, "Tokyo"), (AUSTRIA, "Chicago"), (STRANGER, "UTC")]
)
def test_every_form_opens_with_the_deadline_in_its_readers_zone(table, reader, zone):
    letter = table.reports[reader]
    files = files_of(letter)
    deadline = re.search(r"The deadline is (.*?)\.(?: |$)", text_of(letter))[1]
    assert zone in deadline
    assert {"Tokyo": "17:00", "Chicago": "02:00", "UTC": "08:00"}[zone] in deadline
    assert deadline in text_of(letter).partition("ORDER OF BATTLE")[0][:2000]
    assert deadline in " ".join(markup.text_of(html_of(letter).partition("<img")[0]).split())
    assert deadline in printed(files["sadowa-2.pdf"], "-l", "1")
    if reader != STRANGER:
        assert json.loads(turn_in(files["pad.html"]))["deadline"] == deadline


@pytest.mark.parametrize("reader", [PRUSSIA, AUSTRIA, STRANGER])
def test_no_part_of_a_report_holds_another_seats_secrets(table, reader):
    sealed = tray.counting(table.club, "sadowa", "secret", 0, 2)
    assert [SECRETS[each.seat] in each.message.decode() for each in sealed] == [True, True]
    parts = legible(table.reports[reader])
    for sheet in (each for each in sealed if not reader.startswith(each.seat)):
        salt = re.search(r"[0-9a-f]{32}\b(?<![0-9a-f]{33})", sheet.message.decode())[0]
        for name, content in parts.items():
            assert SECRETS[sheet.seat].partition(": ")[2] not in content, name
            assert salt not in content, name
            assert f"{sheet.seat}@example.test" not in content, name


def test_the_same_search_finds_the_secrets_once_the_game_has_opened_them(hobby):
    hobby.send("austria", "pass", "standing orders", SECRETS["austria"])
    hobby.tick()
    hobby.set(enclose=("pad",))
    hobby.post()
    hobby.send("prussia", "concede")
    hobby.tick()
    parts = legible(to(PRUSSIA, hobby.post())[-1])
    assert list(parts) == ["text/plain", "sadowa.jsonl.gz"]
    assert SECRETS["austria"] in parts["sadowa.jsonl.gz"]


def test_an_observer_gets_the_public_view_and_nothing_to_answer_with(table):
    letter = table.reports[STRANGER]
    assert list(files_of(letter)) == ["sadowa-2.pdf", "sadowa.jsonl.gz"]
    for form in (text_of(letter), html_of(letter), printed(files_of(letter)["sadowa-2.pdf"])):
        words = form.lower()
        assert "public view" in words
        assert not re.search(r"you must|pad\.html|order form", words)


@pytest.mark.parametrize("name", ["pad.html", "sadowa-2.turn", "sadowa-2.pdf", "sadowa.jsonl.gz"])
@pytest.mark.parametrize("as_sent", [True, False])
def test_a_file_that_comes_back_is_no_sheet_and_no_key(table, name, as_sent):
    (part,) = (p for p in table.reports[PRUSSIA].iter_attachments() if p.get_filename() == name)
    reply = message_from_bytes(a_mail(PRUSSIA, "Thanks!"), policy=policy.default)
    kind = part.get_content_type() if as_sent else "application/octet-stream"
    reply.add_attachment(part.get_payload(decode=True), *kind.split("/"), filename=name)
    mail = read_mail(reply.as_bytes())
    assert (mail.signed, mail.damaged, mail.drafts, mail.public_keys) == ([], [], [], [])


def test_a_sheet_counts_among_all_the_files_that_came_back_with_it(hobby):
    hobby.set(enclose=("pdf", "pad"))
    files = files_of(hobby.mail(AUSTRIA, "resend")[0])
    hobby.set(enclose=())
    signed = ("signed.txt", hobby.signed("austria", "pass").encode())
    answer, report = to(AUSTRIA, hobby.mail(AUSTRIA, "Here it is.", *files.items(), signed))
    assert "accepted" in answer["Subject"].lower()
    assert hobby.game().code in text_of(report)
    assert hobby.game().step.step == 1


def test_the_invitation_brings_a_pad_and_letters_to_a_newcomer_lead_with_it(hobby):
    hobby.tick()
    hobby.set(enclose=("pad",))
    with hobby.club.transaction():
        seating.replace(hobby.club, hobby.game(), "austria", Player(STRANGER))
    hobby.tick()
    (invitation,) = to(STRANGER, hobby.post())
    files = files_of(invitation)
    assert list(files) == ["pad.html", "reply.txt"]
    assert json.loads(turn_in(files["pad.html"]))["code"] == code_in(invitation)
    (unsigned,) = hobby.mail(STRANGER, files["reply.txt"].decode())
    reply = sign_sheet(files["reply.txt"].decode(), keys.generate())
    answers = to(STRANGER, hobby.mail(STRANGER, reply, ("pad.html", files["pad.html"])))
    (report,) = (each for each in answers if "pad.html" in files_of(each))
    asked = ("help", hobby.sheet("austria", "pass"), "extend 2 days")
    for letter in (invitation, unsigned, report, *(hobby.mail(STRANGER, x)[0] for x in asked)):
        assert "pad.html" in text_of(letter).partition("pbm sign")[0], letter["Subject"]


@pytest.mark.parametrize(
    ("settings", "names", "told"),
    [
        ({"enclose": []}, [], "pbm pad sadowa.jsonl.gz --seat austria"),
        ({"enclose": [], "pad_site": SITE}, ["sadowa-0.turn"], f"Go to {SITE}"),
        ({"enclose": ["pad"], "pad_site": SITE}, ["pad.html", "sadowa-0.turn"], "on an iPad"),
    ],
)
def test_the_club_chooses_what_is_enclosed(hobby, settings, names, told):
    configure(hobby, **settings)
    hobby.tick()
    (letter,) = to(AUSTRIA, hobby.post())
    assert list(files_of(letter)) == [*names, "orders.txt", "sadowa.jsonl.gz"]
    assert letter.get_body("html") is None
    assert told in text_of(letter)


def test_the_club_chooses_its_paper(hobby):
    hobby.tick()
    configure(hobby, enclose=["pdf"], paper="letter")
    pdf = files_of(hobby.mail(AUSTRIA, "resend")[0])["sadowa-0.pdf"]
    assert '<page width="612.000000" height="792.000000">' in printed(pdf, "-bbox", "-l", "1")


def test_a_report_goes_out_though_its_pdf_cannot_be_made(hobby, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(render, "pdf", fail)
    hobby.set(enclose=EVERYTHING)
    (trouble,) = tick(hobby.club)
    assert "goes without its PDF" in trouble
    assert "the disk is full" in trouble
    (letter,) = to(AUSTRIA, hobby.post())
    assert list(files_of(letter)) == ["pad.html", "sadowa-0.turn", "orders.txt", "sadowa.jsonl.gz"]
    assert "PDF" not in html_of(letter)


def test_press_with_markup_stays_text(hobby):
    press = '<b>Čistěves</b> &amp; #read("x") {{ 6 * 7 }} </script>'
    hobby.tick()
    hobby.post()
    hobby.set(enclose=("pictures", "pad"))
    hobby.send("austria", "pass", f"press {press}")
    hobby.tick()
    message, report = to(PRUSSIA, hobby.post())
    assert message.get_content_type() == "text/plain"
    assert press in text_of(message)
    for html in (html_of(report), files_of(report)["pad.html"].decode()):
        assert "<b>Čistěves" not in html
