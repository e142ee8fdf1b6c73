"""A club that uses Postfix and Dovecot, over TLS."""

import gzip
import smtplib
import sys
import time
from datetime import UTC, datetime
from email import message_from_bytes, policy

import pytest

from pbm.game.signed import sign_sheet
from pbm.game.verify import verify
from pbm.record.chain import record_lines
from pbm.referee.club import stamp
from pbm.referee.doctor import examine
from pbm.referee.letters import queue
from pbm.referee.tick import tick
from pbm.timing.timing import timing_from
from tests.clubs import SEATS, Hobbyists
from tests.commands import run
from tests.mocks import configure, first_sheet, mail
from tests.servers import HOST, PASSWORD, mail_servers

HOUR, DAY = 3600, 86400


@pytest.fixture
def servers():
    with mail_servers() as servers:
        servers.dovecot.start()
        servers.postfix.start()
        yield servers


@pytest.fixture
def people(tmp_path, servers):
    with Hobbyists(tmp_path) as people:
        # The servers keep real time.
        people.time = time.time()
        configure(people, **servers.settings())
        yield people


def letters(servers, user):
    servers.settle()
    return [message_from_bytes(raw, policy=policy.default) for raw, _ in servers.mails(user)]


def subjects(servers, folder):
    return [message_from_bytes(raw)["Subject"] for raw, _ in servers.mails(folder=folder)]


def put(servers, raw, folder="INBOX", when=None, flags=()):
    with servers.mailbox() as client:
        if not client.folder_exists(folder):
            client.create_folder(folder)
        client.append(folder, raw, flags, when and datetime.fromtimestamp(when, UTC))


def records_sent(servers, seat):
    return [
        part.get_content()
        for letter in letters(servers, seat)
        for part in letter.walk()
        if (part.get_filename() or "").endswith(".jsonl.gz")
    ]


def test_a_whole_game_outlives_both_servers_being_restarted(people, servers, tmp_path):
    people.start()
    people.tick()
    outages = {2: (servers.dovecot, "IMAP"), 4: (servers.postfix, "SMTP")}
    # Each sheet is written from the record that came to its player by mail.
    while not (game := people.game()).step.status.over:
        (seat,) = game.step.waiting_for
        (tmp_path / "record.gz").write_bytes(records_sent(servers, seat)[-1])
        sheet = sign_sheet(run(tmp_path, "staff", "record.gz", "--seat", seat), people.keys[seat])
        servers.send(seat, mail(sheet, f"{seat}@example.test"))
        if outage := outages.pop(game.step.step, None):
            server, name = outage
            server.stop()
            (line,) = run(people.folder, "tick", status=1).splitlines()
            assert f"{name} server {HOST}" in line
            server.start()
        if not outages:
            # The heavy parts of a report are slow to make, and have now been through the servers.
            people.set(enclose=())
        people.time = time.time()
        people.tick()
        assert people.game().step.step == game.step.step + 1

    assert not outages
    for seat in SEATS:
        records = records_sent(servers, seat)
        assert len(records) == len(set(map(gzip.decompress, records))) == game.step.step + 1
        proof = verify(record_lines(records[-1], "the last report"))
        assert proof.game.step.status.over
        assert proof.trusted == []
    assert servers.mails() == []
    assert len(servers.mails(folder="pbm-done")) == game.step.step
    assert PASSWORD not in (people.folder / "club.log").read_text(encoding="utf-8")


def test_each_way_of_logging_in_works(people, servers, monkeypatch):
    monkeypatch.setenv("CLUB_PASSWORD", PASSWORD)
    printer = [sys.executable, "-c", f"import os; os.write(1, {PASSWORD.encode()})"]
    other_ports = {"imap_port": servers.ports["imap"], "imap_security": "starttls"}
    other_ports |= {"smtp_port": servers.ports["smtps"], "smtp_security": "tls"}
    ways = [{"password_env": "CLUB_PASSWORD", **other_ports}, {"token_command": printer}]
    for number, way in enumerate(ways, 1):
        configure(people, **servers.settings(password_file=None, **way))
        servers.send("austria", mail("help"))
        people.tick()
        assert len(letters(servers, "austria")) == number
    for log in ("postfix.log", "dovecot.log"):
        assert "method=XOAUTH2" in (servers.folder / log).read_text()


def test_doctor_finds_what_is_wrong_and_touches_nothing(people, servers):
    def found(level, **changes):
        configure(people, referee="keeper@example.test", **servers.settings(**changes))
        return [text for each, text in examine(people.club) if each == level]

    put(servers, mail("help"))
    assert found("fault") == found("warning") == []
    put(servers, mail("Lunch?", to="keeper@example.test"))
    put(servers, mail("Dinner?"), when=people.time - 90 * DAY)
    before = servers.mails()
    (warning,) = found("warning")
    assert "INBOX looks lived in" in warning
    assert "(2 of 3)" in warning

    (people.folder / "wrong").write_text("sesame")
    for changes, says in (
        ({"password_file": "wrong"}, "refused the login of referee@example.test"),
        ({"password_file": None, "token_file": "wrong"}, "refused the login"),
        ({"ca_file": None}, "certificate is not trusted"),
    ):
        reading, sending = found("fault", **changes)
        assert says in reading
        assert says in sending
    assert "Did you mean Unwanted?" in found("fault", imap_folder="Unwantd")[0]
    assert servers.mails() == before
    assert letters(servers, "austria") == []


@pytest.mark.parametrize("abilities", ["", "IMAP4rev1 UIDPLUS", "IMAP4rev1"])
def test_other_mail_stays_as_it_was_whatever_the_server_can_do(people, servers, abilities):
    if abilities:
        servers.dovecot.stop()
        with (servers.folder / "dovecot.conf").open("a") as settings:
            settings.write(f"imap_capability = {abilities} AUTH=PLAIN\n")
        servers.dovecot.start()
    people.start()
    put(servers, mail("help", "keeper@example.test"), when=people.time - 90 * DAY)
    put(servers, mail("Lunch?", "keeper@example.test", "me@example.test"))
    put(servers, mail("Tea?", "keeper@example.test", "me@example.test"), flags=[b"\\Deleted"])
    put(servers, mail("help", "keeper@example.test"), "Unwanted")
    inbox, spam = servers.mails(), servers.mails(folder="Unwanted")
    put(servers, mail("help", Subject="help"))
    put(servers, mail(first_sheet(people), Subject="sheet"), "Unwanted")
    people.tick()
    people.tick()
    assert people.game().step.step == 1
    assert subjects(servers, "pbm-done") == ["help", "sheet"]
    # Without UIDPLUS, the club's mail can only be marked as deleted.
    marked = [{b"\\Deleted"}] * (abilities == "IMAP4rev1")
    for folder, before in (("INBOX", inbox), ("Unwanted", spam)):
        after = servers.mails(folder=folder)
        assert after[: len(before)] == before
        assert [flags for _, flags in after[len(before) :]] == marked
    assert letters(servers, "keeper") == []


def test_in_a_folder_of_the_clubs_own_all_mail_counts_and_none_elsewhere(people, servers):
    configure(people, **servers.settings(imap_folder="Königgrätz"))
    put(servers, mail("help", to="list@example.test"), "Königgrätz")
    put(servers, mail("help", "prussia@example.test"))
    people.tick()
    assert [len(letters(servers, user)) for user in ("austria", "prussia", "referee")] == [1, 0, 1]


def test_a_renumbered_mailbox_loses_no_mail_and_repeats_no_answer(people, servers):
    def numbering():
        with servers.mailbox() as client:
            return client.select_folder("INBOX")[b"UIDVALIDITY"], client.search("ALL")

    answered = mail("help")
    put(servers, mail("Lunch?", to="keeper@example.test"))
    put(servers, answered)
    people.tick()
    validity, uids = numbering()
    assert uids == [1]

    # As after a move to another server: new mail has the number of one that was passed over.
    box = servers.folder / "boxes" / "referee"
    for path in [*box.glob("dovecot.index*"), box / "dovecot-uidlist", *box.glob("[cn]??/*")]:
        path.unlink()
    put(servers, mail("help", "prussia@example.test"))
    put(servers, answered)
    assert numbering()[0] != validity
    assert numbering()[1] == [1, 2]
    people.tick()
    assert [len(letters(servers, seat)) for seat in SEATS] == [1, 1]
    assert servers.mails() == []


def test_a_sheet_counts_from_when_the_server_received_it(people, servers):
    people.start(timing=timing_from({"deadline": "1 day", "missed": "forfeit"}, "UTC"))
    people.tick()
    arrived = int(people.time) + HOUR
    put(servers, mail(first_sheet(people), Date="1 Jan 2001 00:00 +0000"), when=arrived)
    people.time += 3 * DAY
    people.tick()
    assert (people.game().step.step, people.game().step.status.over) == (1, False)
    texts = [each.get_body(["plain"]).get_content() for each in letters(servers, "austria")]
    assert any(stamp(arrived) in text for text in texts)


def test_an_unknown_address_is_reported_and_nothing_is_relayed(people, servers):
    with pytest.raises(smtplib.SMTPRecipientsRefused, match="Relay access denied"):
        servers.send("austria", mail("hello"), "anna@elsewhere.test")
    queue(people.club, "notice", "nobody@example.test", "Hello", "Hello.")
    (line,) = tick(people.club)
    assert "to nobody@example.test could not be delivered" in line
    assert "550 5.1.1" in line
