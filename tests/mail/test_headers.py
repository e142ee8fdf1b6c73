import pytest

from pbm.mail.headers import read_headers
from pbm.mail.reading import read_mail

# Real automatic mails that carry no sign in their headers. The daily cap must stop these.
WITHOUT_A_SIGN = []


def head(*lines):
    return read_headers("\n".join([*lines, "From: anna@example.org", "", ""]).encode())


def test_every_real_automatic_mail_is_known(shared):
    mails = sorted((shared / "data/mail/automatic").glob("*.eml"))
    assert len(mails) >= 33
    assert [m.name for m in mails if not read_headers(m.read_bytes()).automatic] == WITHOUT_A_SIGN


def test_no_real_human_mail_is_automatic_or_holds_a_sheet(shared):
    mails = sorted((shared / "data/mail/human").glob("*.eml"))
    assert len(mails) >= 30
    for path in mails:
        mail = read_mail(path.read_bytes())
        assert mail.headers.sender and not mail.headers.automatic, path.name
        assert mail.signed == mail.damaged == mail.drafts == mail.public_keys == [], path.name


def test_real_replies_lose_their_quotes(shared):
    replies = [*(shared / "data/mail/human").glob("*-reply.eml")]
    texts = {read_mail(path.read_bytes()).text for path in replies}
    assert texts == {"Hello", "Hello\n\nSent from my iPhone"}


def test_every_real_bounce_names_whom_it_could_not_reach(shared):
    bounces = (shared / "data/mail/automatic").glob("bounce-*.eml")
    silent = {path.stem for path in bounces if not read_mail(path.read_bytes()).unreached}
    # One has lost nothing yet, and the other is JSON, meant for a program.
    assert silent == {"bounce-delay-warning", "bounce-amazon-sns-json"}


@pytest.mark.parametrize(
    ("name", "recipient", "reason"),
    [
        ("sendmail", "userunknown@bouncehammer.jp", "User Unknown"),
        ("gmx", "shironeko@example.jp", "Mailbox Full"),
        ("exim", "kijitora@example.ed.jp", "550 5.7.0"),
        ("domino", "kijitora@example.jp", "not listed in Domino Directory"),
        ("qmail", "kijitora@example.ne.jp", "550 Unknown user"),
        ("verizon", "0000000000@vzwpix.com", "No valid recipients"),
    ],
)
def test_a_real_bounce_gives_its_reason(shared, name, recipient, reason):
    mail = read_mail((shared / f"data/mail/automatic/bounce-{name}.eml").read_bytes())
    assert mail.unreached == (recipient,)
    assert reason in mail.reason


def test_a_bounce_cites_the_letter_and_its_copy_is_no_sheet():
    mail = read_mail(
        b"From: MAILER-DAEMON@example.org\nMessage-ID: <own@example.org>\n\n"
        b"<anna@example.org>: 550 no such user\n\nReceived: by x\nMessage-ID:\n <lost@example.org>"
        b"\n\ngame sadowa\nseat prussia\n"
    )
    assert (mail.bounced, mail.drafts) == (("<lost@example.org>",), [])


def test_an_away_notice_is_no_bounce():
    mail = read_mail(b"Auto-Submitted: auto-replied\nIn-Reply-To: <report@example.org>\n\nAway")
    assert mail.headers.automatic and mail.bounced == ()


@pytest.mark.parametrize(
    "line",
    [
        "Auto-Submitted: auto-generated",
        "Precedence: list",
        "List-Id: <games.example.org>",
        "Return-Path: <>",
        "From: no-reply@example.org",
        "Subject: Automatische Antwort: sadowa",
    ],
)
def test_signs_of_a_program(line):
    assert head(line).automatic


@pytest.mark.parametrize(
    "line",
    [
        "Auto-Submitted: No (typed)",
        "Precedence: first-class",
        "X-Auto-Response-Suppress: DR, OOF, AutoReply",
        "Subject: Undeliverable orders?",
        "Subject: Out of office next week, so please wait",
        "Subject: Re: Automatic reply: sadowa",
    ],
)
def test_no_signs_of_a_program(line):
    assert not head(line).automatic


@pytest.mark.parametrize(
    ("field", "sender"),
    [
        ("Berg, Anna <anna@example.org>", "anna@example.org"),
        ('"other@example.org" <anna@example.org>', "anna@example.org"),
        ("anna@example.org (Anna Bergström)", "anna@example.org"),
        ("<>", ""),
        ("-oQ/tmp@example.org", ""),
        ("(" * 5000, ""),
    ],
    ids=range(6),
)
def test_the_sender_is_a_plain_address_or_nothing(field, sender):
    assert head(f"From: {field}", "Reply-To: other@example.org").sender == sender


def test_fields_are_single_printable_lines():
    headers = head(
        "Subject: =?utf-8?q?K=C3=B6nig=0D=0ABcc:_x?=\n =?nonsense?b?YQ==?= \x1b",
        "Message-ID: <a@b>\n Bcc: x",
        "To: Club <CLUB@example.org>,\n b@example.org",
    )
    assert (headers.subject, headers.message_id) == ("König Bcc: xa", "<a@b>")
    assert headers.recipients == ("club@example.org", "b@example.org")
