"""A club's settings, which its referee edits by hand in `club.toml`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pbm.errors import Refusal
from pbm.mail.accounts import Login, Server
from pbm.mail.addresses import checked_address
from pbm.mail.providers import PROVIDERS
from pbm.referee.settings_file import ENCLOSURES, SECRETS, read_values


@dataclass(frozen=True)
class Settings:
    address: str
    referee: str
    creators: tuple[str, ...]
    answers_a_day: int
    zone: str
    paper: Literal["a4", "letter"]
    pad_site: str
    # The heavy parts that mail carries: any of `pictures`, `pdf` and `pad`.
    enclose: tuple[str, ...]
    referee_plays: bool
    drand_relays: tuple[str, ...]
    price_provider: str
    prices: Path
    price_command: tuple[str, ...]
    # An IMAP server, a Maildir, or None if a mail server pipes each mail to `receive`.
    mail_in: Server | Path | None
    # An SMTP server, a Maildir, or the words of a sendmail command.
    mail_out: Server | Path | tuple[str, ...]
    # The club's address is also somebody's own, so mail to it need not be meant for the club.
    personal: bool
    provider: str
    imap_folder: str
    done_folder: str
    spam_folder: str
    timeout: int

    def may_create(self, address: str) -> bool:
        address = address.lower()
        names = {"anyone", address, "@" + address.rpartition("@")[2]}
        return bool(address) and not names.isdisjoint([*self.creators, self.referee.lower()])


def read_settings(path: Path) -> Settings:
    values = read_values(path)
    try:
        return _settings(values, path.parent.absolute())
    except Refusal as mistake:
        raise Refusal(f"{path}: {mistake}") from None


def first_settings(address: str) -> str:
    from pbm.text.templates import FOLDER

    text = (FOLDER / "club.toml").read_text(encoding="utf-8")
    return text.replace("$PROVIDERS", ", ".join(PROVIDERS)).replace(
        "$ADDRESS", checked_address(address)
    )


def _settings(given: dict[str, Any], folder: Path) -> Settings:
    if "address" not in given:
        raise Refusal('address is missing. Add a line such as: address = "club@example.org"')
    preset = PROVIDERS[given["provider"]]._asdict() if "provider" in given else {}
    values = {"timeout": 60, "user": given["address"], **preset, **given}
    referee = values.get("referee", "")
    settings = Settings(
        address=values["address"],
        referee=referee,
        creators=values.get("creators", ()),
        answers_a_day=values.get("answers_a_day", 20),
        zone=values.get("zone", "UTC"),
        paper=values.get("paper", "a4"),
        pad_site=values.get("pad_site", ""),
        enclose=values.get("enclose", ENCLOSURES),
        referee_plays=values.get("referee_plays", False),
        drand_relays=values.get("drand_relays", ()),
        price_provider=values.get("price_provider", ""),
        prices=_path(values.get("price_folder", "prices"), folder),
        price_command=values.get("price_command", ()),
        mail_in=_mail_in(values, folder),
        mail_out=_mail_out(values, folder),
        personal=values.get("personal", referee.lower() == values["address"].lower()),
        provider=values.get("provider", ""),
        imap_folder=values.get("imap_folder", "INBOX"),
        done_folder=values.get("done_folder", "pbm-done"),
        spam_folder=values.get("spam_folder", ""),
        timeout=values["timeout"],
    )
    if settings.done_folder.lower() in (settings.imap_folder.lower(), "inbox"):
        raise Refusal("done_folder is where mail goes once it is read. Give it another folder.")
    if isinstance(settings.mail_in, Path) and settings.mail_in == settings.mail_out:
        raise Refusal("outbox is the same folder as inbox. Give each a folder of its own.")
    return settings


def _mail_in(values: dict[str, Any], folder: Path) -> Server | Path | None:
    way = values.get("mail_in", "imap" if "imap_host" in values else "maildir")
    if way != "imap":
        return _path(values.get("inbox", "inbox"), folder) if way == "maildir" else None
    if not (login := _login(values, "", folder)):
        raise Refusal(f"IMAP needs a password or a token. Give one of: {', '.join(SECRETS)}.")
    return _server(values, "imap", {"tls": 993, "starttls": 143}, login, folder)


def _mail_out(values: dict[str, Any], folder: Path) -> Server | Path | tuple[str, ...]:
    usual = "sendmail" if "sendmail" in values else "smtp" if "smtp_host" in values else "maildir"
    way = values.get("mail_out", usual)
    if way == "maildir":
        return _path(values.get("outbox", "outbox"), folder)
    if way == "sendmail":
        return tuple(values.get("sendmail", ["/usr/sbin/sendmail"]))
    login = _login(values, "smtp_", folder)
    if values.get("smtp_security") != "none":
        login = login or _login(values, "", folder)
    elif login or "smtp_user" in values:
        raise Refusal(
            'smtp_security is "none", and pbm never sends a password unencrypted. Choose '
            '"starttls" or "tls", or take out the SMTP login.'
        )
    if login:
        login = replace(login, user=values.get("smtp_user", values["user"]))
    return _server(values, "smtp", {"starttls": 587, "tls": 465, "none": 25}, login, folder)


def _server(
    values: dict[str, Any], way: str, ports: dict[Any, int], login: Login | None, folder: Path
) -> Server:
    """The first of `ports` is the usual one. A port implies its security, and the other way too."""
    if f"{way}_host" not in values:
        raise Refusal(f"{way}_host is missing. Give the server's name, or name a provider.")
    port, usual = values.get(f"{way}_port"), next(iter(ports))
    implied = next((each for each in ("tls", "starttls") if ports[each] == port), usual)
    security = values.get(f"{way}_security", implied)
    ca_file = _path(values["ca_file"], folder) if "ca_file" in values else None
    return Server(
        values[f"{way}_host"], port or ports[security], security, login, ca_file, values["timeout"]
    )


def _login(values: dict[str, Any], prefix: str, folder: Path) -> Login | None:
    keys = [prefix + key for key in SECRETS if prefix + key in values]
    if len(keys) > 1:
        raise Refusal(f"{' and '.join(keys)} are given together. Keep one of them.")
    if not keys:
        return None
    value, where = values[keys[0]], keys[0].rpartition("_")[2]
    return Login(
        values["user"],
        is_token="token" in keys[0],
        file=_path(value, folder) if where == "file" else None,
        command=value if where == "command" else (),
        variable=value.removeprefix("$") if where == "env" else "",
        folder=folder,
    )


def _path(text: str, folder: Path) -> Path:
    """Paths start from the club's folder, because cron starts somewhere else."""
    try:
        return folder / Path(text).expanduser()
    except RuntimeError:
        raise Refusal(f"{text} starts at a home folder that is unknown. Write it out.") from None
