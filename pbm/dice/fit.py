"""The chi-squared test of whether counts fit a fair die."""

import math
from collections.abc import Sequence


def tail(statistic: float, degrees: int) -> float:
    """The chance that fair dice give a chi-squared statistic at least this large."""
    if degrees < 1:
        raise ValueError("a chi-squared test needs a degree of freedom")
    half = statistic / 2
    if half <= 0:
        return 1.0
    if math.isinf(half):
        return 0.0
    # Whole degrees make the tail a finite sum. Logarithms keep its terms from overflowing.
    odd = degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, odd * math.erfc(math.sqrt(half)) + math.fsum(terms))


def chi_squared(counts: Sequence[int]) -> float:
    """The statistic for the counts of faces that should be equally likely."""
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 for count in counts) / expected if expected else 0.0
