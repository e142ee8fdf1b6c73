import sys

import pytest

from pbm.errors import Refusal
from pbm.mail.accounts import Login, Server, secret_of, tls_context


def python(script):
    return (sys.executable, "-c", script)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_password_file_is_read_as_notepad_saves_it(tmp_path, encoding):
    (tmp_path / "secret").write_bytes("grün tea \r\n".encode(encoding))
    assert secret_of(Login("club", file=tmp_path / "secret"), 60) == "grün tea"


def test_a_command_runs_in_the_clubs_folder_and_its_first_line_counts(tmp_path):
    (tmp_path / "store").write_text("sesame\nuser: club\n")
    login = Login("club", command=python("print(open('store').read())"), folder=tmp_path)
    assert secret_of(login, 60) == "sesame"


def test_a_command_that_fails_is_not_quoted():
    with pytest.raises(Refusal, match="ended with status 3") as caught:
        secret_of(Login("club", command=python("print('sesame'); exit(3)")), 60)
    assert "sesame" not in str(caught.value)


def test_a_variable_is_read_or_named(monkeypatch):
    login = Login("club", is_token=True, variable="CLUB_TOKEN")
    monkeypatch.setenv("CLUB_TOKEN", "sesame")
    assert secret_of(login, 60) == "sesame"
    monkeypatch.delenv("CLUB_TOKEN")
    with pytest.raises(Refusal, match=r"CLUB_TOKEN is empty\. It must give the token"):
        secret_of(login, 60)


def test_a_file_that_holds_no_certificate_is_named(tmp_path):
    (tmp_path / "ca.pem").write_text("hello")
    with pytest.raises(Refusal, match=r"ca\.pem cannot be read as certificates"):
        tls_context(Server("127.0.0.1", 1, "tls", ca_file=tmp_path / "ca.pem"))
