"""The structure of MIME, with each part's exact bytes, which a signature may cover.

The standard parser keeps no raw bytes and knows no limits, so it reads only the header blocks.
`verify` replays what this module makes of a signed part: never change that.
"""

import binascii
import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from email.utils import collapse_rfc2231_value
from itertools import islice

from pbm.errors import Refusal
from pbm.text.decoding import decode

MOST_PARTS = 500
MOST_DEPTH = 30
MOST_HEADER_BYTES = 512 * 1024

TOO_MANY_PARTS = f"The mail has over {MOST_PARTS} parts. Send the sheet in a new, plain mail."
TOO_DEEP = f"The mail is nested over {MOST_DEPTH} deep. Send the sheet in a new, plain mail."

# The standard library takes quadratic time over the parameters of a header.
_LONGEST_VALUE = 8000
_HEADER_BLOCK = re.compile(rb"(?:From [^\n]*+\n)?((?:(?:[!-9;-~]++[ \t]*+:|[ \t])[^\n]*+\n?)*+)")
_FIELD = re.compile(r"^([!-9;-~]++)[ \t]*+:(.*+(?:\n[ \t].*+)*+)", re.MULTILINE)
_NOT_BASE64 = bytes(set(range(256)) - set(b"+/=0123456789") - {*range(65, 91), *range(97, 123)})
# Mail programs give the older name and use the larger set.
_MEANT = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030", "euc_kr": "cp949"}
_NO_CHARSETS = ("ascii", "utf-8", "idna", "punycode", "unicode-escape", "raw-unicode-escape")


@dataclass(frozen=True)
class Entity:
    """A mail, or one part of it."""

    raw: bytes
    headers: Message
    start: int  # of the body, in `raw`

    @property
    def type(self) -> str:
        return self.headers.get_content_type()

    def parameter(self, name: str, header: str = "content-type") -> str:
        try:
            return collapse_rfc2231_value(self.headers.get_param(name, "", header))
        except (ValueError, TypeError):
            return ""

    @property
    def name(self) -> str:
        return self.parameter("filename", "content-disposition") or self.parameter("name")


def entity(raw: bytes) -> Entity:
    if b"\n" not in raw:
        raw = raw.replace(b"\r", b"\n")
    block = _HEADER_BLOCK.match(raw, 0, MOST_HEADER_BYTES + 1)
    assert block  # the pattern matches nothing, too
    if block.end() > MOST_HEADER_BYTES:
        raise Refusal("The mail has over 512 KiB of headers. Send the sheet in a new, plain mail.")
    headers = Message()
    for name, value in _FIELD.findall(block[1].decode("latin-1")):
        headers[name] = " ".join(decode(value[:_LONGEST_VALUE].encode("latin-1")).split())
    gap = re.compile(rb"\r*\n").match(raw, block.end())
    return Entity(raw, headers, gap.end() if gap else block.end())


def children(whole: Entity) -> list[Entity]:
    """The parts of a multipart. One that was cut off keeps those that came."""
    boundary = whole.parameter("boundary").encode(errors="replace")
    if not (whole.type.startswith("multipart/") and boundary):
        return []
    rule = re.compile(rb"\n--" + re.escape(boundary) + rb"(--)?[ \t\r]*+(?=\n|\Z)")
    marks = list(islice(rule.finditer(whole.raw, max(whole.start - 1, 0)), MOST_PARTS + 2))
    if len(marks) > MOST_PARTS + 1:
        raise Refusal(TOO_MANY_PARTS)
    parts = []
    for index, mark in enumerate(marks):
        if mark[1]:
            break
        end = marks[index + 1].start() if index + 1 < len(marks) else len(whole.raw)
        parts.append(entity(whole.raw[mark.end() + 1 : end].removesuffix(b"\r")))
    return parts


def leaves(whole: Entity, depth: int = 0) -> Iterator[Entity]:
    """Every part that has none of its own. A forwarded mail is not opened."""
    if depth > MOST_DEPTH:
        raise Refusal(TOO_DEEP)
    if not (parts := children(whole)):
        yield whole
    for part in parts:
        yield from leaves(part, depth + 1)


def content(part: Entity) -> bytes:
    """The body, without its transfer encoding."""
    body = part.raw[part.start :]
    encoding = part.headers.get("Content-Transfer-Encoding", "").lower()
    if encoding.startswith("quoted-printable"):
        return binascii.a2b_qp(body)
    if encoding.startswith("base64"):
        # Some programs encode a body in pieces, each with its own padding.
        data = bytearray()
        for found in re.finditer(rb"[^=]{2,}", body.translate(None, _NOT_BASE64)):
            run = found[0]
            data += binascii.a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==")
        return bytes(data)
    return body


def characters(data: bytes, charset: str) -> str:
    """Text in its declared charset. If that is unknown or untrue, it is read like any file."""
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(charset).name
        if codec not in _NO_CHARSETS and not data.startswith((codecs.BOM_UTF8, b"\xff\xfe")):
            return decode(data.decode(_MEANT.get(codec, codec)).encode())
    return decode(data)


def text_of(part: Entity) -> str:
    """A part's text as it was typed."""
    text = characters(content(part), part.parameter("charset"))
    if part.parameter("format").lower() == "flowed":
        return _unflowed(text, part.parameter("delsp").lower() == "yes")
    return text


def _unflowed(text: str, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    pieces: list[str] = []
    open_depth = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        if depth != open_depth or words == "-- ":
            pieces.append("\n" + ">" * depth + " " * bool(depth))
        flows = words.endswith(" ") and words != "-- "
        pieces.append(words[:-1] if flows and delete_space else words)
        open_depth = depth if flows else None
    return "".join(pieces)[1:]
