"""The counters that a rule case makes up, and the corps into which they fall."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pbm.game.cases.blood_and_iron.shapes import Written
from pbm.game.cases.case import Case
from pbm.rules.blood_and_iron.pieces import (
    ARTILLERY,
    AUSTRIA,
    INFANTRY,
    LEADER,
    PRUSSIA,
    Piece,
    piece,
)
from pbm.rules.blood_and_iron.shapes import Corps, Counter
from pbm.rules.blood_and_iron.vocabulary import KEYWORDS, ordinal
from pbm.text.yamlfile import loose

_ID = re.compile(r"(?=.*[A-Z])[A-Z0-9_]{1,16}(-[A-Z][A-Z0-9]{0,8})?")
_UNIT = re.compile(
    r"(?P<side>prussia|austria)n? (?P<kind>infantry|cavalry|(?:horse[ _-]?)?artillery|leader)"
    r" (?P<values>[\w-]+(?: ?/ ?[\w-]+)?)(?P<rest>.*)"
)
_WHERE = re.compile(r" (?:(?:at|in|on) [0-9]+|disrupted|retreated|moved|replaced)\b")
_FORMATION = re.compile(r"(?: corps (?P<corps>.+?))?(?: army (?P<army>.+))?")
_RESERVE_GUNS = ("res", "reserve", "artillery", "reserve artillery", "res artillery")
_FORM = "SIDE KIND VALUES [corps NAME] at HEX, as in: prussia infantry 9-5/5-5 corps 2 at 1009"
_LONGEST = 200


class Described(NamedTuple):
    """`where` is what is left of a unit's line: its hex and markers."""

    key: str
    piece: Piece
    where: str


def described(case: Case[Written]) -> list[Described]:
    """In the order of `units`, which is the order of their rolls."""
    found = [_read(case, key, text) for key, text in case.written.units.items()]
    pieces = [each.piece for each in found]
    commanders = [each for each in found if each.piece.role == "headquarters"]
    for second in commanders[1:]:
        case.refuse(("units", second.key), "an army has one commander. Give this leader a corps.")
    return [each._replace(piece=_attached(each.piece, pieces)) for each in found]


def _read(case: Case[Written], key: str, text: str) -> Described:
    unit, trail = key.upper(), ("units", key)
    if not _ID.fullmatch(unit) or unit.lower() in KEYWORDS:
        case.refuse(trail, f"{key[:20]} cannot name a unit. Use a letter and a number, such as P1.")
    text = " ".join(text.lower().replace(",", " ").split())
    line = _UNIT.fullmatch(text) if len(text) <= _LONGEST else None
    formation = line and _FORMATION.fullmatch(_WHERE.sub("", line["rest"]))
    if not line or not formation:
        case.refuse(trail, f"{unit} cannot be read. Write {_FORM}.")
    side, name = line["side"], loose(formation["corps"] or "").removesuffix(" corps")
    kind: Any = "horse artillery" if line["kind"].startswith("horse") else line["kind"]
    army = f"{ordinal((formation['army'] or '1st').removesuffix(' army'))} army"
    corps = Corps(army, "east", {})
    if side == PRUSSIA:
        corps.retreats = "north" if army == "2nd army" else "west"
    if kind == LEADER and not name:
        corps.role, name = "headquarters", "headquarters"
    elif kind.endswith(ARTILLERY) and name in _RESERVE_GUNS:
        corps.role = "artillery"
    try:
        counter = Counter(unit, kind, line["values"], "" if name.isdecimal() else name)
        made = piece(unit, counter, side, f"{ordinal(name or 'unnamed')} corps", corps)
    except ValueError as error:
        case.refuse(trail, f"{unit} cannot have the values `{line['values']}`: {error}.")
    return Described(key, made, "".join(_WHERE.findall(line["rest"])))


def _attached(unit: Piece, everyone: Sequence[Piece]) -> Piece:
    """The army commander leads Austrian cavalry and guns that have no leader of their own (16.6).

    They still stack by the corps that the case gives them (8.4).
    """
    friends = [each for each in everyone if each.side == unit.side]
    led = any(each.role == "headquarters" for each in friends)
    if unit.side != AUSTRIA or not led or unit.kind in (LEADER, INFANTRY):
        return unit
    unnamed = unit.corps == "unnamed corps"
    kinds = {unit.kind} if unnamed else {each.kind for each in friends if each.corps == unit.corps}
    if kinds & {LEADER, INFANTRY}:
        return unit
    if kinds != {ARTILLERY}:
        return replace(unit, corps="cavalry corps", role="cavalry")
    army = unit.army if unnamed or unit.role == "artillery" else unit.corps
    return replace(unit, corps="reserve artillery", role="artillery", army=army)
