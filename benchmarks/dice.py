"""Whether a million hashed rolls fit a fair die, and how soon a 30-year price file is read."""

import statistics
import sys
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import PBM, once, show
from pbm.dice import fit
from pbm.dice.rolls import roll
from pbm.dice.seeds import sha256
from pbm.market.calendar import closed_for

ROLLS = 1_000_000
SIDES = (2, 6, 8, 10, 12, 20, 100)
# The seed is fixed, so a run that passes always will, unless a derivation changes.
LEAST_CHANCE = 0.001
TARGET_SECONDS = 2


def main() -> None:
    failures = [f"the d{sides} is uneven" for sides in SIDES if not _fits(sides)]
    with TemporaryDirectory() as folder:
        for symbols in (
            ["IBM"],
            ["IBM", "KO", "GE", "XOM", "PG", "MRK", "JNJ", "BA", "CAT", "MMM"],
        ):
            if _seconds_to_read(Path(folder) / "prices.csv", symbols) >= TARGET_SECONDS:
                failures.append(f"30 years of {len(symbols)} took {TARGET_SECONDS} s or more")
    if failures:
        sys.exit(f"FAILED: {'; '.join(failures)}")


def _fits(sides: int) -> bool:
    seed, orders, began = sha256("seed"), sha256("orders"), time.perf_counter()
    seen = Counter(roll(seed, orders, f"bench/d{sides}/die-{n}", sides) for n in range(ROLLS))
    counts = [seen[face] for face in (range(10) if sides == 10 else range(1, sides + 1))]
    statistic = fit.chi_squared(counts)
    chance = fit.tail(statistic, sides - 1)
    print(
        f"{ROLLS:,} rolls of a d{sides:<3} chi-squared {statistic:6.2f} on {sides - 1:2} degrees, "
        f"p = {chance:.3f}, in {time.perf_counter() - began:.1f} s",
        flush=True,
    )
    return sum(counts) == ROLLS and chance >= LEAST_CHANCE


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
