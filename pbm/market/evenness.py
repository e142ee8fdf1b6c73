"""Whether a stock's volumes give fair dice. Those that are rounded or restated do not."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from pbm.dice import fit, stocks

# Far stricter than one in a million: up to eight tests are made, and on few days the
# chi-squared curve understates how often chance strays this far.
THRESHOLD = 1e-9
FEWEST_DAYS = 20
NEAR_DAYS = 100
WIDER_DAYS = 500
_DICE = (("hundreds digit", stocks.digit, range(10)), ("d6", stocks.d6, range(1, 7)))


def unevenness(volumes: Mapping[date, int], day: date) -> str | None:
    """What is plainly uneven, around the day or in the whole series. None if nothing is."""
    days = sorted(each for each, volume in volumes.items() if volume)
    if len(days) < FEWEST_DAYS:
        return None
    at = sum(each < day for each in days)
    stretches = (
        _stretch(days, at + 1 - NEAR_DAYS, NEAR_DAYS),
        _stretch(days, at, NEAR_DAYS),
        _stretch(days, at - WIDER_DAYS // 2, WIDER_DAYS),
        days,
    )
    for stretch in stretches:
        for name, read, faces in _DICE:
            seen = Counter(read(volumes[each]) for each in stretch)
            counts = [seen[face] for face in faces]
            if fit.tail(fit.chi_squared(counts), len(faces) - 1) < THRESHOLD:
                return (
                    f"on the {len(stretch):,} days from {stretch[0]} to {stretch[-1]}, the {name} "
                    f"fell on {faces[0]} to {faces[-1]} this often: {', '.join(map(str, counts))}"
                )
    return None


def _stretch(days: list[date], start: int, length: int) -> list[date]:
    """That many days, moved inwards at either end of the series."""
    start = max(0, min(start, len(days) - length))
    return days[start : start + length]
