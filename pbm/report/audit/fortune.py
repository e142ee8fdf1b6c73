"""A seat's luck in battle: the losses that came, against those that the odds promised."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy
import pandas

FEWEST_BATTLES = 10


class Losses(NamedTuple):
    real: int
    expected: float


@dataclass(frozen=True)
class Fortune:
    """`course` has the luck so far after each battle, and how far fair dice usually take it.

    `as_far` is the chance of at least so much luck, good or bad as it was.
    """

    battles: int
    taken: Losses
    dealt: Losses
    course: list[tuple[float, float]]
    as_far: float

    @property
    def luck(self) -> float:
        """Losses dealt beyond those expected, and losses spared."""
        return self.course[-1][0]

    @property
    def chances(self) -> list[float]:
        """The test allows for luck of either kind."""
        return [min(1.0, 2 * self.as_far)] if self.battles >= FEWEST_BATTLES else []


def fortune_of(battles: pandas.DataFrame, seat: str) -> Fortune | None:
    fought = battles[(battles["attacker"] == seat) | (battles["defender"] == seat)]
    if fought.empty:
        return None
    attacked = fought["attacker"] == seat

    def column(own: str, enemy: str, kind: str) -> "pandas.Series[float]":
        return fought[f"{own}_{kind}"].where(attacked, fought[f"{enemy}_{kind}"])

    taken, due = (column("attacker", "defender", kind) for kind in ("losses", "expected"))
    dealt, owed = (column("defender", "attacker", kind) for kind in ("losses", "expected"))
    margins = [_margins(*each) for each in zip(fought["ways"], attacked, strict=True)]
    luck = (dealt - taken - (owed - due)).cumsum()
    usual = (2 * sqrt(total) for total in pandas.Series(map(_variance, margins)).cumsum())
    return Fortune(
        battles=len(fought),
        taken=Losses(int(taken.sum()), float(due.sum())),
        dealt=Losses(int(dealt.sum()), float(owed.sum())),
        course=list(zip(luck.tolist(), usual, strict=True)),
        as_far=_as_far(margins, int((dealt - taken).sum()), good=luck.iloc[-1] >= 0),
    )


def _margins(ways: dict[tuple[int, int], int], attacked: bool) -> dict[int, float]:
    """The chance of each margin of losses dealt over losses taken."""
    margins: Counter[int] = Counter()
    for (attacker, defender), throws in ways.items():
        margins[defender - attacker if attacked else attacker - defender] += throws
    return {margin: throws / margins.total() for margin, throws in margins.items()}


def _variance(margins: dict[int, float]) -> float:
    mean = sum(margin * chance for margin, chance in margins.items())
    return sum((margin - mean) ** 2 * chance for margin, chance in margins.items())


def _as_far(battles: list[dict[int, float]], real: int, good: bool) -> float:
    """Counted over every way in which the same battles could have gone."""
    totals, lowest = numpy.ones(1), 0
    for margins in battles:
        span = range(min(margins), max(margins) + 1)
        totals = numpy.convolve(totals, [margins.get(margin, 0.0) for margin in span])
        lowest += span[0]
    place = real - lowest
    return min(1.0, float((totals[place:] if good else totals[: place + 1]).sum()))
