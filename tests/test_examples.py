"""Everything in `examples/` and `orders/` is run. The records are fixtures: never remake them."""

import shlex
from configparser import ConfigParser
from pathlib import Path

import pytest

from pbm.game.check import check
from pbm.game.game import game_of
from pbm.game.signed import sheet_in
from pbm.game.verify import verify
from pbm.record.chain import read_record, record_lines
from pbm.report.preview import preview
from tests.commands import run
from tests.tables import play_example

ROOT = Path(__file__).parent.parent
RECORDS = sorted((ROOT / "examples").glob("*.jsonl.gz"))
TABLES = sorted((ROOT / "examples" / "open-table").glob("*.txt"))
SHEETS = sorted(path for path in (ROOT / "orders").iterdir() if path.suffix != ".md")


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_a_recorded_game_replays_to_the_same_end(path):
    proof = verify(record_lines(path.read_bytes(), path.name))
    assert proof.game.step.status.over
    assert proof.trusted == []


@pytest.fixture(scope="module")
def records():
    return {links[0].entry.game: links for links in map(read_record, RECORDS)}


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_a_sample_sheet_is_accepted(path, records):
    sheet = sheet_in(path.read_bytes())
    game = game_of(records[sheet.game], int(sheet.answers.partition("-")[0]))
    assert "is in order" in preview(game, check(game, sheet))


def cron_command():
    line = (ROOT / "examples" / "crontab").read_text().splitlines()[-1]
    return line.removeprefix("*/5 * * * * ")


def systemd_command():
    units = ConfigParser(interpolation=None)
    units.read([ROOT / "examples" / f"pbm-tick.{kind}" for kind in ("service", "timer")])
    assert units["Timer"]["OnCalendar"] == "*:0/5"
    return units["Service"]["ExecStart"].replace("%h", "/home/referee")


@pytest.mark.parametrize("command", [cron_command, systemd_command])
def test_a_schedulers_command_sends_the_clubs_letters(command, hobby, tmp_path):
    program, *words = shlex.split(command().replace("/home/referee", "."))
    assert program.endswith("/bin/pbm")
    assert run(tmp_path, *words) == ""
    assert len(hobby.post()) == 2


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_an_open_table_is_played_as_it_is_written_and_its_record_still_verifies(path, tmp_path):
    with play_example(tmp_path, path) as club:
        proof = club.proof(club.name)
    assert proof.game.step.status.over
    assert proof.trusted == []
    kept = verify(record_lines(path.with_suffix(".jsonl.gz").read_bytes(), path.stem))
    assert (kept.game.step.step, kept.trusted) == (proof.game.step.step, [])
