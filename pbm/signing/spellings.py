"""The ways to spell one text in bytes: the form that pbm signs, and those that others may have.

Editors and mail change a file's bytes without changing its words. So we list what the bytes may
have been, and the signature picks the right one. A wrong guess costs only time, because callers
read the bytes that verified and never the file as it arrived.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Literal

from pbm.errors import Refusal
from pbm.text.decoding import decode

# Each is the inside of a character class. The line ends are those that `decode` knows.
LINE_ENDS = "\r\n\v\x85\u2028\u2029"
BLANKS = " \t\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
ZERO_WIDTH = "\u00ad\u200b-\u200f\u2060\ufeff"

MAX_ACCENTS = 30

_FINAL_BLANK_LINES = 4
_BOM = "\ufeff"
_ENCODINGS = (
    ("", "utf-8"),
    (_BOM, "utf-8"),
    ("", "cp1252"),
    (_BOM, "utf-16-le"),
    (_BOM, "utf-16-be"),
)


def canonical(text: str) -> str:
    """The text without anything that mail may change. Words, lines and comments stay."""
    text = _normalize("NFC", re.sub(f"[{ZERO_WIDTH}]", "", text))
    text = re.sub(f"[{BLANKS}]+", " ", text)
    lines = (line.strip(" ") for line in re.split(f"[{LINE_ENDS}]", text))
    return "\n".join(line for line in lines if line) + "\n"


def readings(data: bytes, codec: str) -> list[str]:
    """What some bytes may say, likeliest first, given the codec of the signature beside them."""
    texts = []
    # The middle of a UTF-16 file has no byte order mark to tell its encoding.
    if codec != "utf-8" and b"\0" in data:
        with suppress(UnicodeDecodeError):
            texts.append(re.sub("\r\n?", "\n", data.decode(codec).removeprefix(_BOM)))
    return list(dict.fromkeys([*texts, decode(data)]))


def candidates(data: bytes, codec: str = "utf-8") -> Iterator[bytes]:
    """The bytes that may have been signed, if `data` stands before the signature now."""
    yield data
    texts = readings(data, codec)
    for text in texts:
        yield canonical(text).encode(errors="replace")
    # Latin-1 leaves every byte as it is, which serves files of mixed line ends or encodings.
    for trimmed in _trimmings(data.decode("latin-1")):
        yield trimmed.encode("latin-1")
    for text in texts:
        for form in dict.fromkeys([text, _normalize("NFC", text), _normalize("NFD", text)]):
            for trimmed in _trimmings(form):
                yield from _savings(trimmed)


def _trimmings(text: str) -> list[str]:
    """The text as it may have been before blank lines were put above or below it."""
    body = text.rstrip(" \t\r\n")
    tail = text[len(body) :]
    line_ends = list(islice(re.finditer("\r?\n", tail), _FINAL_BLANK_LINES))
    tails = [tail, *(tail[: end.end()] for end in line_ends), re.split("[\r\n]", tail)[0], "", "\n"]
    bodies = [body, body.lstrip("\r\n")]
    return list(dict.fromkeys(body + tail for body, tail in product(bodies, tails)))


def _savings(text: str) -> Iterator[bytes]:
    """The files that editors make of a text."""
    for line_end, (mark, codec) in product(("\n", "\r\n"), _ENCODINGS):
        try:
            saved = (mark + text.replace("\n", line_end)).encode(codec)
        except UnicodeEncodeError:
            continue
        yield saved


def _normalize(form: Literal["NFC", "NFD"], text: str) -> str:
    # Python sorts a letter's accents in quadratic time.
    marks = "".join(char for char in set(text) if unicodedata.category(char).startswith("M"))
    if marks:
        shape = text.translate({ord(mark): "\u0301" for mark in marks})
        if "\u0301" * (MAX_ACCENTS + 1) in shape:
            raise Refusal(f"a letter has over {MAX_ACCENTS} accents on it. Type that word again.")
    return unicodedata.normalize(form, text)
