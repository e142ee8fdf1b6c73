"""Taking a mail apart."""

from dataclasses import dataclass
from email import message_from_bytes
from email.utils import parseaddr

from pbm.mail.addresses import is_address


@dataclass(frozen=True)
class Mail:
    """Each part comes with its file name, or with `the mail` for a body."""

    sender: str
    recipient: str
    parts: list[tuple[str, bytes]]


def read_mail(raw: bytes) -> Mail:
    message = message_from_bytes(raw)
    sender, recipient = (parseaddr(str(message.get(name, "")))[1] for name in ("From", "To"))
    parts = [
        (part.get_filename() or "the mail", data)
        for part in message.walk()
        if isinstance(data := part.get_payload(decode=True), bytes)
    ]
    return Mail(sender if is_address(sender) else "", recipient, parts)
