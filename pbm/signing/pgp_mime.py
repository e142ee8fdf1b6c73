"""The sheet within a MIME part that a mail program has signed whole (RFC 3156).

`verify` replays this, so it depends on the signed bytes alone, and must never change.
"""

import re
from itertools import islice

from pbm.signing import mime, prose

_MIME_PART = re.compile(rb"(?:[!-9;-~]++:.*+\n|[ \t].*+\n){0,50}?content-type:", re.IGNORECASE)
_TEXT_TYPES = re.compile(r"text/(?!html$).*|application/(octet-stream|(x-)?yaml)")
_MOST_TEXT_BYTES = 1024 * 1024


def is_part(message: bytes) -> bool:
    return bool(_MIME_PART.match(message))


def texts(message: bytes) -> list[str]:
    """The plain text of the letter and of its attachments. Programs differ on what HTML says."""
    parts = islice(mime.leaves(mime.entity(message)), mime.MOST_PARTS)
    return [
        mime.text_of(part)
        for part in parts
        if _TEXT_TYPES.fullmatch(part.type) and len(part.raw) <= _MOST_TEXT_BYTES
    ]


def sheets(message: bytes) -> list[str]:
    found = (prose.sheets_in(prose.split_quotes(text)[0]) for text in texts(message))
    return list(dict.fromkeys(sheet for each in found for sheet in each))
