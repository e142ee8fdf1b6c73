"""What providers call the columns of a price history."""

import re

# Each in order of preference, for a file that has several.
VOLUME = (
    "volume", "vol", "volumeshares", "sharevolume", "sharestraded", "totalvolume", "dailyvolume",
    "tradingvolume", "tradedvolume", "volumetraded", "pxvolume", "totaltradedquantity", "volumen",
    "wolumen", "volumi", "stück", "stücke",
)  # fmt: skip
DATE = (
    "date", "tradedate", "tradingdate", "tradingday", "pricedate", "datetime", "timestamp", "datum",
    "data", "fecha", "day", "index", "time",
)  # fmt: skip
SYMBOL = ("symbol", "ticker", "tickersymbol", "stocksymbol", "sym", "tic", "symbole", "símbolo")
# These may hold a symbol, but as well a company's name or the like.
PERHAPS_SYMBOL = ("stock", "code", "name", "security", "instrument")
TIME = ("time", "zeit", "uhrzeit")

_TICKER = r"(?!(?:ADJ|AVG|USD|EUR)(?![A-Z]))([A-Z]{1,5}(?:[.-][A-Z]{1,2})?)"
_WITH_TICKER = re.compile(
    rf"\W*(?:{_TICKER}[\W_]+(?i:volume)|(?i:volume)(?! ?\([KMB]\))[\W_]+{_TICKER})\W*"
)
_SCALED = re.compile(r"vol(ume)?(in)?(s|k|m|mm|mn|mil|hundreds|thousands|millions)?")


def key(heading: str) -> str:
    """Its letters alone, so that `<VOL>`, `Vol.` and `5. volume` are known."""
    return "".join(filter(str.isalpha, heading[:80])).lower()


def ticker_in(heading: str) -> str | None:
    """The stock in a heading such as `IBM.Volume` or `Volume_IBM`."""
    found = _WITH_TICKER.fullmatch(heading[:80])
    return found[1] or found[2] if found else None


def is_scaled(heading: str) -> bool:
    """Whether it heads volumes in round units, as `Volume (000s)` does."""
    name = key(heading)
    return bool(_SCALED.fullmatch(name)) and (name not in VOLUME or "00" in heading)


def is_volume(heading: str) -> bool:
    return (key(heading) in VOLUME and not is_scaled(heading)) or bool(ticker_in(heading))
