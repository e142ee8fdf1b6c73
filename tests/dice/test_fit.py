import math

import pytest

from pbm.dice.fit import chi_squared, tail

# The usual table of upper critical values, for chances of 0.05, 0.01 and 0.001.
CRITICAL = {
    1: (3.841, 6.635, 10.828),
    2: (5.991, 9.210, 13.816),
    5: (11.070, 15.086, 20.515),
    9: (16.919, 21.666, 27.877),
    19: (30.144, 36.191, 43.820),
    100: (124.342, 135.807, 149.449),
}


@pytest.mark.parametrize("degrees", CRITICAL)
def test_the_tail_agrees_with_the_table(degrees):
    chances = [tail(statistic, degrees) for statistic in CRITICAL[degrees]]
    assert chances == pytest.approx([0.05, 0.01, 0.001], rel=1e-3)


def test_the_tail_holds_at_the_extremes():
    assert (tail(0, 5), tail(1e9, 5), tail(math.inf, 6)) == (1, 0, 0)
    assert tail(10_000, 10_000) == pytest.approx(0.498, abs=1e-3)
    with pytest.raises(ValueError, match="degree of freedom"):
        tail(1, 0)


def test_the_statistic_measures_the_distance_from_equal_counts():
    assert chi_squared([5, 8, 9, 8, 10, 20]) == pytest.approx(13.4)
    assert chi_squared([7, 7]) == chi_squared([0, 0]) == 0
