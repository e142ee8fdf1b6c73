"""A club's own templates, as its referee and its players meet them."""

import codecs
import shutil

import pytest

from pbm.game.signed import sign_sheet
from pbm.record.receipts import find_receipts
from pbm.referee.doctor import examine
from pbm.referee.tick import tick
from pbm.report import limits
from pbm.sheets.sheet import read_sheet
from pbm.text.templates import FOLDER
from tests.clubs import AUSTRIA, STRANGER, Hobbyists, files_of, text_of, to

HELP = "letters/help.txt.j2"


def override(hobby, name, text):
    path = hobby.folder / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def reword(hobby, name, old, new):
    text = (FOLDER / name).read_text(encoding="utf-8")
    assert old in text
    override(hobby, name, text.replace(old, new, 1))


def help_with(hobby, text):
    override(hobby, HELP, f"Our help\n\n{text}\nThe end.\n")
    (answer,) = hobby.mail(STRANGER, "help")
    return answer


def test_a_letter_is_reworded_for_its_own_club_alone(hobby, tmp_path):
    answer = help_with(hobby, "Ring {{ club.address }}.")
    assert answer["Subject"] == "[pbm] Our help"
    assert text_of(answer) == "Ring referee@example.test. The end."
    assert hobby.troubles == []
    with Hobbyists(tmp_path / "other") as other:
        assert "ANYBODY MAY ASK" in text_of(other.mail(STRANGER, "help")[0])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_template_may_be_saved_in_any_usual_way(hobby, save):
    override(hobby, HELP, save("Grüße\n\nAus Königgrätz, für 5 €.\n"))
    (answer,) = hobby.mail(STRANGER, "help")
    assert (answer["Subject"], text_of(answer)) == ("[pbm] Grüße", "Aus Königgrätz, für 5 €.")


def test_a_template_may_use_files_and_lists_of_its_own(hobby):
    override(hobby, "ours/motto.j2", "Vorwärts")
    text = '{% set rows = [] %}{% do rows.append(1) %}{{ rows }} {% include "ours/motto.j2" %}.'
    assert text_of(help_with(hobby, text)) == "[1] Vorwärts. The end."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ 1 | shout }}", "No filter named 'shout'"),
        ("{{ clbu.address }}", "given nothing called clbu"),
        ("{{ club.mail_in }}", "has nothing called mail_in"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ club.__class__ }}", "may not use .__class__"),
        ("{{ '{0.__class__}'.format(club) }}", "may not use .__class__"),
        ("{{ cycler | attr('__init__') }}", "may not use .__init__"),
        ('{% include "../referee.key" %}', "there is no template ../referee.key"),
        ('{% include "letters/help.txt.j2" %}', "without end"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "not end"),
        ("{% set a = [1] %}{% for b in a %}{% do a.append(b) %}{% endfor %}", "not end"),
        ("{{ 'x' * 10**10 }}", "8,000,000 characters"),
        ("{{ 9 ** (9 ** 9) }}", "too large a number"),
        ("{{ 'x' | center(10**10) }}", "a number over 2,000"),
        ("{{ 'x'.ljust(10**10) }}", "a number over 2,000"),
        ("{{ '%9999999999s' % 'x' }}", "pad to 999"),
        ("{{ '{:9999999999}'.format('x') }}", "pad to 999"),
        ("{{ ('x' * 10**6).replace('x', 'y' * 10**6) }}", "8,000,000 characters"),
        ("{{ range(99999) | map('string') | join('y' * 10**6) }}", "8,000,000 characters"),
        (
            "{% set n = namespace(s='xx') %}{% for a in range(99) %}{% set n.s = n.s ~ n.s %}"
            "{% endfor %}",
            "8,000,000 characters",
        ),
    ],
)
def test_a_broken_template_gives_one_note_and_the_built_in_letter(hobby, monkeypatch, text, cause):
    monkeypatch.setattr(limits, "MOST_STEPS", 200_000)
    assert "ANYBODY MAY ASK" in text_of(help_with(hobby, text))
    (trouble,) = hobby.troubles
    assert f"templates/{HELP}, line 3: " in trouble
    assert cause in trouble


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Help\n\n{% for a in range(99999) %}{{ 'x' * 1000 }}{% endfor %}", "8,000,000 characters"),
        ("", "must begin with a subject"),
        (b"{\\rtf1 Help}", "rich text"),
        (b"PK\x03\x04", "Word document"),
        ("x" * (2 << 20), "too large"),
    ],
    ids=["huge output", "empty", "rtf", "word", "huge file"],
)
def test_a_file_that_is_wrong_as_a_whole_is_named(hobby, text, cause):
    override(hobby, HELP, text)
    assert "ANYBODY MAY ASK" in text_of(hobby.mail(STRANGER, "help")[0])
    (trouble,) = hobby.troubles
    assert f"templates/{HELP}" in trouble
    assert cause in trouble


def test_the_referee_is_told_once_until_the_file_changes(hobby):
    help_with(hobby, "{{ one }}")
    hobby.mail(STRANGER, "help")
    assert hobby.troubles == []
    help_with(hobby, "{{ two }}")
    assert len(hobby.troubles) == 1


def test_a_note_outlives_the_refusal_that_it_was_written_for(hobby):
    override(hobby, "letters/sentences.j2", "{# None of them. #}")
    assert "Write the game's name" in text_of(hobby.mail(STRANGER, "status")[0])
    (trouble,) = hobby.troubles
    assert "templates/letters/sentences.j2: it has no macro which_game" in trouble


def test_a_link_cannot_bring_in_the_clubs_key(hobby):
    (override(hobby, HELP, "").parent / "key.j2").symlink_to(hobby.folder / "referee.key")
    assert "PRIVATE" not in text_of(help_with(hobby, '{% include "letters/key.j2" %}'))
    (trouble,) = hobby.troubles
    assert "templates/letters/key.j2: it is a link to a file outside" in trouble


@pytest.mark.parametrize(
    "text",
    [
        "{% do game.seats.clear() %}",
        "{% do game.start.pack.pack.update(title='Ours') %}",
        "{% set seats = game.seats %}{% set seats.austria %}x{% endset %}",
        "{% do pack.forces.austria.pop() %}",
        "{% do (pack.forces.values() | list | first).clear() %}",
        "{% do pack.formation_names.intersection_update([]) %}",
        "{% do game.sitting() %}",
    ],
)
def test_a_template_cannot_change_the_game(hobby, text):
    hobby.tick()
    (usual,) = to(AUSTRIA, hobby.post())
    override(hobby, "blood-and-iron/report.j2", text)
    (again,) = hobby.mail(AUSTRIA, "resend")
    (trouble,) = hobby.troubles
    assert "templates/blood-and-iron/report.j2, line 1: " in trouble
    assert text_of(again) == text_of(usual)


def test_a_game_goes_on_under_a_broken_layout(hobby):
    reword(hobby, "layouts/txt.j2", "{% macro section(", "{% macro chapter(")
    (trouble,) = tick(hobby.club)
    assert "templates/layouts/txt.j2" in trouble
    assert "section" in trouble
    hobby.play(2)
    assert len(hobby.post()) == 6
    assert hobby.proof().game.step.step == 2


def test_copies_of_all_the_templates_give_the_same_mail(hobby):
    hobby.play(4)
    (usual,) = hobby.mail(AUSTRIA, "resend")
    shutil.copytree(FOLDER, hobby.folder / "templates")
    (own,) = hobby.mail(AUSTRIA, "resend")
    assert hobby.troubles == []
    assert text_of(own) == text_of(usual)
    assert files_of(own) == files_of(usual)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("letters/accepted.txt.j2", "Thank you."),
        ("letters/accepted.txt.j2", "{{ signed_receipt | replace('austria', 'prussia') }}"),
        ("letters/accepted.txt.j2", "pbm receipt\n{{ signed_receipt }}"),
        ("letters/verdict.txt.j2", "Thanks\n\n{{ verdict.text | wrapped }}"),
        ("blood-and-iron/preview.j2", "pbm receipt"),
    ],
)
def test_no_template_can_spoil_a_receipt(hobby, name, text):
    override(hobby, name, text)
    answer = hobby.mail(AUSTRIA, hobby.signed("austria", "pass"))[0]
    ((receipt, _),) = find_receipts(answer.get_body("plain").get_content().encode(), "")
    assert receipt.seat == "austria"
    (trouble,) = hobby.troubles
    assert name in trouble
    assert "each signed receipt once" in trouble


def test_a_letter_must_keep_its_code(hobby):
    override(hobby, "letters/confirm.txt.j2", "Confirm\n\nPlease do.")
    assert "copy this line" in text_of(hobby.mail(STRANGER, "observe sadowa")[0])
    assert "it must print {{ code }}" in hobby.troubles[0]


def test_a_form_may_gain_notes_but_no_orders(hobby):
    usual = (FOLDER / "blood-and-iron/form.j2").read_text(encoding="utf-8")
    hobby.tick()
    for line, kept in (("## Post early.", True), ("resign", False)):
        override(hobby, "blood-and-iron/form.j2", f"{usual}\n{line}\n")
        form = files_of(hobby.mail(AUSTRIA, "resend")[0])["orders.txt"].decode()
        assert (line in form.splitlines(), not hobby.troubles) == (kept, kept)
        assert read_sheet(form).answers == hobby.game().code


def refusal(hobby):
    sheet = sign_sheet(hobby.sheet("austria", "frobnicate 1010"), hobby.keys["austria"])
    (answer,) = hobby.mail(AUSTRIA, sheet)
    assert "REFUSED" in answer["Subject"]
    return text_of(answer)


def test_single_messages_can_be_reworded(hobby):
    usual = refusal(hobby)
    override(hobby, "blood-and-iron/messages.toml", 'unknown-order = "Kein Befehl"')
    assert "Kein Befehl" in refusal(hobby)
    assert hobby.troubles == []
    for text, cause in (
        (
            '\nunknown-order = "{word.__class__}"',
            "line 2: unknown-order cannot use {word.__class__}",
        ),
        (
            'unknown-ordre = "x"',
            "line 1: there is no message unknown-ordre. Did you mean unknown-o",
        ),
        ("\n\nunknown-order = Kein Befehl\n", "line 3: "),
        ('unknown-order = "{"', "brace"),
        ("unknown-order = 3", "sentence in quotes"),
    ):
        override(hobby, "blood-and-iron/messages.toml", text)
        assert refusal(hobby) == usual
        (trouble,) = hobby.troubles
        assert cause in trouble


def test_doctor_tries_templates_and_names_strays_and_changes_nothing(hobby):
    override(hobby, HELP, 'Help\n\n{% include "ours.j2" %}')
    override(hobby, "ours.j2", "Ask Anna.")
    override(hobby, "letters/reminder.txt.j2", "Hurry\n\n{{ dedline }}")
    override(hobby, "letters/restored.txt.j2", "Oh dear\n\n{% if %}")
    override(hobby, "letters/invitaton.txt.j2", "")
    override(hobby, "press.txt.j2.txt", "")
    before = hobby.dump()
    found = [f"{level} {text}" for level, text in examine(hobby.club) if "templates/" in text]
    assert hobby.dump() == before
    assert len(found) == 6
    for expected in (
        "ok templates/ours.j2 works",
        f"ok templates/{HELP} works",
        "warning templates/letters/reminder.txt.j2, line 3: this template is given nothing called",
        "warning templates/letters/restored.txt.j2, line 3: Expected an expression",
        "Did you mean letters/invitation.txt.j2?",
        "Did you mean letters/press.txt.j2?",
    ):
        assert any(expected in each for each in found), expected


@pytest.mark.parametrize(
    ("name", "old", "new", "part", "file"),
    [
        ("layouts/pdf.j2", "{{ caller() }}", "<open>{{ caller() }}", "pdf", "sadowa-0.pdf"),
        ("pad/pad.html.j2", "<header>", "{{ clbu }}", "pad", "pad.html"),
    ],
)
def test_an_attachment_with_a_broken_template_is_the_usual_one(hobby, name, old, new, part, file):
    hobby.tick()
    hobby.set(enclose=(part,))
    usual = files_of(hobby.mail(AUSTRIA, "resend")[0])[file]
    reword(hobby, name, old, new)
    assert files_of(hobby.mail(AUSTRIA, "resend")[0])[file] == usual
    (trouble,) = hobby.troubles
    assert f"templates/{name}" in trouble


def test_a_template_that_takes_too_long_is_stopped(hobby, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SECONDS", -1)
    assert "ANYBODY MAY ASK" in text_of(help_with(hobby, "{{ 'slow' | upper }}"))
    (trouble,) = hobby.troubles
    assert f"templates/{HELP}, line 3: it does not end within -1 seconds" in trouble
