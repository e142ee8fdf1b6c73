"""Settings are only read here. No server that they name is contacted."""

import re
from pathlib import Path

import pytest

from pbm.errors import Refusal
from pbm.mail.providers import PROVIDERS
from pbm.referee.settings import first_settings, read_settings
from pbm.referee.settings_file import KEYS

ADDRESS = 'address = "club@example.test"\n'


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "club.toml").write_bytes(text.encode(encoding))
        return read_settings(tmp_path / "club.toml")

    return read


def test_a_new_club_uses_its_own_maildirs(read, tmp_path):
    settings = read(first_settings("club@example.test"))
    assert (settings.mail_in, settings.mail_out) == (tmp_path / "inbox", tmp_path / "outbox")


def test_each_line_that_the_new_file_suggests_is_a_setting(read):
    lines = re.findall(r"^# (\w+ = .*)", first_settings("club@example.test"), re.MULTILINE)
    for line in lines:
        login = "" if re.match("password|token", line) else 'password_file = "p"\n'
        assert read(f"{ADDRESS}{login}{line}").address == "club@example.test"
    assert len(lines) > 15


def test_the_manual_names_every_setting_and_provider():
    manual = (Path(__file__).parents[2] / "docs" / "mail.md").read_text(encoding="utf-8")
    names = [key for key in KEYS if not re.match("smtp_(password|token)", key)] + list(PROVIDERS)
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_provider_and_a_password_are_enough(read, provider, tmp_path):
    settings = read(f'{ADDRESS}provider = "{provider}"\npassword_file = "p"')
    reading, sending = settings.mail_in, settings.mail_out
    assert (reading.port, reading.security) == (993, "tls")
    assert (sending.port, sending.security) in [(465, "tls"), (587, "starttls")]
    assert reading.login == sending.login
    assert (reading.login.user, reading.login.file) == ("club@example.test", tmp_path / "p")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor_means_the_same(read, encoding):
    clean = read(f'{ADDRESS}provider = "gmail"\npassword_file = "grün"\ntimeout = 30\n')
    typed = 'address = “club@example.test”\r\nprovider = "Gmail "\r\npassword_file = "grün"\r\n'
    assert read(f'{typed}timeout = "30"', encoding) == clean


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ('provider = "gmial"', "Did you mean gmail"),
        ('imap_hots = "a"', "Did you mean imap_host"),
        ('password = "sesame"', "holds no secrets"),
        ("password_file = sesame", "password_file cannot be read"),
        ('provider = "gmail"', "needs a password or a token"),
        ('imap_host = "a"\npassword_file = "p"\ntoken_env = "T"', "given together"),
        ('imap_security = "none"', "must be one of: tls, starttls"),
        ('smtp_host = "a"\nsmtp_security = "none"\nsmtp_password_env = "P"', "unencrypted"),
        ('imap_host = "a:993"', "name alone"),
        ("smtp_port = 70000", "from 1 to 65535"),
        ('zone = "Europe/Londn"', "Did you mean Europe/London"),
        ('done_folder = "Inbox"', "another folder"),
        ('outbox = "inbox"', "same folder"),
        ("[imap]", "heading"),
    ],
)
def test_a_mistake_is_explained_without_repeating_a_secret(read, lines, says):
    with pytest.raises(Refusal, match=rf"club\.toml: .*{says}") as caught:
        read(ADDRESS + lines)
    assert "sesame" not in str(caught.value)


def test_a_password_is_not_lent_to_an_unencrypted_smtp_server(read):
    lines = 'imap_host = "a"\npassword_file = "p"\nsmtp_host = "a"\nsmtp_security = "none"'
    assert read(ADDRESS + lines).mail_out.login is None


def test_who_may_create_games(read):
    settings = read(f'{ADDRESS}referee = "r@a.test"\ncreators = ["Anna@b.test", "@c.test"]')
    asking = ["R@a.test", "anna@b.test", "bob@b.test", "bob@c.test", "bob@sub.c.test", ""]
    assert list(filter(settings.may_create, asking)) == ["R@a.test", "anna@b.test", "bob@c.test"]
