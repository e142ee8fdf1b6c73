"""Taking a mail apart."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from pbm.errors import Refusal
from pbm.mail.bounces import read_bounce
from pbm.mail.finding import find_sheets
from pbm.mail.folders import MOST_BYTES
from pbm.mail.headers import Headers, headers_of
from pbm.mail.parts import Part, parts_of
from pbm.signing import keys, mime, pgp_armour, prose
from pbm.signing.armour import Signed

MOST_KEYS = 20

_UNOPENED = (
    "The attachment {name} is damaged, and any sheet in it is lost. "
    "Tell Outlook to send plain text, not Rich Text, and send the sheet again."
)


@dataclass(frozen=True)
class Mail:
    headers: Headers
    # Of a bounce: the Message-IDs that it cites, whom it could not reach, and the server's reason.
    bounced: tuple[str, ...] = ()
    unreached: tuple[str, ...] = ()
    reason: str = ""
    # What the sender newly typed, without quotes or footer.
    text: str = ""
    # The text of every part, quotes included.
    everything: str = ""
    signed: list[Signed] = field(default_factory=list)
    # What went wrong with each signed sheet that cannot count, and what to do about it.
    damaged: list[str] = field(default_factory=list)
    # Unsigned sheets.
    drafts: list[str] = field(default_factory=list)
    # Those that the sender typed or attached come before one that the mail program added.
    public_keys: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)


def read_mail(raw: bytes, known_keys: Callable[[], Iterable[str]] = tuple) -> Mail:
    """Refuses only a mail that is past a limit.

    `known_keys` is called only for an OpenPGP signature, which does not carry its key. The mail's
    own keys are tried too, so it is for the caller to see that `Signed.key` is the right one.
    """
    if len(raw) > MOST_BYTES:
        raise Refusal(
            f"The mail is over {MOST_BYTES >> 20} MiB. Send the sheet in a new, plain mail."
        )
    mail = mime.entity(raw)
    headers = headers_of(mail)
    parts, unopened = parts_of(mail)
    everything = "\n".join(part.readings[0] for part in parts if part.readings)
    if headers.bounce:
        # A sheet in a bounce is a copy of one that went out, and nobody's order.
        bounce = read_bounce(mail, headers)
        return Mail(headers, bounce.letters, bounce.recipients, bounce.reason, "", everything)
    public_keys = _public_keys(mail, parts)
    finds = find_sheets(parts, cache(lambda: [*known_keys(), *public_keys]))
    lost = [] if finds.signed else [_UNOPENED.format(name=name) for name in unopened]
    own = (part for part in parts if part.readings and not (part.name or part.setting.enclosed))
    return Mail(
        headers,
        text="\n".join(_newly_typed(part.readings[0]) for part in own).strip(),
        everything=everything,
        signed=finds.signed,
        damaged=finds.damaged + lost,
        drafts=finds.drafts,
        public_keys=public_keys,
        files=[(part.name, part.data) for part in parts if part.name],
    )


def _newly_typed(text: str) -> str:
    new = re.split(r"^--[ \xa0]?$", prose.split_quotes(text)[0], maxsplit=1, flags=re.M)[0]
    return "\n".join(line.rstrip() for line in new.split("\n") if line != ">")


def _public_keys(mail: mime.Entity, parts: list[Part]) -> list[str]:
    found: list[str] = []
    for part in (part for part in parts if not part.setting.automatic):
        if pgp_armour.is_binary_key(part.data):
            found += _openpgp_keys(part.data)
        elif part.readings and re.search("AAAA|PGP", part.readings[0]):
            new = prose.split_quotes(part.readings[0])[0]
            found += keys.public_keys_in(new)
            if any(pgp_armour.key_blocks(new)):
                found += _openpgp_keys(new.encode())
    for value in mail.headers.get_all("Autocrypt", [])[:MOST_KEYS]:
        found += _openpgp_keys(pgp_armour.binary(value.partition("keydata=")[2]))
    return list(dict.fromkeys(found))[:MOST_KEYS]


def _openpgp_keys(data: bytes) -> list[str]:
    from pbm.signing import certificates

    with suppress(Refusal):
        return list(certificates.keys_in(data[: certificates.MOST_FILE_BYTES]))
    return []
