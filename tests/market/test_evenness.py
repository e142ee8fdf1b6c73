import math
from datetime import date, timedelta
from functools import cache
from random import Random

import numpy as np
import pytest

from pbm.dice.fit import tail
from pbm.errors import Refusal
from pbm.market.evenness import FEWEST_DAYS, NEAR_DAYS, THRESHOLD, unevenness
from pbm.market.prices import volume_in

FIRST = date(2000, 1, 3)


def series(length, split_at=0, factor=2):
    """Round lots, which a split multiplies on every day before it."""
    luck = Random(length)
    return {
        FIRST + timedelta(n): luck.randrange(10**4, 10**6) * 100 * (factor if n < split_at else 1)
        for n in range(length)
    }


@pytest.mark.parametrize("length", [1, 20, 60, 250, 7500])
def test_a_fair_series_passes(length):
    assert unevenness(series(length), FIRST + timedelta(length // 2)) is None


@pytest.mark.parametrize(("factor", "die"), [(2, "digit"), (3, "d6"), (10, "digit")])
def test_a_restated_series_is_uneven(factor, die):
    assert die in unevenness(series(60, 60, factor), FIRST)


def test_a_short_stretch_before_a_split_is_uneven_for_its_own_days_alone():
    volumes = series(7500, split_at=120)
    assert "100 days" in unevenness(volumes, FIRST + timedelta(119))
    assert "100 days" in unevenness(volumes, FIRST + timedelta(3))
    assert unevenness(volumes, FIRST + timedelta(5000)) is None


def test_days_without_trade_are_not_counted():
    volumes = {day: volume * (day.day % 2) for day, volume in series(400).items()}
    assert unevenness(volumes, FIRST) is None


def test_an_uneven_file_is_refused_unless_that_is_waived():
    volumes = series(FEWEST_DAYS, FEWEST_DAYS, 100)
    data = "\n".join(["Date,Volume", *(f"{day},{n}" for day, n in volumes.items())]).encode()
    with pytest.raises(Refusal, match=r"too uneven.* 20, 0, 0.*restated for a split"):
        volume_in(data, "prices.csv", "IBM", FIRST)
    assert volume_in(data, "prices.csv", "IBM", FIRST, uneven_too=True) == volumes[FIRST]


@cache
def chances_of_refusal(faces):
    """For each number of days, exactly: count the ways to reach each sum of squared counts."""
    ways = np.zeros((NEAR_DAYS + 1, NEAR_DAYS**2 + 1))
    ways[0, 0] = 1
    for _ in range(faces):
        before, ways = ways, ways.copy()
        for count in range(1, NEAR_DAYS + 1):
            ways[count:, count**2 :] += before[:-count, : -(count**2)] / float(
                math.factorial(count)
            )
    limit = next(n / 100 for n in range(10_000) if tail(n / 100, faces - 1) < THRESHOLD) - 0.01
    return {
        days: ways[days, math.ceil((limit + days) * days / faces) :].sum()
        * (math.factorial(days) / faces**days)
        for days in range(FEWEST_DAYS, NEAR_DAYS + 1)
    }


def test_a_fair_series_is_refused_less_than_once_in_a_million():
    one = {n: chance + chances_of_refusal(6)[n] for n, chance in chances_of_refusal(10).items()}
    # A short series is one stretch. A long one is four, and the longer stray less than this one.
    assert 1e-9 < max(one.values()) < 1e-6
    assert 4 * one[NEAR_DAYS] < 1e-6
