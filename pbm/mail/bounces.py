"""What a bounce says: which letter failed, to whom, and why."""

import re
from dataclasses import dataclass

from pbm.mail.addresses import is_address
from pbm.mail.headers import Headers, legible, message_ids
from pbm.signing import mime

_MOST_READ = 200_000
_WORDY = ("text/", "message/", "multipart/")
_ADDRESS = re.compile(r"(?<![\w.+=-])[\w.+=-]{1,64}@[\w-]+(?:\.[\w-]+)+")
# Where the server's own words end, and its copy of the letter begins.
_COPY = re.compile(r"^(?:Received|Return-Path|DKIM-Signature):", re.I | re.M)
_CODE = re.compile(r"(?<![\w.:])(?:[45]\d\d[ -](?!\d\d)|[45]\.\d{1,3}\.\d{1,3}(?![.\d])).*")
_CAUSE = re.compile(
    r"^.*(?:unknown|not listed|not recognized|no such|no valid|full|quota).*",
    re.I | re.M,
)


@dataclass(frozen=True)
class Bounce:
    letters: tuple[str, ...] = ()  # Message-IDs
    recipients: tuple[str, ...] = ()
    reason: str = ""


def read_bounce(mail: mime.Entity, headers: Headers) -> Bounce:
    """Empty for a report of delay or of success, since nothing has been lost."""
    parts = (part for part in mime.leaves(mail) if part.type.startswith(_WORDY))
    text = "\n".join(mime.text_of(p)[:_MOST_READ] for p in parts if p.type != "text/html")
    text = text[:_MOST_READ]
    actions = [action.lower() for action in _fields("Action", text)]
    warning = re.match(r"warning\b|.*\bdelay(ed)?\b", headers.subject, re.I)
    if "failed" not in actions and (actions or warning):
        return Bounce()
    own_words = _COPY.split(text, maxsplit=1)[0]
    letters = [each for value in _fields("Message-ID", text) for each in message_ids(value)]
    return Bounce(
        tuple(dict.fromkeys([*letters, *headers.references[:1]])),
        _recipients(mail, headers, text, own_words),
        legible(_reason(text, own_words)),
    )


def _fields(name: str, text: str) -> list[str]:
    pattern = rf"^[ >]{{0,8}}(?:{name}):(.*(?:\n[ \t]+(?![\w -]{{1,20}}:).*)*)"
    return [" ".join(value.split()) for value in re.findall(pattern, text, re.I | re.M)]


def _recipients(mail: mime.Entity, headers: Headers, text: str, own: str) -> tuple[str, ...]:
    """Those that a field names, else the first stranger in the server's words, else the copy's."""
    ours = {*headers.recipients, headers.sender.lower()}
    stated = _fields("Original-Recipient|Final-Recipient", text)
    stated += mail.headers.get_all("X-Failed-Recipients", [])
    prose = re.sub(r"(?im)^ *(?:from|to|mail from):.*", "", own)
    found = (
        _ADDRESS.findall(" ".join(stated))
        or [each for each in _ADDRESS.findall(prose) if each.lower() not in ours][:1]
        or _ADDRESS.findall(" ".join(_fields("To", text)[:1]))
    )
    return tuple(dict.fromkeys(each.lower() for each in found if is_address(each)))


def _reason(text: str, own_words: str) -> str:
    if diagnosis := _fields("Diagnostic-Code", text):
        return re.sub(r"(?i)^[\w-]+; ?", "", diagnosis[0])
    if found := _CODE.search(own_words) or _CAUSE.search(own_words):
        return found[0]
    return own_words.strip().partition("\n")[0] or "no reason was given"
