"""How evenly some rolls of one kind of die fell, and how likely fair dice are to do the same."""

from dataclasses import dataclass
from itertools import pairwise
from math import comb, log, sqrt
from typing import NamedTuple

import pandas

from pbm.dice.fit import tail

MOST_SIDES = 1000
# Chi-squared misleads with fewer rolls than these, in all or expected in one band.
_FEWEST, _FEWEST_IN_A_BAND = 30, 5
_FEWEST_BANDS, _MOST_BANDS = 10, 20
_FAR_OUT = 0.001
# The average's test is exact up to the second number, so it can begin sooner than chi-squared.
_FEWEST_FOR_AVERAGE, _MOST_EXACT = 10, 200


class Band(NamedTuple):
    """One face, or a run of faces. A fair count is seldom further than `margin` from `expected`."""

    first: int
    last: int
    seen: int
    expected: float
    margin: float


class Fit(NamedTuple):
    statistic: float
    degrees: int
    chance: float


@dataclass(frozen=True)
class Spread:
    """`fit` needs `wanted` rolls. `average_chance` is that of an average so far out, either way."""

    sides: int
    rolls: int
    wanted: int
    bands: list[Band]
    average: float
    fair_average: float
    fit: Fit | None
    average_chance: float | None

    @property
    def chances(self) -> list[float]:
        """One for each test that could be made."""
        made = (self.fit.chance if self.fit else None, self.average_chance)
        return [chance for chance in made if chance is not None]


def faces(sides: int) -> range:
    return range(10) if sides == 10 else range(1, sides + 1)


def spread_of(values: "pandas.Series[int]", sides: int) -> Spread:
    rolls, total, lowest = len(values), int(values.sum()), faces(sides)[0]
    bands = _bands(values, sides)
    wanted = max(_FEWEST, _rolls_for(min(sides, _FEWEST_BANDS), sides))
    pips = total - rolls * lowest
    return Spread(
        sides=sides,
        rolls=rolls,
        wanted=wanted,
        bands=bands,
        average=total / rolls,
        fair_average=lowest + (sides - 1) / 2,
        fit=_fit(bands) if rolls >= wanted else None,
        average_chance=_chance_of(pips, rolls, sides) if rolls >= _FEWEST_FOR_AVERAGE else None,
    )


def _rolls_for(bands: int, sides: int) -> int:
    """How many rolls are enough for the narrowest of so many bands."""
    return -(-_FEWEST_IN_A_BAND * sides // (sides // bands))


def _bands(values: "pandas.Series[int]", sides: int) -> list[Band]:
    rolls, die = len(values), faces(sides)
    fine = min(sides, _MOST_BANDS)
    number = fine if rolls >= _rolls_for(fine, sides) else min(sides, _FEWEST_BANDS)
    counts = values.value_counts().reindex(die, fill_value=0).tolist()
    bands = []
    for low, high in pairwise(sides * index // number for index in range(number + 1)):
        share = (high - low) / sides
        margin = 2 * sqrt(rolls * share * (1 - share))
        bands.append(Band(die[low], die[high - 1], sum(counts[low:high]), rolls * share, margin))
    return bands


def _fit(bands: list[Band]) -> Fit:
    statistic = sum((band.seen - band.expected) ** 2 / band.expected for band in bands)
    degrees = len(bands) - 1
    chance = tail(statistic, degrees)
    # So far out, chi-squared makes one high count seem rarer than it is. The G-test does not.
    if chance < _FAR_OUT:
        g = 2 * sum(band.seen * log(band.seen / band.expected) for band in bands if band.seen)
        chance = max(chance, tail(g, degrees))
    return Fit(statistic, degrees, chance)


def _chance_of(pips: int, rolls: int, sides: int) -> float:
    """The chance of a total so far from the middle. `pips` counts the lowest face as nothing."""
    most = rolls * (sides - 1)
    nearer = min(pips, most - pips)
    if rolls > _MOST_EXACT:
        gap = max(most / 2 - nearer - 0.5, 0)
        return tail(gap**2 / (rolls * (sides**2 - 1) / 12), 1)
    # The throws of at most that total, by inclusion and exclusion of dice that pass their top face.
    throws = sum(
        (-1) ** over * comb(rolls, over) * comb(nearer - over * sides + rolls, rolls)
        for over in range(nearer // sides + 1)
    )
    return min(1.0, float(2 * throws / sides**rolls))
