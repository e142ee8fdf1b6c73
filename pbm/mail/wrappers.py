"""Files that mail programs hide outside MIME: in winmail.dat, or uuencoded in the text."""

import binascii
import logging
import re
from contextlib import suppress

from pbm.errors import Refusal
from pbm.signing import mime

TNEF = bytes.fromhex("789f3e22")

_MOST_ATTRIBUTES = 10 * mime.MOST_PARTS
_UUENCODED = re.compile(r"^begin [0-7]{3,4} (.+)\n((?:[ -`]*+\n)*+)end$", re.MULTILINE)

# Otherwise its remarks reach standard error, and cron mails them to the referee.
logging.getLogger("tnefparse").addHandler(logging.NullHandler())


def in_winmail(data: bytes) -> list[tuple[str, bytes]] | None:
    """Its files, and its body as `body.txt` or `body.html`. None if it cannot be opened."""
    from tnefparse import TNEF as Winmail  # type: ignore[import-untyped]  # noqa: N811

    _refuse_if_too_many(data)
    try:
        winmail = Winmail(data, do_checksum=False)
        files = [(each.long_filename(), each.data) for each in winmail.attachments]
    except Exception:  # tnefparse has no error of its own, and bad data raises any kind
        return None
    files += [("body.txt", winmail.body)] if winmail.body else [("body.html", winmail.htmlbody)]
    return [
        (str(name), content.rstrip("\0").encode() if isinstance(content, str) else content)
        for name, content in files
        if content and isinstance(content, str | bytes)
    ]


def _refuse_if_too_many(data: bytes) -> None:
    """tnefparse copies the rest of the file for each attribute."""
    offset = 6
    for _ in range(min(_MOST_ATTRIBUTES, 2**32 // len(data))):
        offset += 11 + int.from_bytes(data[offset + 5 : offset + 9], "little")
        if offset >= len(data):
            return
    raise Refusal(mime.TOO_MANY_PARTS)


def uuencoded(text: str) -> tuple[str, list[tuple[str, bytes]]]:
    """The text without its uuencoded files, and those files."""
    files = []

    def take(found: re.Match[str]) -> str:
        with suppress(ValueError):
            lines = (line for line in found[2].split("\n") if line)
            files.append((found[1], b"".join(map(binascii.a2b_uu, lines))))
            return ""
        return found[0]

    return _UUENCODED.sub(take, text), files
