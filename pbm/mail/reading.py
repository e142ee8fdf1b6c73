"""Taking a mail apart."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from email import message_from_bytes

from pbm.errors import Refusal
from pbm.mail.headers import Headers, read_headers
from pbm.signing import armour, signatures
from pbm.signing.armour import Signed
from pbm.text.decoding import decode


@dataclass(frozen=True)
class Mail:
    headers: Headers
    bounced: tuple[str, ...] = ()
    text: str = ""
    everything: str = ""
    signed: list[Signed] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    drafts: list[str] = field(default_factory=list)
    public_keys: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)


def read_mail(raw: bytes, known_keys: Callable[[], Iterable[str]] = tuple) -> Mail:
    parts = [
        (part.get_filename() or "", data)
        for part in message_from_bytes(raw).walk()
        if isinstance(data := part.get_payload(decode=True), bytes)
    ]
    mail = Mail(
        read_headers(raw),
        text="\n".join(decode(data) for name, data in parts if not name),
        everything="\n".join(decode(data) for _, data in parts),
        files=[(name, data) for name, data in parts if name],
    )
    for name, data in parts:
        with suppress(Refusal):
            mail.public_keys.append(signatures.read_public(data, name))
        if "SSH SIGNATURE" in decode(data):
            try:
                mail.signed.extend(armour.open_file(data, name or "the mail"))
            except Refusal as refusal:
                mail.damaged.append(str(refusal))
        elif "\nanswers " in decode(data):
            mail.drafts.append(decode(data))
    return mail
