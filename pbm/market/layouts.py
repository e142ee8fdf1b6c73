"""One stock's rows out of a table: alone in it, among others' rows, or beside their columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pandas as pd

from pbm.errors import Refusal, did_you_mean
from pbm.market import headings, symbols
from pbm.market.days import readings
from pbm.market.table import Table, bare, split

MAX_ROWS = 50_000
_HEADING_ROWS = 5
_SAMPLE_ROWS = 20
_MOST_NAMED = 12


class NotListed(Refusal):
    """The file is sound, but has no figure for that stock on that day."""


class Row(NamedTuple):
    line: int
    date: str
    volume: str
    overlong: bool
    """It has more cells than there are headings, so that none of them can be trusted."""


def rows_of(table: Table, place: str, symbol: str) -> list[Row]:
    volumes = _volume_columns(table.headings)
    dates = _date_column(table, place)
    cells = table.cells
    if tickers := _tickers_of_columns(table, volumes, dates):
        _require(symbol, tickers.values(), place)
        volumes = [column for column in volumes if tickers[column] == symbol]
    elif (owners := _tickers_of_rows(table, volumes[0], dates)) is not None:
        _require(symbol, owners[owners != ""].unique(), place)
        cells = cells[owners == symbol]
    elif other := symbols.other_in_name(place, symbol):
        raise NotListed(
            f"{place} names no symbol inside, and its name says that it holds {other}, not "
            f"{symbol}. Check the symbol, or put {symbol} in the file's name."
        )
    if len(cells) * len(volumes) > MAX_ROWS:
        raise Refusal(
            f"{place} is too large: the limit is {MAX_ROWS:,} rows for one stock. Download a "
            "daily history, not an intraday one."
        )
    days = cells[dates].map(bare)
    if (hours := _column(table.headings, headings.TIME)) not in (None, dates):
        days += " " + cells[hours].map(bare).str.replace(
            r"^(\d\d)(\d\d)\d\d$", r"\1:\2", regex=True
        )
    width = max(at for at, name in enumerate(table.headings) if name) + 1
    overlong = (cells.iloc[:, width:].map(bare) != "").any(axis=1)
    return [
        Row(line, day.strip(), bare(volume), long)
        for column in volumes
        for line, day, volume, long in zip(cells.index, days, cells[column], overlong, strict=True)
    ]


def _require(symbol: str, listed: Iterable[str], place: str) -> None:
    known = sorted(set(listed))
    if symbol not in known:
        shown = [each[:20] for each in known[:_MOST_NAMED] if each.isprintable()]
        more = f" and {len(known) - len(shown):,} more" if len(known) > len(shown) else ""
        raise NotListed(
            f"{place} does not list the symbol {symbol}. It holds {', '.join(shown)}{more}."
            + (did_you_mean(symbol, known) or " Check the symbol and the file.")
        )


def _column(names: Sequence[str], wanted: Sequence[str]) -> int | None:
    keys = [headings.key(name) for name in names]
    return next((keys.index(each) for each in wanted if each in keys), None)


def _volume_columns(names: Sequence[str]) -> list[int]:
    keys = {at: headings.key(name) for at, name in enumerate(names) if headings.is_volume(name)}
    best = next((each for each in headings.VOLUME if each in keys.values()), None)
    return [at for at, each in keys.items() if best in (None, each)]


def _date_column(table: Table, place: str) -> int:
    """The best heading with dates under it. yfinance and R leave the first column without one."""
    keys = [headings.key(name) for name in table.headings]
    named = [keys.index(each) for each in headings.DATE if each in keys]
    # There the word Date may stand two rows lower, and the column need not have stayed first.
    lower = table.cells.head(_HEADING_ROWS).to_numpy().T
    named += [at for at, cells in enumerate(lower) if "date" in map(headings.key, cells)]
    for column in [*named, *[0] * (keys[0] in ("", "price", "attributes", "unnamed"))]:
        filled = table.cells[column][table.cells[column] != ""]
        if any(readings(bare(cell)) for cell in filled.head(_SAMPLE_ROWS)):
            return column
    if named:
        return named[0]
    raise Refusal(
        f"{place}, line {len(table.titles) + 1}: no column is headed Date. Give that heading to "
        "the column of days."
    )


def _tickers_of_columns(table: Table, volumes: list[int], dates: int) -> dict[int, str]:
    """From the headings themselves, or from a row of symbols just below or above them."""
    named = [headings.ticker_in(table.headings[column]) or "" for column in volumes]
    if all(named):
        return dict(zip(volumes, map(symbols.canonical, named), strict=True))
    below = table.cells[table.cells[volumes[0]] != ""].head(1).to_numpy()
    above = [split(line, table.separator) for line in table.titles if line.strip()][-1:]
    for row in [[bare(cell) for cell in each] for each in below] + above:
        if len(row) <= max(dates, *volumes):
            continue
        labelled = headings.key(row[dates]) in (*headings.SYMBOL, "symbols", "tickers")
        # A spreadsheet's merged cell names its stock over the first of its columns alone.
        spread = [row[at] or next(filter(None, row[at:dates:-1]), "") for at in volumes]
        if all(spread) and (
            labelled or (not row[dates] and all(map(symbols.looks_like_one, spread)))
        ):
            return dict(zip(volumes, map(symbols.canonical, spread), strict=True))
    return {}


def _tickers_of_rows(table: Table, volumes: int, dates: int) -> "pd.Series[str] | None":
    """From a column of symbols, or from the title under which each row stands."""
    cells = table.cells
    column = _column(table.headings, headings.SYMBOL)
    if column is None:
        column = _column(table.headings, headings.PERHAPS_SYMBOL)
        if column is not None and not cells[column].map(bare).map(symbols.looks_like_one).any():
            column = None
    if column is not None:
        spelt = {each: symbols.canonical(bare(each)) for each in cells[column].unique()}
        owners = cells[column].map({each: name or None for each, name in spelt.items()})
        # Titles, totals and repeated headings are no stocks.
        owners = owners.ffill().where(cells[dates].str.contains(r"\d"))
    else:
        titles = cells[cells[volumes] == ""].to_numpy()
        lines = cells.index[cells[volumes] == ""]
        found = [symbols.in_title(table.separator.join(row)) for row in titles]
        owners = pd.Series(found, index=lines, dtype=object).reindex(cells.index).ffill()
        if first := next(filter(None, map(symbols.in_title, reversed(table.titles))), None):
            owners = owners.where(owners.notna(), first)
        owners = owners.where(cells[volumes] != "")
    return owners.where(owners.notna(), "") if owners.notna().any() else None
