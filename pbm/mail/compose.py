"""Putting a letter into the form of a mail."""

from collections.abc import Sequence
from email.message import EmailMessage
from email.utils import formatdate
from typing import NamedTuple


class Attachment(NamedTuple):
    name: str
    type: str
    data: bytes


def compose(
    sender: str,
    recipient: str,
    subject: str,
    body: str,
    attachments: Sequence[Attachment] = (),
    message_id: str = "",
    in_reply_to: str = "",
    date: float | None = None,
) -> EmailMessage:
    message = EmailMessage()
    headers = {
        "From": sender,
        "To": recipient,
        "Subject": " ".join(subject.split()),
        "Date": formatdate(date),
        "Message-ID": message_id,
        "In-Reply-To": in_reply_to,
    }
    for name, value in headers.items():
        if value:
            message[name] = value
    message.set_content(body)
    for name, type_, data in attachments:
        maintype, subtype = type_.split("/")
        charset = {"charset": "utf-8"} if maintype == "text" else {}
        message.add_attachment(
            data, maintype=maintype, subtype=subtype, filename=name, params=charset
        )
    return message
