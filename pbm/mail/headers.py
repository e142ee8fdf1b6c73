"""What a mail's header block says."""

import re
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import decode_header
from email.utils import getaddresses

from pbm.mail import automatic
from pbm.mail.addresses import is_address
from pbm.signing import mime
from pbm.text.decoding import on_one_line

_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To", "Resent-To")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_ENCODED_WORDS = re.compile(r"=\?[^?\s]+\?[bq]\?[^?]*\?=(?: ?=\?[^?\s]+\?[bq]\?[^?]*\?=)*", re.I)
_LONGEST_LINE = 300


@dataclass(frozen=True)
class Headers:
    """Every field is one printable line, fit to go into another mail's header."""

    sender: str = ""  # empty unless `From:` holds an address that can be written to
    recipients: tuple[str, ...] = ()
    subject: str = ""
    message_id: str = ""
    automatic: str = ""  # why the mail must not be answered, if it must not
    bounce: bool = False
    references: tuple[str, ...] = ()  # the mails that it answers, the nearest first


def read_headers(raw: bytes) -> Headers:
    """Takes a whole mail or only its head. Never refuses: of a huge head it reads the start."""
    return headers_of(mime.entity(raw[: mime.MOST_HEADER_BYTES]))


def headers_of(mail: mime.Entity) -> Headers:
    fields = mail.headers
    subject = legible(fields.get("Subject", ""))
    sender = next(iter(addresses_in(fields.get("From", ""))), "")
    named = (value for name in _RECIPIENTS for value in fields.get_all(name, [])[:20])
    cited = [
        *message_ids(fields.get("In-Reply-To", "")),
        *reversed(message_ids(fields.get("References", ""))),
    ]
    bounce = automatic.sign_of_bounce(mail, sender, subject)
    return Headers(
        sender=sender,
        recipients=tuple(dict.fromkeys(a.lower() for value in named for a in addresses_in(value))),
        subject=subject,
        message_id=next(iter(message_ids(fields.get("Message-ID", ""))), ""),
        automatic=bounce or automatic.other_sign(mail, sender, subject),
        bounce=bool(bounce),
        references=tuple(dict.fromkeys(cited)),
    )


def message_ids(text: str) -> list[str]:
    return _MESSAGE_ID.findall(text)


def addresses_in(value: str) -> list[str]:
    try:
        found = [address for _, address in getaddresses([value])]
    except RecursionError:
        found = []
    # A name with a stray comma or @ in it hides the address from the standard parser.
    bracketed = re.findall(r"<([^<>\s]+)> ?(?:,|$)", value)
    return [each for each in dict.fromkeys([*bracketed, *found]) if is_address(each)]


def legible(value: str) -> str:
    """A header's text on one line, with its encoded words (RFC 2047) spelt out."""
    return on_one_line(_ENCODED_WORDS.sub(_decoded, value))[:_LONGEST_LINE]


def _decoded(words: re.Match[str]) -> str:
    try:
        return "".join(
            mime.characters(piece, charset or "") if isinstance(piece, bytes) else piece
            for piece, charset in decode_header(words[0])
        )
    except (HeaderParseError, ValueError):
        return words[0]
