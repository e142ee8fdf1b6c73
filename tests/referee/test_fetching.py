"""Which mail is taken, and what is done while none can be."""

import os
import sqlite3
from email import message_from_bytes

import pytest

from pbm.mail import maildir
from pbm.mail.folders import MOST_BYTES
from pbm.referee import receiving
from pbm.referee.acts import paused
from pbm.referee.fetching import fetch
from pbm.referee.tick import tick
from pbm.timing.timing import timing_from
from tests import mocks
from tests.clubs import Hobbyists
from tests.mocks import HANG_UP, SILENCE, configure, first_sheet, mail
from tests.servers import HOST, write_certificate

HOUR, DAY = 3600, 86400
LONG_AGO = 1_500_000_000


def deliver(box, raw, when):
    for part in ("tmp", "new", "cur"):
        (box / part).mkdir(parents=True, exist_ok=True)
    path = box / "new" / os.urandom(8).hex()
    path.write_bytes(raw)
    os.utime(path, (when, when))


def subjects(box):
    return sorted(message_from_bytes(path.read_bytes())["Subject"] for path in maildir.waiting(box))


@pytest.fixture
def home(hobby, tmp_path):
    """A Maildir in which the referee keeps their own mail too."""
    box = tmp_path / "Maildir"
    deliver(box, mail("help", Subject="old"), LONG_AGO)
    configure(hobby, inbox=str(box))
    hobby.tick()
    return box


def test_only_new_mail_to_the_clubs_address_is_touched(hobby, home):
    hobby.post()
    for subject, headers in {
        "to": {"to": "The Club <Referee@Example.test>"},
        "cc": {"to": "bob@example.test", "Cc": "referee+sadowa@example.test"},
        "private": {"to": "keeper@example.test"},
        "alike": {"to": "co-referee@example.test"},
    }.items():
        deliver(
            home, mail("help", f"{subject}@example.test", Subject=subject, **headers), hobby.time
        )
    hobby.tick()
    assert subjects(home) == ["alike", "old", "private"]
    assert subjects(home / ".pbm-done") == ["cc", "to"]
    assert sorted(each["To"] for each in hobby.post()) == ["cc@example.test", "to@example.test"]


def test_at_a_personal_address_a_friends_mail_is_left_alone(hobby, home):
    report = hobby.post()[0]
    configure(hobby, inbox=str(home), personal=True)
    for raw in (
        mail("Can you help with the game on Sunday?", "friend@example.test", Subject="friend"),
        mail("help", Subject="[pbm] marked"),
        mail("status", Subject="reply", In_Reply_To=report["Message-ID"]),
        mail(first_sheet(hobby), Subject="sheet"),
    ):
        deliver(home, raw, hobby.time)
    hobby.tick()
    assert subjects(home) == ["friend", "old"]
    assert hobby.game().step.step == 1
    assert "friend@example.test" not in [each["To"] for each in hobby.post()]


def test_at_a_personal_address_another_clubs_mail_is_left_alone(hobby, home):
    configure(hobby, inbox=str(home), personal=True)
    others = ["Fwd: [pbm waterloo] Look", "[pbm sadowa] Report", "[pbm] The club needs its referee"]
    for raw in (
        mail("help", Subject="Re: [PBM Sadowa] ours"),
        mail("help", Subject=others[0]),
        mail(first_sheet(hobby), Subject=others[1], Auto_Submitted="auto-replied"),
        mail("", Subject=others[2], Auto_Submitted="auto-generated"),
    ):
        deliver(home, raw, hobby.time)
    hobby.tick()
    assert subjects(home) == [*others, "old"]


def test_the_clubs_letter_to_its_own_mailbox_is_left_for_the_referee(hobby, home):
    report = hobby.post()[0]
    deliver(home, mail("", Subject="ours", Message_ID=report["Message-ID"]), hobby.time)
    hobby.tick()
    assert subjects(home) == ["old", "ours"]


def test_from_spam_only_a_signed_sheet_is_taken(hobby, home):
    deliver(home / ".Junk", mail(first_sheet(hobby), Subject="sheet"), hobby.time)
    deliver(home / ".Junk", mail("help", Subject="pills"), hobby.time)
    deliver(home / ".Junk", b"To: referee@example.test\nSubject: x\n\n\xff\0" * 99, hobby.time)
    hobby.tick()
    assert subjects(home / ".Junk") == ["pills", "x"]
    assert hobby.game().step.step == 1


def test_a_mail_that_cannot_be_stored_stays_and_holds_up_no_other(hobby, monkeypatch):
    receive, inbox = receiving.receive, hobby.folder / "inbox"

    def fussy(club, raw, received):
        if b"first" in raw:
            raise sqlite3.OperationalError("database or disk is full")
        receive(club, raw, received)

    deliver(inbox, mail("help", Subject="first"), hobby.time - 1)
    deliver(inbox, mail("help", Subject="second"), hobby.time)
    with monkeypatch.context() as patch:
        patch.setattr(receiving, "receive", fussy)
        (line,) = tick(hobby.club)
    assert "stays there: database or disk is full. No deadline is enforced" in line
    assert subjects(inbox) == ["first"]
    hobby.tick()
    assert subjects(inbox) == []


def test_a_mail_that_is_stored_but_cannot_be_moved_is_answered_once(hobby, home):
    hobby.post()
    (home / ".pbm-done").write_text("in the way")
    deliver(home, mail("help"), hobby.time)
    assert "cannot be moved" in tick(hobby.club)[0]
    (home / ".pbm-done").unlink()
    hobby.tick()
    assert subjects(home) == ["old"]
    assert len(hobby.post()) == 1


def test_a_huge_mail_is_kept_unread(hobby):
    inbox = hobby.folder / "inbox"
    deliver(inbox, mail("", Subject="film") + bytes(MOST_BYTES), hobby.time)
    (line,) = tick(hobby.club)
    assert "from austria@example.test was set aside unread" in line
    (kept,) = maildir.waiting(inbox / ".pbm-done")
    assert kept.stat().st_size > MOST_BYTES
    hobby.tick()


@pytest.fixture
def timed(tmp_path):
    """Austria has a day, after which the game is paused."""
    with Hobbyists(tmp_path) as people:
        people.start(timing=timing_from({"deadline": "1 day", "missed": "pause"}, "UTC"))
        people.tick()
        yield people


def hours_until_the_miss(people):
    for hour in range(24):
        if lines := tick(people.club):
            assert "missed a deadline" in lines[0]
            assert paused(people.club, people.game())
            return hour
        people.time += HOUR
    return None


def test_with_a_sound_mailbox_a_deadline_is_enforced_at_once(timed):
    timed.time += 3 * DAY
    assert hours_until_the_miss(timed) == 0


def test_no_deadline_is_enforced_during_an_outage_or_just_after_it(timed):
    inbox = (timed.folder / "inbox").rename(timed.folder / "away")
    for _ in range(3):
        timed.time += DAY
        assert "No deadline is enforced" in tick(timed.club)[0]
    inbox.rename(timed.folder / "inbox")
    assert hours_until_the_miss(timed) == 4


def test_a_server_on_this_machine_is_given_time_after_the_machine_was_off(timed):
    configure(timed, mail_in="pipe")
    timed.tick()
    timed.time += 3 * DAY
    assert hours_until_the_miss(timed) == 4


def test_ticks_that_are_always_far_apart_still_enforce_deadlines(timed):
    configure(timed, mail_in="pipe")
    timed.tick()
    for _ in range(2):
        last, timed.time = timed.time, timed.time + 2 * DAY
        assert fetch(timed.club) == (last, {})


@pytest.mark.parametrize(
    ("replies", "says"),
    [
        ({"greeting": "* BYE Too many connections"}, "Too many connections"),
        ({"refuse LOGIN": "NO Wrong: sesame"}, "refused the login of referee@example.test"),
        ({"refuse SELECT": "NO Broken index"}, "Broken index"),
        ({"UID FETCH": HANG_UP}, "The mailbox cannot be read"),
        ({"UID FETCH": SILENCE}, "did not answer in time"),
    ],
)
def test_an_imap_server_that_fails_is_one_line_of_trouble(timed, replies, says):
    write_certificate(timed.folder)
    (timed.folder / "password").write_text("sesame")
    with mocks.serving(mocks.Imap, timed.folder / "server.pem") as server:
        server.replies |= replies
        account = {"imap_host": HOST, "imap_port": server.port, "password_file": "password"}
        timeout = 1 if SILENCE in replies.values() else 60
        configure(timed, **account, ca_file="ca.pem", timeout=timeout)
        timed.time += 2 * DAY
        (line,) = tick(timed.club)
    assert says in line
    assert "sesame" not in line + (timed.folder / "club.log").read_text()
    assert not paused(timed.club, timed.game())


def test_an_imap_server_without_starttls_gets_no_password(timed):
    (timed.folder / "password").write_text("sesame")
    with mocks.serving(mocks.Imap) as server:
        account = {"imap_host": HOST, "imap_port": server.port, "password_file": "password"}
        configure(timed, **account, imap_security="starttls")
        (line,) = tick(timed.club)
    assert "STARTTLS" in line
    assert "sesame" not in str(server.heard)
