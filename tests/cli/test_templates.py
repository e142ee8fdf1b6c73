"""The commands with which a referee makes the club's own templates, and sees them at work."""

import shutil
from email import message_from_bytes, policy

from pbm.text.templates import FOLDER, built_in
from tests.clubs import files_of, text_of
from tests.commands import run
from tests.mocks import configure
from tests.referee.test_wording import HELP, override, reword

REPORT = "blood-and-iron/report.j2"


def test_a_copy_is_listed_as_the_clubs_own_and_never_overwritten(hobby):
    assert HELP in run(hobby.folder, "templates", "copy", "help")
    assert (hobby.folder / "templates" / HELP).read_bytes() == (FOLDER / HELP).read_bytes()
    listed = run(hobby.folder, "templates", "list").splitlines()
    assert listed == [name + "  (the club's own)" * (name == HELP) for name in built_in()]
    path = override(hobby, HELP, "Ours")
    assert "there already" in run(hobby.folder, "templates", "copy", "press", HELP, status=1)
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "Ours")


def test_a_name_that_fits_no_template_or_several_is_refused(hobby):
    for name, way_out in (
        ("letters/hlep.txt.j2", f"Did you mean {HELP}"),
        ("parts", "chronicle/parts.j2 or report/parts.j2"),
        ("../pyproject.toml", "pbm templates list"),
    ):
        assert way_out in run(hobby.folder, "templates", "copy", name, status=1)
    assert not (hobby.folder / "templates").exists()


def test_a_preview_shows_the_clubs_wording_and_sends_nothing(hobby):
    reword(hobby, "report/parts.j2", "What you must do now", "Your move")
    before = hobby.dump()
    run(hobby.folder, "templates", "preview", "sadowa", "-o", "mail.eml")
    mail = message_from_bytes((hobby.folder / "mail.eml").read_bytes(), policy=policy.default)
    assert "YOUR MOVE" in text_of(mail)
    assert "orders.txt" in files_of(mail)
    assert (hobby.dump(), hobby.post()) == (before, [])


def test_a_preview_with_no_game_plays_one_and_names_what_is_broken(hobby):
    override(hobby, REPORT, "\n{{ scoer }}")
    said = run(hobby.folder, "templates", "preview", "-o", "report.txt", status=1)
    assert f"templates/{REPORT}, line 2: this template is given nothing called scoer" in said
    assert "Game example" in (hobby.folder / "report.txt").read_text(encoding="utf-8")


def test_every_built_in_template_runs_in_the_sandbox(hobby):
    """In a battle's mail, with its pictures, PDF and pad, and in both forms of the chronicle."""
    hobby.play(3)
    configure(hobby)
    (hobby.folder / "sadowa.jsonl").write_bytes(b"".join(hobby.record()))
    shutil.copytree(FOLDER, hobby.folder / "templates")
    reword(hobby, "blood-and-iron/chronicle.j2", 'The course of the battle") %}', 'Ours") %}')
    run(hobby.folder, "templates", "preview", "sadowa", "-o", "mail.eml")
    mail = message_from_bytes((hobby.folder / "mail.eml").read_bytes(), policy=policy.default)
    assert mail.get_body("html")
    assert {"sadowa-3.pdf", "pad.html"} <= set(files_of(mail))
    run(hobby.folder, "chronicle", "sadowa.jsonl")
    assert ">Ours</h2>" in (hobby.folder / "sadowa-chronicle.html").read_text(encoding="utf-8")
    assert b"Ours" in (hobby.folder / "sadowa-chronicle.pdf").read_bytes()
