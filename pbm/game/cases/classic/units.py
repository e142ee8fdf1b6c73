"""The counters that a classic case makes up, and where each begins."""

import re
from collections.abc import Collection
from typing import NamedTuple

from pbm.errors import did_you_mean
from pbm.game.cases.case import Case, padded
from pbm.game.cases.classic.shapes import Written
from pbm.rules.classic.pieces import piece
from pbm.rules.classic.shapes import Counter
from pbm.rules.classic.vocabulary import KEYWORDS
from pbm.text.yamlfile import loose

# The ways in which a unit can begin.
ON_THE_MAP, SETS_UP, WAITING, DUE = "at", "sets up", "waiting", "due"
AT_SEA, ELIMINATED, GONE, ABSENT = "at sea", "eliminated", "out of the game", "off the map"

_ID = re.compile(r"(?=.*[A-Z])[A-Z0-9_]{1,16}")
_UNIT = re.compile(
    r"(?P<side>\S+) (?P<kind>[a-z][a-z -]*?) (?P<values>\d{1,3}(?:-\d+)*),?"
    r"(?: tags? (?P<tags>.+?))??"
    rf"(?: (?P<start>(?:at|sets|waiting|due|{ELIMINATED}|{GONE}|{ABSENT}|disrupted|with)\b.*))?"
)
_MARKER = re.compile(r"\b(?:(disrupted|must enter)|with (\d{1,2}|unlimited) drops?)\b")
_GATES = r" at (?P<at>.+?)(?: or else (?:at )?(?P<other>.+))?"
_STARTS = {
    ON_THE_MAP: re.compile(r"at (?P<at>\d+)"),
    SETS_UP: re.compile(r"sets up at (?P<at>\d+)(?: or in (?P<other>.+))?"),
    WAITING: re.compile(f"waiting{_GATES}"),
    DUE: re.compile(rf"due on turn (?P<turn>\d{{1,2}})(?: impulse (?P<impulse>[1-3]))?{_GATES}"),
    **{each: re.compile(each) for each in (AT_SEA, ELIMINATED, GONE, ABSENT)},
}
_FORM = "SIDE KIND VALUES [tags TAGS] at HEX, as in: {} infantry 4-4 at 1010"
_PLACES = (
    "at 1010, waiting at 0110, due on turn 2 at 0110, sets up at 1010, "
    f"{AT_SEA}, {ELIMINATED}, {GONE} or {ABSENT}"
)
_LONGEST = 200


class Start(NamedTuple):
    """`other` is the zone of a unit that sets up, or the second choice of one that enters."""

    how: str
    at: str = ""
    other: str = ""
    turn: int = 0
    impulse: int = 1


class Described(NamedTuple):
    key: str
    side: str
    counter: Counter
    start: Start
    disrupted: bool
    must_enter: bool
    drops: str

    @property
    def id(self) -> str:
        return self.key.upper()


def described(case: Case[Written], sides: Collection[str]) -> list[Described]:
    case.limit(("units",), len(case.written.units))
    found: dict[str, Described] = {}
    for key, text in case.written.units.items():
        if key.upper() in found:
            case.refuse(("units", key), f"{key.upper()} is given twice. Keep only one.")
        found[key.upper()] = _read(case, key, text, sides)
    return list(found.values())


def side_named(
    case: Case[Written], trail: tuple[str, ...], name: str, sides: Collection[str]
) -> str:
    if not (alike := [side for side in sides if loose(side) == loose(name)]):
        hint = did_you_mean(name, sides) or f" Write {' or '.join(sides)}."
        case.refuse(trail, f"`{name[:40]}` is not a side in this game.{hint}")
    return alike[0]


def _read(case: Case[Written], key: str, text: str, sides: Collection[str]) -> Described:
    unit, trail = key.upper(), ("units", key)
    if not _ID.fullmatch(unit) or unit.lower() in KEYWORDS:
        case.refuse(trail, f"{key[:20]} cannot name a unit. Use a letter and a number, such as A1.")
    text = " ".join(text.lower().split())
    if len(text) > _LONGEST or not (line := _UNIT.fullmatch(text)):
        case.refuse(trail, f"{unit} cannot be read. Write {_FORM.format(next(iter(sides)))}.")
    side = side_named(case, trail, line["side"], sides)
    tags = (line["tags"] or "").replace(",", " ").split()
    counter = Counter(unit, line["kind"], line["values"], [*tags, *map(loose, tags)])
    try:
        piece(unit, counter, side, side)
    except ValueError as error:
        case.refuse(trail, f"{unit} cannot have the values `{line['values']}`: {error}.")
    rest = line["start"] or ""
    markers = _MARKER.findall(rest)
    words, drops = [word for word, _ in markers], [number for _, number in markers if number]
    if not (start := _start(" ".join(_MARKER.sub("", rest).split()).strip(", "))):
        case.refuse(trail, f"say where {unit} is: {_PLACES}.")
    return Described(
        key, side, counter, start, "disrupted" in words, "must enter" in words, "".join(drops[-1:])
    )


def _start(text: str) -> Start | None:
    for how, form in _STARTS.items():
        if found := form.fullmatch(padded(text)):
            parts = found.groupdict("")
            turn, impulse = int(parts.get("turn") or 0), int(parts.get("impulse") or 1)
            return Start(how, parts.get("at", ""), parts.get("other", ""), turn, impulse)
    return None
