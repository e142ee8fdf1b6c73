"""The line that attaches a file. Signing adds the file's digest to it."""

import hashlib
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pbm.sheets.faults import Fault, Line, amended, fault

MOST_FILES, MOST_FILE_BYTES = 10, 5 << 20

_ATTACH = re.compile(r'attach:? "?(.+?\.\w{1,8})"?(?: sha256 ([0-9a-f]{64}))?', re.IGNORECASE)
_PLAIN_NAME = re.compile(r"\w[\w .,()&+'-]{0,99}")


class Attached(NamedTuple):
    name: str
    digest: str


def attached_in(line: Line) -> Attached | None:
    found = _ATTACH.fullmatch(line.text)
    return Attached(found[1], (found[2] or "").lower()) if found else None


def all_attached(lines: Iterable[Line]) -> list[Attached]:
    return [found for line in lines if (found := attached_in(line))]


def slips(orders: Iterable[Line]) -> list[Fault]:
    lines = [(line, found) for line in orders if (found := attached_in(line))]
    return [
        *(
            amended(fault("bad-file-name"), line=line)
            for line, found in lines
            if not _PLAIN_NAME.fullmatch(found.name)
        ),
        *(amended(fault("many-files", most=MOST_FILES), line=n) for n, _ in lines[MOST_FILES:][:1]),
    ]


def with_digests(orders: Iterable[Line], read: Callable[[str], bytes]) -> tuple[Line, ...]:
    def finished(line: Line) -> Line:
        if not (found := attached_in(line)) or found.digest:
            return line
        digest = hashlib.sha256(read(found.name)).hexdigest()
        return Line(line.number, f"attach {found.name} sha256 {digest}")

    return tuple(map(finished, orders))
