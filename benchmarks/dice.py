"""Whether a million hashed rolls fit a fair die, and how soon a 30-year price file is read."""

import re
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import PBM, once, show
from pbm.dice import fit
from pbm.dice.drand import seed_of
from pbm.dice.rolls import roll
from pbm.dice.seeds import sha256
from pbm.dice.shuffles import shuffled
from pbm.game.luck import day_in_figures
from pbm.market.calendar import closed_for
from pbm.referee.dice_terms import USUAL_STOCKS

ROLLS = 1_000_000
SIDES = (2, 6, 8, 10, 12, 20, 100)
# The seed is fixed, so a run that passes always will, unless a derivation changes.
LEAST_CHANCE = 0.001
TARGET_SECONDS = 2


def main() -> None:
    failures = [f"{name} is uneven" for name, series in _series() if not _fits(name, series)]
    with TemporaryDirectory() as folder:
        for symbols in (
            ["IBM"],
            ["IBM", "KO", "GE", "XOM", "PG", "MRK", "JNJ", "BA", "CAT", "MMM"],
        ):
            if _seconds_to_read(Path(folder) / "prices.csv", symbols) >= TARGET_SECONDS:
                failures.append(f"30 years of {len(symbols)} took {TARGET_SECONDS} s or more")
    if failures:
        sys.exit(f"FAILED: {'; '.join(failures)}")


def _series() -> Iterator[tuple[str, Iterator[int]]]:
    """Each way in which a hash becomes a die. Every step has a seed of its own, and ten rolls."""
    orders, steps = sha256("orders"), range(ROLLS // 10)

    def rolled(seeds: Iterable[str], sides: int) -> Iterator[int]:
        return (roll(seed, orders, f"g/die-{n}", sides) for seed in seeds for n in range(10))

    def chain() -> Iterator[str]:
        return accumulate(steps[1:], lambda seed, _: sha256(seed), initial=sha256("seed"))

    for sides in SIDES:
        yield f"seeds, d{sides}", rolled(chain(), sides)
    luck = Random(1866)
    yield "drand, d6", rolled((seed_of(luck.randbytes(48).hex()) for _ in steps), 6)
    days = ({stock: luck.randrange(10**6, 10**7) for stock in USUAL_STOCKS} for _ in steps)
    yield "a day's figures, d6", rolled((sha256(day_in_figures("day", d)) for d in days), 6)
    yield "secret rolls, d6", (roll(orders, orders, f"g/{n:032x}", 6) for n in range(ROLLS))
    yield "top card of 6", (shuffled(orders, f"deck/{n}", 6)[0] for n in range(ROLLS))


def _fits(name: str, series: Iterator[int]) -> bool:
    counts, faces = list(Counter(series).values()), int(re.findall("[0-9]+", name)[-1])
    assert (sum(counts), len(counts)) == (ROLLS, faces)
    statistic = fit.chi_squared(counts)
    chance = fit.tail(statistic, faces - 1)
    print(f"{name:<20} chi-squared {statistic:6.2f} on {faces - 1:2} degrees, p = {chance:.3f}")
    return chance > LEAST_CHANCE


def _seconds_to_read(path: Path, symbols: list[str]) -> float:
    luck, first, end = Random(1866), date(1995, 1, 1), date(2025, 1, 1)
    days = [first + timedelta(days=n) for n in range((end - first).days)]
    rows = [
        f'{symbol},{day:%m/%d/%Y},101.25,103.50,99.75,102.00,"{luck.randrange(10**6, 10**8):,}"'
        for day in days
        if not closed_for(day)
        for symbol in symbols
    ]
    path.write_text("\n".join(["Symbol,Date,Open,High,Low,Close,Volume", *rows]), encoding="utf-8")
    runs = [once(PBM, "quote", path, "--symbol", "IBM", "--date", "2010-06-01") for _ in range(5)]
    show(f"quote, 30 years of {len(symbols)}: {len(rows):,} rows", runs)
    return statistics.median(seconds for seconds, _ in runs)


if __name__ == "__main__":
    main()
