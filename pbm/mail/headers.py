"""What a mail's header block says."""

from dataclasses import dataclass
from email.parser import BytesHeaderParser
from email.utils import getaddresses, parseaddr

from pbm.mail.addresses import is_address

_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To")


@dataclass(frozen=True)
class Headers:
    sender: str = ""
    recipients: tuple[str, ...] = ()
    subject: str = ""
    message_id: str = ""
    automatic: str = ""


def read_headers(raw: bytes) -> Headers:
    message = BytesHeaderParser().parsebytes(raw)
    sender = parseaddr(str(message.get("From", "")))[1]
    named = [str(value) for name in _RECIPIENTS for value in message.get_all(name, [])]
    robot = str(message.get("Auto-Submitted", "no")).lower() != "no"
    return Headers(
        sender if is_address(sender) else "",
        tuple(address.lower() for _, address in getaddresses(named) if is_address(address)),
        " ".join(str(message.get("Subject", "")).split()),
        str(message.get("Message-ID", "")).strip(),
        "it is marked Auto-Submitted" if robot else "",
    )
