"""Telling a sheet from the letter around it: greetings, sign-offs and quoted mail.

Thunderbird signs the whole letter, so `verify` replays what this module finds in one. A change
that finds other lines in any letter breaks recorded games.
"""

import re
from itertools import pairwise

from pbm.text.decoding import plain

RECEIPT = "pbm receipt"

_REACH = 12  # lines of orders that may part a sheet's `game` line from its `seat` line
_GAME = re.compile(r"[{\"']*game[\"']?(?: *: *| +)[\"']?[\w.-]+[\"']?(?:,.*:.*)?")
_SEAT = re.compile(r"(?:^|[{,] *)[\"']?(?:seat|answers)[\"']?[ :]")
_HEADER = re.compile(r"(?:game|seat|answers|after|revision|salt)[ :]+\S+|passphrase[ :].*")
_SIGN_OFF = re.compile(
    r"--|_{5,}|```|-+ ?begin .*|sent (?:from|with|via) .*|get outlook for .*"
    r"|(?:(?:with )?(?:best|kind|kindest|warm|many) )?(?:regards|wishes|thanks)(?:[,.!].{0,30})?"
    r"|(?:cheers|best|all the best|thank you|good luck|yours(?: \w+)?|sincerely|end"
    r"|(?:viele|beste|liebe) grüße|gruß|mit freundlichen grüßen|cordialement)(?:[,.!].{0,30})?"
)
_WROTE = re.compile(
    r".*(?:\b(?:wrote|writes|a écrit|escribió|ha scritto|skrev|написал(?:\(а\)|а)?)"
    r"|^(?:am|op) .*\b(?:schrieb|schreef) .*) ?:"
)
_DATED = re.compile(r"(?:on|am|le|el|il|op|den) .*\d|\d\d[./]\d\d[./]\d")
_RULE = re.compile(
    r"-{2,} ?(?:original message|ursprüngliche nachricht|message d'origine|mensaje original"
    r"|messaggio originale|oorspronkelijk bericht|forwarded message|weitergeleitete nachricht)"
    r" ?-{2,}|begin forwarded message:"
)
_FROM = re.compile(r"\*?(?:from|von|de|da|van) ?:\*? .*")
_SENT = re.compile(r"\*?(?:sent|date|to|gesendet|datum|envoyé|enviado|inviato|verzonden) ?:.*")


def tidy(line: str) -> str:
    """A line as the patterns here see it: no comment, capitals or odd spaces."""
    return " ".join(plain(line[:300]).partition("#")[0].lower().split())


def split_quotes(text: str) -> tuple[str, str]:
    """What was newly typed, and what is quoted. A lone `>` stays where each quoted line stood."""
    lines = text.split("\n")
    rows = [tidy(line) for line in lines]
    new, quoted = list(lines), []
    filled = [index for index, row in enumerate(rows) if row]
    for place, index in enumerate(filled):
        row = rows[index]
        following = rows[filled[place + 1]] if place + 1 < len(filled) else ""
        if row.startswith(">"):
            new[index] = ">"
            quoted.append(lines[index])
            continue
        # Mail programs wrap the line that says who wrote.
        first = index - 1 if index and _DATED.match(rows[index - 1]) else index
        wrote = _WROTE.fullmatch(row)
        if wrote and following.startswith(">"):
            new[first : index + 1] = ">" * (index + 1 - first)
        elif wrote and _DATED.match(rows[first]):
            return "\n".join(new[:first]), "\n".join(quoted + lines[first:])
        elif _RULE.fullmatch(row) or (_FROM.fullmatch(row) and _SENT.fullmatch(following)):
            return "\n".join(new[:index]), "\n".join(quoted + lines[index:])
    return "\n".join(new), "\n".join(quoted)


def sheet_starts(rows: list[str]) -> list[int]:
    """The first line of each sheet's header, among tidied lines. A receipt's is one too."""
    filled = [index for index, row in enumerate(rows) if row]
    starts, floor = [], 0
    for place, index in enumerate(filled):
        if not _GAME.fullmatch(rows[index]):
            continue
        first = place
        while first > floor and _HEADER.fullmatch(rows[filled[first - 1]]):
            first -= 1
        if any(_SEAT.search(rows[each]) for each in filled[first : place + _REACH]):
            starts.append(filled[first])
        floor = place + 1
        while floor < min(len(filled), place + _REACH) and _HEADER.fullmatch(rows[filled[floor]]):
            floor += 1
    return starts


def is_receipt(rows: list[str], start: int) -> bool:
    return RECEIPT in rows[max(start - 2, 0) : start]


def sheets_in(text: str) -> list[str]:
    """Each sheet of a text that `split_quotes` has been over, up to a sign-off or a quote."""
    lines = text.split("\n")
    rows = [tidy(line) for line in lines]
    sheets = []
    for start, limit in pairwise([*sheet_starts(rows), len(rows)]):
        ends = (
            index
            for index in range(start, limit)
            if rows[index].startswith(">") or _SIGN_OFF.fullmatch(rows[index])
        )
        if not is_receipt(rows, start):
            sheets.append("\n".join(lines[start : next(ends, limit)]).rstrip() + "\n")
    return sheets
