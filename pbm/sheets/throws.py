"""Dice as players write them: `d6`, `2d6+1`, `3d10-2`, or `digit` for a die of 0 to 9."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pbm.sheets.faults import Line, Unreadable, amended, fault

MOST_DICE, MOST_SIDES = 100, 1000
THROW = r"(?:[0-9]{0,9}d[0-9]{1,9}|digit)(?: ?[+-] ?[0-9]{1,9}){0,20}"

_PARTS = re.compile(r"(?:([0-9]*)d([0-9]+)|digit)(.*)")


class Throw(NamedTuple):
    dice: int
    sides: int
    modifier: int = 0
    # A ten-sided die has the faces 0 to 9, and its 0 counts as 10 unless it is a digit.
    digit: bool = False

    def __str__(self) -> str:
        dice = "digit" if self.digit else f"{self.dice if self.dice != 1 else ''}d{self.sides}"
        return dice + (f"{self.modifier:+}" if self.modifier else "")

    def pips(self, faces: Sequence[int]) -> tuple[int, ...]:
        return tuple(faces) if self.digit else tuple(face or 10 for face in faces)

    def total(self, faces: Sequence[int]) -> int:
        return sum(self.pips(faces)) + self.modifier


def read_throw(words: str, line: Line | None = None) -> Throw:
    """`words` must match THROW. Raises Unreadable past a limit."""
    found = _PARTS.fullmatch(words.lower().replace(" ", ""))
    assert found
    modifier = sum(map(int, re.findall(r"[+-][0-9]+", found[3])))
    throw = Throw(int(found[1] or 1), int(found[2] or 10), modifier, digit=not found[2])
    if not (1 <= throw.dice <= MOST_DICE and 2 <= throw.sides <= MOST_SIDES):
        raise Unreadable(amended(fault("dice-limit", dice=MOST_DICE, sides=MOST_SIDES), line=line))
    return throw
