"""Telling which stock a cell, a title or a file's name speaks of."""

import re

_EXCHANGES = "NYSE|NASDAQ|AMEX|NYSEARCA|XNYS|XNAS"
_TICKER = r"[A-Z]{1,5}(?:[.-][A-Z]{1,2})?"
_IN_TITLE = re.compile(
    rf"\b(?i:symbol|ticker)\"?\s*[:=,;\t][\s\"]*({_TICKER})\b"
    rf"|\b(?:{_EXCHANGES}) ?: ?({_TICKER})\b|\((?=[A-Z]{{2}})({_TICKER})\)"
)
_WORDS = re.compile(
    f"{_EXCHANGES}|USD|EUR|GBP|CHF|CAD|US|USA|UTC|GMT|ET|EST|EDT|CET|CSV|TSV|WSJ|EOD|OHLCV?|YTD"
    "|DATA|PRICE|STOCK|QUOTE|DAILY|TODAY|TABLE|FILE|TEST|TE?MP|NEW|OLD|COPY|BOOK|SHEET|YAHOO|STOOQ"
)
# In a name such as wsj-aapl.csv, only familiarity tells a symbol from any other short word.
_FAMILIAR = re.compile(
    "AAPL|ABBV|ADBE|AMD|AMZN|AVGO|BAC|CMCSA|CSCO|CVX|GOOGL?|IBM|INTC|JNJ|JPM|MRK|MSFT|NFLX|NKE|NVDA"
    "|ORCL|PFE|PLTR|PYPL|QCOM|QQQ|SBUX|TSLA|WFC|WMT|XOM"
)


def canonical(symbol: str) -> str:
    """One spelling for BRK.B, brk-b, NYSE:BRK/B and BRK-B.US."""
    inner = re.sub(rf"^({_EXCHANGES}) ?: ?|^\$|[. ]US( EQUITY)?$", "", symbol.strip().upper())
    return re.sub("[-/ ]", ".", inner)


def looks_like_one(text: str) -> bool:
    return bool(re.fullmatch(_TICKER, canonical(text))) and text.isupper()


def in_title(title: str) -> str | None:
    """The stock in `Symbol: IBM`, `NYSE: IBM` or `Apple Inc. (AAPL)`, or a familiar symbol."""
    title = title[:300]
    named = [each[1] or each[2] or each[3] for each in _IN_TITLE.finditer(title)]
    named += sorted(set(filter(_FAMILIAR.fullmatch, re.findall(r"\w+", title))))
    stocks = {canonical(each) for each in named if not _WORDS.fullmatch(each)}
    return stocks.pop() if len(stocks) == 1 else None


def other_in_name(place: str, symbol: str) -> str | None:
    """The stock that a file's name plainly gives, unless that may be the one wanted."""
    stem, dot, suffix = re.split(r"[/\\]", place)[-1].rpartition(".")
    words: list[str] = re.findall("[A-Za-z]+", stem)
    if not (dot and suffix.isalpha()) or f".{symbol}." in f".{'.'.join(words).upper()}.":
        return None
    if familiar := [word.upper() for word in words if _FAMILIAR.fullmatch(word.upper())]:
        return familiar[0]
    rest = [word for word in words if not _WORDS.fullmatch(word.upper())]
    alone = len(rest) == 1 and re.fullmatch("[A-Z]{2,5}", rest[0])
    return rest[0] if alone and rest[0] != symbol.replace(".", "") else None
