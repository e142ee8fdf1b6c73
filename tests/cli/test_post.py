"""tick, receive, run and doctor, as whole processes."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pbm.mail import maildir
from pbm.mail.folders import MOST_BYTES
from pbm.referee.club import Club, found_club
from pbm.referee.doctor import crontab_line, examine
from tests.commands import run
from tests.mocks import mail
from tests.servers import eventually

posix = pytest.mark.skipif(os.name != "posix", reason="it needs cron's shell, modes or signals")


@pytest.fixture
def club(tmp_path):
    found_club(tmp_path / "the club's 100%", "referee@example.test")
    return tmp_path / "the club's 100%"


def sent(club):
    return len(maildir.waiting(club / "outbox"))


def test_a_tick_is_silent_or_says_what_is_wrong(club):
    done = subprocess.run([sys.executable, "-m", "pbm", "tick"], cwd=club, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    shutil.rmtree(club / "inbox")
    (line,) = run(club, "tick", status=1).splitlines()
    assert "The mailbox cannot be read" in line


def test_a_mail_piped_twice_is_answered_once(club):
    for time in (b"10:00", b"10:20"):
        envelope = b"From austria@example.test  Fri Jan 15 %s:00 2027\n" % time
        assert run(club, "receive", stdin=envelope + mail("help")) == ""
    run(club, "tick")
    assert sent(club) == 1


@pytest.mark.parametrize("damaged", ["club.toml", "club.db"])
def test_the_server_is_asked_to_keep_a_mail_that_cannot_be_stored(club, damaged):
    (club / damaged).write_text("nonsense " * 100)
    assert "Try again later" in run(club, "receive", stdin=mail("help"), status=75)


def test_receive_needs_a_mail(club):
    assert "no mail on standard input" in run(club, "receive", status=65)


def test_a_huge_piped_mail_is_brought_to_notice(club):
    run(club, "receive", stdin=mail("") + bytes(MOST_BYTES))
    assert "set aside unread" in run(club, "tick", status=1)
    assert "from austria@example.test was set aside" in run(club, "doctor")
    (answer,) = [path.read_text() for path in maildir.waiting(club / "outbox")]
    assert "To: austria@example.test" in answer
    assert "could NOT be read" in answer


def test_a_mail_with_old_macintosh_line_ends_is_answered(club):
    run(club, "receive", stdin=b"\r".join(mail("list").splitlines()))
    run(club, "tick")
    (answer,) = [path.read_text() for path in maildir.waiting(club / "outbox")]
    assert "To: austria@example.test\n" in answer
    assert "The club's games" in answer


@posix
def test_run_outlives_a_trouble_and_stops_at_ctrl_c(club):
    (club / "inbox").rename(club / "away")
    with subprocess.Popen(
        [sys.executable, "-m", "pbm", "run", "--every", "1s"],
        cwd=club,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "Refereeing" in process.stderr.readline()
            assert "The mailbox cannot be read" in process.stderr.readline()
            maildir.deliver(club / "away", mail("help"))
            (club / "away").rename(club / "inbox")
            eventually(lambda: sent(club), "the answer")
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        finally:
            process.kill()


@pytest.mark.parametrize("period", ["5", "0m", "2d", "often"])
def test_run_wants_a_period_with_its_unit(club, period):
    assert "such as 5m" in run(club, "run", "--every", period, status=2)


@posix
def test_the_crontab_line_works_from_anywhere(club):
    line = run(club, "doctor").splitlines()[-1]
    assert line == crontab_line(club)
    assert "100\\%" in line
    maildir.deliver(club / "inbox", mail("help"))
    command = line.removeprefix("*/5 * * * * ").replace("\\%", "%")
    assert Path(shlex.split(command)[0]).is_absolute()
    subprocess.run(["/bin/sh", "-c", command], cwd="/", env={"PATH": "/usr/bin:/bin"}, check=True)
    assert sent(club) == 1


@posix
def test_doctor_warns_of_a_secret_that_others_can_read(club):
    assert "chmod" not in run(club, "doctor")
    (club / "seeds.secret").chmod(0o644)
    assert "seeds.secret is open to this machine's other users" in run(club, "doctor")


@pytest.mark.parametrize("lost", ["referee.key", "seeds.secret", "inbox", "outbox"])
def test_doctor_fails_a_club_that_cannot_work(club, lost):
    (club / lost).rename(club / "away")
    assert "cannot work" in run(club, "doctor", status=1)
    with Club(club) as opened:
        (fault,) = [text for level, text in examine(opened) if level == "fault"]
    assert lost in fault


def add_settings(club, *lines):
    with (club / "club.toml").open("a") as file:
        print(*lines, sep="\n", file=file)


@posix
def test_doctor_warns_of_a_program_that_cron_will_not_find(club, tmp_path, monkeypatch):
    (program := tmp_path / "mymail").touch(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    add_settings(club, 'sendmail = "mymail -a club"')
    assert f"cron will not find mymail. In club.toml, write: {program}" in run(club, "doctor")


def test_doctor_warns_if_real_mail_comes_in_and_none_goes_out(club):
    assert "set smtp_host" not in run(club, "doctor")
    add_settings(club, 'mail_in = "pipe"')
    assert "go no further. To send them, set smtp_host" in run(club, "doctor")
