"""Choosing a new game's source of dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.record.entries import DiceSource, Market
from pbm.referee.settings import Settings

SOURCES: tuple[DiceSource, ...] = ("seeds", "stocks", "drand")
USUAL_PROVIDER = "wsj.com"
# Each is listed in New York, and usually trades millions of shares a day.
USUAL_STOCKS = "BAC F T PFE WFC XOM KO VZ C JPM GM DIS MRK CVX JNJ PG ORCL NKE GE IBM".split()  # noqa: SIM905
FEWEST_STOCKS, MOST_STOCKS = 10, 200


@dataclass(frozen=True)
class DiceTerms:
    source: DiceSource = "seeds"
    market: Market | None = None


def choose_dice(
    settings: Settings, source: str = "", provider: str = "", stocks: Sequence[str] = ()
) -> DiceTerms:
    """A referee who plays could foresee seeds, and so gets drand unless he says otherwise."""
    source = source.lower() or ("drand" if settings.referee_plays else "seeds")
    chosen = next((each for each in SOURCES if each == source), None)
    if chosen is None:
        raise Refusal(f"dice: choose one of {', '.join(SOURCES)}.")
    if chosen != "stocks":
        if provider or stocks:
            raise Refusal("A provider and a list of stocks are only for: --dice stocks")
        return DiceTerms(chosen)
    provider = (provider or settings.price_provider or USUAL_PROVIDER).lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,39}", provider):
        raise Refusal(f"provider: name it in one word, such as {USUAL_PROVIDER}.")
    symbols = tuple(dict.fromkeys(each.upper() for each in stocks or USUAL_STOCKS))
    for odd in (each for each in symbols if not re.fullmatch(r"[A-Z]{1,5}([.-][A-Z])?", each)):
        raise Refusal(f"stocks: {odd[:20]!r} is not a stock's symbol, such as IBM or BRK.B.")
    if not FEWEST_STOCKS <= len(symbols) <= MOST_STOCKS:
        raise Refusal(f"stocks: list {FEWEST_STOCKS} to {MOST_STOCKS}, and not {len(symbols)}.")
    return DiceTerms(chosen, Market(provider, symbols))
