"""Putting a signed sheet into a real mail, as that mail's program would have sent it."""

import base64
import binascii
import html
import quopri
import re
import struct
import textwrap
from email import message_from_bytes


def with_sheet(raw_mail, signed_text):
    """The mail with the sheet where its sender would put it.

    That is its winmail.dat, its text attachment, the mail that it forwards, or else its text.
    The sheet takes the part's charset, transfer encoding and line breaking.
    """
    mail = message_from_bytes(raw_mail)
    enclosed = [p.get_payload(0) for p in mail.walk() if p.get_content_type() == "message/rfc822"]
    leaves = [part for part in (enclosed or [mail])[0].walk() if not part.is_multipart()]
    texts = [part for part in leaves if part.get_content_maintype() == "text"]
    if wrapped := [part for part in leaves if part.get_content_type() == "application/ms-tnef"]:
        data = wrapped[0].get_payload(decode=True)
        _fill(wrapped[0], data + winmail_attachment("orders.txt", signed_text.encode()))
    elif attached := [part for part in texts if part.get_filename()]:
        _fill(attached[0], signed_text.replace("\n", "\r\n").encode(_charset(attached[0])))
    elif not texts:
        _fill(leaves[0], signed_text.encode())
    else:
        for part in texts:
            text = part.get_payload(decode=True).decode(_charset(part), "replace")
            put = _into_html if part.get_content_subtype() == "html" else _into_text
            text = put(text.replace("\r\n", "\n"), signed_text, part)
            _fill(part, text.encode(_charset(part), "replace"))
    return mail.as_bytes(policy=mail.policy.clone(max_line_length=None))


def flowed(text, width=72, delete_space=False):
    lines = []
    for line in text.split("\n"):
        *pieces, last = textwrap.wrap(
            line, width, break_long_words=False, break_on_hyphens=False
        ) or [""]
        lines += [piece + " " + " " * delete_space for piece in pieces] + [last]
    return "\n".join(" " * line.startswith(" ") + line for line in lines)


def as_html(text):
    escaped = html.escape(text).replace("  ", "&nbsp; ")
    return "".join(f"<div>{line or '<br>'}</div>" for line in escaped.splitlines())


def uuencoded(name, data):
    lines = (binascii.b2a_uu(data[at : at + 45], backtick=True) for at in range(0, len(data), 45))
    return f"begin 666 {name}\n{b''.join(lines).decode()}`\nend\n"


def winmail_attachment(name, data):
    """The attributes of one attachment (MS-OXTNEF): its rendering, its title and its data."""
    attributes = [(0x69002, bytes(14)), (0x18010, name.encode() + b"\0"), (0x6800F, data)]
    return b"".join(
        struct.pack("<BII", 2, kind, len(value)) + value + struct.pack("<H", sum(value) % 65536)
        for kind, value in attributes
    )


def _charset(part):
    return part.get_content_charset() or "utf-8"


def _into_text(text, sheet, part):
    if "\nbegin 666 " in text:
        return f"{text}\n{uuencoded('orders.txt', sheet.encode())}"
    if part.get_param("format") == "flowed":
        sheet = flowed(sheet, delete_space=part.get_param("delsp") == "yes")
    if text.startswith("On "):
        return f"{text}\n\n{sheet}"
    greeting, _, rest = text.lstrip("\n").partition("\n")
    return f"{greeting}\n\n{sheet}\n{rest}"


def _into_html(text, sheet, part):
    at = body.end() if (body := re.search(r"<body[^>]*>", text, re.I)) else 0
    return f"{text[:at]}<p>My orders:</p>{as_html(sheet)}{text[at:]}"


def _fill(part, data):
    encoding = part.get("Content-Transfer-Encoding", "").lower()
    encode = {"base64": base64.encodebytes, "quoted-printable": quopri.encodestring}
    part.set_payload(encode.get(encoding, bytes)(data).decode("ascii", "surrogateescape"))
