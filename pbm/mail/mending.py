"""Finding what an SSH signature covers, in a letter that has other words before it.

Every guess is tried against the signature, so a wrong one costs only time.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from pbm.errors import Refusal
from pbm.signing import armour, prose, sshsig
from pbm.signing.armour import Signed
from pbm.signing.blocks import Block
from pbm.signing.spellings import canonical

_MOST_STARTS = 10
_NARROWEST_WRAP = 64
_MOST_WRAPS = 8


def open_after(block: Block, lines: list[str]) -> Signed:
    """The signed text with which `lines` end. Its `line` counts the lines above it."""
    starts = _starts([prose.tidy(line) for line in lines])
    for start in starts:
        text = "\n".join(lines[start:])
        spaced = text.replace("\xa0", " ")
        # Outlook makes a paragraph of each line, and its plain text has a blank line after each.
        for form in dict.fromkeys([text, spaced, spaced.replace("\n\n", "\n")]):
            with suppress(Refusal):
                return replace(armour.open_block(block, form.encode()), line=start)
    blob = sshsig.respell(block.signature)
    key = sshsig.parse(blob).key
    for message in _unwrapped(lines[starts[0] :]):
        if sshsig.verifies(blob, message, key, sshsig.ORDERS):
            return Signed(message, blob, key, starts[0])
    # This fails as it did above, and says why.
    return armour.open_block(block, "\n".join(lines[starts[0] :]).encode())


def _starts(rows: list[str]) -> list[int]:
    """Where the signed text may begin, likeliest first."""
    header = next(reversed(prose.sheet_starts(rows)), len(rows))
    top = header
    # Comments are tidied away, so these are the comments and blank lines above the header.
    while top and rows[top - 1] in ("", "---"):
        top -= 1
    above = range(header - 1, -1, -1)
    paragraphs = [index for index in above if rows[index] and rows[index - 1] in ("", ">")]
    likely = [header, top, 0, top + 1, top + 2] if header < len(rows) else [*paragraphs[:3], 0]
    starts = dict.fromkeys([*likely, *paragraphs[:2], *above[:_MOST_STARTS]])
    return list(starts)[:_MOST_STARTS]


def _unwrapped(lines: list[str]) -> Iterator[bytes]:
    """The text as pbm signs it, with each choice of the breaks that wrapping may have made."""
    rows = canonical("\n".join(lines)).splitlines()
    breaks = [
        index
        for index in range(len(rows) - 1)
        if len(f"{rows[index]} {rows[index + 1].partition(' ')[0]}") > _NARROWEST_WRAP
    ]
    if len(breaks) > _MOST_WRAPS:
        return
    for choice in product("\n ", repeat=len(breaks)):
        ends = dict(zip(breaks, choice, strict=True))
        yield "".join(row + ends.get(index, "\n") for index, row in enumerate(rows)).encode()
