"""What a mail gets in answer, whom it goes to, and what is never answered."""

import pytest

from pbm.referee import receiving
from pbm.referee.status import status_of
from pbm.referee.tick import tick
from tests.clubs import AUSTRIA, PRUSSIA, STRANGER, a_mail, files_of, text_of, to
from tests.mail.shapes import with_sheet


def test_a_sheet_gets_a_receipt_and_then_a_report_in_the_same_thread(hobby):
    hobby.tick()
    (first,) = to(AUSTRIA, hobby.post())
    sheet = hobby.signed("austria", "pass")
    letters = hobby.mail(
        AUSTRIA, f"Dear referee,\n\n{sheet}\nYours", **{"Message-ID": "<m@x.test>"}
    )
    receipt, report = to(AUSTRIA, letters)
    assert receipt["Subject"] == "[pbm sadowa] Your sheet was accepted"
    assert "pbm receipt" in text_of(receipt)
    assert receipt["References"].split() == [first["Message-ID"], "<m@x.test>"]
    assert report["References"].split() == [first["Message-ID"], receipt["Message-ID"]]
    assert {"sadowa.jsonl.gz", "orders.txt"} <= files_of(report).keys()
    assert {each["Auto-Submitted"] for each in letters} == {"auto-replied", "auto-generated"}


@pytest.mark.parametrize("order", ["army: hold", "army: dance"])
def test_what_is_said_of_secrets_goes_only_to_the_registered_address(hobby, order):
    sheet = hobby.signed("austria", "standing orders", order)
    (answer,) = hobby.mail(STRANGER, sheet, Reply_To=PRUSSIA)
    assert answer["To"] == AUSTRIA
    assert order in text_of(answer)


def test_a_sheet_under_the_wrong_key_is_refused_to_its_sender(hobby):
    hobby.keys["austria"] = hobby.keys["prussia"]
    (answer,) = hobby.mail(STRANGER, hobby.signed("austria", "pass"), Reply_To=PRUSSIA)
    assert answer["To"] == STRANGER
    assert "signed with the key of prussia" in text_of(answer)


def test_every_sheet_of_a_mail_counts(hobby):
    hobby.start("lipa")
    second = ("lipa.txt", hobby.signed("austria", "pass", name="lipa").encode())
    hobby.mail(AUSTRIA, hobby.signed("austria", "pass"), second)
    assert [hobby.game(name).step.step for name in ("sadowa", "lipa")] == [1, 1]


def test_a_damaged_sheet_is_told_how_to_travel_safely(hobby):
    (answer,) = hobby.mail(AUSTRIA, hobby.signed("austria", "pass").replace("pass", "parse"))
    assert "DAMAGED" in answer["Subject"]
    assert "--packed" in text_of(answer)


def test_an_unsigned_sheet_is_checked_but_not_entered(hobby):
    (answer,) = hobby.mail(AUSTRIA, hobby.sheet("austria", "place NOBODY 1010"))
    assert "NOT SIGNED" in answer["Subject"]
    assert "line 4" in text_of(answer)
    assert status_of(hobby.club, "sadowa")["received"] == []


@pytest.mark.parametrize("how", ["in the sheet", "in the mail", "as the subject", "unsigned"])
def test_check_is_a_dry_run(hobby, how):
    signed = hobby.signed("austria", "pass", *["check"] * (how == "in the sheet"))
    body = {
        "in the mail": f"Check\n\n{signed}",
        "unsigned": f"check\n{hobby.sheet('austria', 'pass')}",
    }.get(how, signed)
    (answer,) = hobby.mail(AUSTRIA, body, subject="check" if how == "as the subject" else "Hello")
    assert "would be accepted" in answer["Subject"]
    assert "pbm receipt" not in text_of(answer)
    assert status_of(hobby.club, "sadowa")["received"] == []


def test_no_real_automatic_mail_is_answered(hobby, shared):
    paths = sorted((shared / "data/mail/automatic").glob("*.eml"))
    assert len(paths) >= 30
    assert [path.name for path in paths if hobby.deliver(path.read_bytes())] == []


def test_each_real_human_mail_gets_one_helpful_answer_and_can_carry_a_sheet(hobby, shared):
    paths = sorted((shared / "data/mail/human").glob("*.eml"))
    assert len(paths) >= 30
    for path in paths:
        hobby.time += 86400
        (answer,) = hobby.deliver(path.read_bytes())
        assert "TO PLAY A TURN" in text_of(answer), path.name
        sheet = hobby.signed("austria", "standing orders", "army: hold")
        (receipt,) = hobby.deliver(with_sheet(path.read_bytes(), sheet))
        assert "accepted" in receipt["Subject"], path.name


def test_our_own_letters_get_no_answer(hobby):
    hobby.tick()
    assert [hobby.deliver(letter.as_bytes()) for letter in hobby.post()] == [[], []]


def test_a_loop_ends_at_the_daily_cap_but_costs_no_player_a_receipt(hobby):
    answers = [each for _ in range(25) for each in hobby.mail(AUSTRIA, "I am away.")]
    assert len(answers) == hobby.club.settings.answers_a_day
    assert "which is the limit" in text_of(answers[-1])
    assert hobby.mail(AUSTRIA, "resend") == []
    assert "REFUSED" in hobby.mail(AUSTRIA, hobby.signed("austria", "nonsense"))[0]["Subject"]
    hobby.time += 86401
    assert len(hobby.mail(AUSTRIA, "I am away.")) == 1


def test_the_same_mail_twice_is_answered_once(hobby):
    raw = a_mail(STRANGER, "help")
    assert [len(hobby.deliver(raw)), len(hobby.deliver(raw))] == [1, 0]


def test_a_bounced_report_comes_to_the_referee_s_notice(hobby):
    hobby.tick()
    (report,) = to(AUSTRIA, hobby.post())
    bounce = (
        b"From: MAILER-DAEMON@example.test\nTo: referee@example.test\nSubject: Undelivered Mail\n"
        b'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
        b"--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.test\n\n"
        b"Final-Recipient: rfc822; austria@example.test\nAction: failed\nStatus: 5.1.1\n"
        b"Diagnostic-Code: smtp; 550 no such user\n\n--b\nContent-Type: text/rfc822-headers\n\n"
        b"Message-ID: " + report["Message-ID"].encode() + b"\n\n--b--\n"
    )
    assert hobby.deliver(bounce) == []
    (line,) = hobby.troubles
    assert f"Report 0 of sadowa to {AUSTRIA} has bounced" in line
    assert "no such user" in line


def test_a_mail_that_cannot_be_handled_is_set_aside_whole_and_holds_up_nothing(hobby, monkeypatch):
    raw = a_mail(AUSTRIA, hobby.signed("austria", "pass"))
    with monkeypatch.context() as patch:
        patch.setattr(receiving.requests, "answer_requests", lambda *_, **__: 1 / 0)
        (answer,) = hobby.deliver(raw)
    assert "could NOT be read" in answer["Subject"]
    assert "was set aside" in hobby.troubles[0]
    assert hobby.game().step.step == 0
    (row,) = receiving.set_aside(hobby.club)
    assert receiving.stored_mail(hobby.club, row["digest"][:12]) == raw
    hobby.mail(AUSTRIA, hobby.signed("austria", "pass"))
    assert (hobby.game().step.step, tick(hobby.club)) == (1, [])


def test_a_sender_s_text_stays_text_in_our_headers(hobby):
    raw = a_mail(STRANGER, "status nowhere").replace(b"Message-ID: <", b"Message-ID: <\n Bcc: x@y ")
    (answer,) = hobby.deliver(raw)
    assert answer["Bcc"] is None
    assert "no game called 'nowhere'" in text_of(answer)
