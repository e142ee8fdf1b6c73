import base64
from contextlib import closing
from dataclasses import replace

import pytest

from pbm.mail.accounts import Login, Server
from pbm.mail.failures import Fate, NotSent
from pbm.mail.smtp import Smtp
from tests import mocks
from tests.mocks import HANG_UP, SILENCE
from tests.servers import HOST, write_certificate

SECRET = "open sesame"


@pytest.fixture
def mock(tmp_path):
    write_certificate(tmp_path)
    (tmp_path / "secret").write_text(SECRET)
    with mocks.serving(mocks.Smtp, tmp_path / "server.pem") as mock:
        login = Login("club", file=tmp_path / "secret")
        mock.account = Server(HOST, mock.port, "tls", login, tmp_path / "ca.pem")
        yield mock


def send(server, *mails):
    with closing(Smtp(server)) as carrier:
        for mail in mails or [b"Subject: a\n\nb\n"]:
            carrier.send("club@example.test", "anna@example.test", mail)


def failure(server):
    with pytest.raises(NotSent) as caught:
        send(server)
    return caught.value


def test_letters_share_one_login_and_arrive_whole(mock):
    send(mock.account, b"Subject: a\n\n.\nmore\n", b"Subject: b\r\n\r\nend")
    assert mock.mails == [b"Subject: a\r\n\r\n..\r\nmore\r\n", b"Subject: b\r\n\r\nend\r\n"]
    (login,) = [line for line in mock.heard if line.startswith("AUTH PLAIN")]
    assert base64.b64decode(login.split()[2]) == b"\0club\0open sesame"


@pytest.mark.parametrize(
    ("cue", "reply", "fate"),
    [
        ("RCPT", "550 5.1.1 No such user", Fate.NEVER),
        ("RCPT", "450 4.2.0 Greylisted", Fate.LATER),
        ("RCPT", "452 4.2.2 The mailbox is over its message quota", Fate.LATER),
        ("RCPT", "554 5.7.1 Relay access denied", Fate.OUR_FAULT),
        ("RCPT", "553 5.7.1 Sender address rejected: not owned by user", Fate.OUR_FAULT),
        ("RCPT", "421 4.3.2 Shutting down", Fate.CUT_OFF),
        ("MAIL", "530 5.7.0 Authentication required", Fate.DOWN),
        ("MAIL", "550 5.4.5 Daily user sending limit exceeded", Fate.QUOTA),
        ("MAIL", "552 5.3.4 Message size exceeds fixed limit", Fate.NEVER),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded", Fate.QUOTA),
        (".", "550-5.4.5 Daily user sending\r\n550 5.4.5 limit exceeded", Fate.QUOTA),
        (".", "554 5.7.1 This looks like spam", Fate.NEVER),
        (".", "451 4.3.0 Try again", Fate.LATER),
        ("greeting", "554 Go away", Fate.DOWN),
    ],
)
def test_a_refusal_is_understood_and_quoted(mock, cue, reply, fate):
    mock.replies[cue] = reply
    refused = failure(mock.account)
    assert refused.fate is fate
    assert reply.split()[-1] in str(refused)


def test_a_server_that_hangs_up_between_letters_is_dialled_again(mock):
    mock.replies["MAIL"] = ["250 ok", HANG_UP]
    send(mock.account, b"first", b"second")
    assert mock.mails == [b"first\r\n", b"second\r\n"]


def test_a_silent_server_is_given_up(mock):
    mock.replies["greeting"] = SILENCE
    assert "did not answer in time" in str(failure(replace(mock.account, timeout=0.2)))


def test_an_unknown_certificate_gets_no_password(mock):
    assert "not trusted" in str(failure(replace(mock.account, ca_file=None)))
    assert mock.heard == []


def test_a_certificate_for_another_host_gets_no_password(tmp_path, mock):
    write_certificate(tmp_path, "127.0.0.2")
    with mocks.serving(mocks.Smtp, tmp_path / "server.pem") as other:
        assert "mismatch" in str(failure(replace(mock.account, port=other.port)))
        assert other.heard == []


def test_a_server_without_starttls_gets_no_password(mock):
    with mocks.serving(mocks.Smtp) as plain:
        assert "STARTTLS" in str(
            failure(replace(mock.account, port=plain.port, security="starttls"))
        )
        assert [line.split()[0] for line in plain.heard] == ["ehlo"]


def test_a_server_that_knows_only_the_older_login_is_given_that(mock):
    mock.replies |= {"EHLO": "250-hello\r\n250 AUTH LOGIN", "AUTH": "334 ", "answer club": "334 "}
    send(mock.account)
    assert mock.heard[1:4] == ["AUTH LOGIN", "Y2x1Yg==", "b3BlbiBzZXNhbWU="]
    assert len(mock.mails) == 1


def test_an_expired_token_is_reported_with_the_servers_reason(mock):
    mock.replies |= {"AUTH XOAUTH2": "334 e30=", "answer": "535 5.7.8 Expired"}
    refused = failure(replace(mock.account, login=replace(mock.account.login, is_token=True)))
    assert refused.fate is Fate.DOWN
    assert 'refused the login of club (it answered "535 5.7.8 Expired")' in str(refused)


def test_a_secret_that_the_server_repeats_is_not_passed_on(mock):
    encoded = base64.b64encode(f"\0club\0{SECRET}".encode()).decode()
    mock.replies["AUTH"] = f"501 Bad {encoded} or {SECRET}"
    assert "501 Bad (secret) or (secret)" in str(failure(mock.account))
