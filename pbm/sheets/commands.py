"""Lines of a sheet that speak to the club, and not to the game's rules."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pbm.sheets.faults import Line

# The sheet that gives one of these goes into the record, as proof that the seat asked.
AGREEMENTS = ("draw", "winner", "take back")
RECORDED = (*AGREEMENTS, "key")

_ALONE = {
    "check": re.compile(r"check\W*", re.IGNORECASE),
    "draw": re.compile(r"(i )?((offer|accept|agree to) (a |the )?)?draw\W*", re.IGNORECASE),
    "leave": re.compile(r"(i )?leave( the game)?\W*", re.IGNORECASE),
    "winner": re.compile(r"(i )?agree(:| that)? (?P<what>[\w-]+) (wins|has won)\W*", re.IGNORECASE),
    "take back": re.compile(
        r"((i )?agree(:| to)? )?take[- ]?back to (report )?(?P<what>[0-9]{1,6})(-\w{6})?\W*",
        re.IGNORECASE,
    ),
    "contents": re.compile(r"contents (?P<what>\S+ [0-9a-f]{32,64} ?:.+)", re.IGNORECASE),
}
_WITH_ARGUMENT = re.compile(r"(press|absence|extend|address|key)(?:$| ?(:) ?| )(.*)", re.IGNORECASE)
_PROSE = re.compile(
    r"\s*(([-*•]|[0-9]{1,2}[.)])\s+)?((press|say)[\s:]|(seal|secret|contents|open)[^#]*:)",
    re.IGNORECASE,
)


class Command(NamedTuple):
    word: str
    argument: str
    line: Line


def command_in(line: Line, among_standing_orders: bool = False) -> Command | None:
    for word, pattern in _ALONE.items():
        if found := pattern.fullmatch(line.text):
            return Command(word, found.groupdict().get("what", ""), line)
    found = _WITH_ARGUMENT.fullmatch(line.text)
    # A standing order begins with a name and a colon, and a pack could call a unit KEY.
    if not found or (among_standing_orders and found[2]):
        return None
    return Command(found[1].lower(), found[3], line)


def without_comment(row: str) -> str:
    """Press, declarations and envelopes are prose, in which `#` is just a character."""
    return row if _PROSE.match(row) else row.partition("#")[0]


def kept_apart(commands: Iterable[Command]) -> list[tuple[Command, ...]]:
    """Those that become public, and those that stay private. `check` goes with anything."""
    given = [each for each in commands if each.word != "check"]
    public = tuple(each for each in given if each.word in RECORDED)
    private = tuple(each for each in given if each.word not in RECORDED)
    return [group for group in (private, public) if group]
