"""A stock's volume on one day, from a price history as a provider or a spreadsheet saved it."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, time

from pbm.errors import Refusal
from pbm.market import calendar
from pbm.market.days import ORDERS, clock, days_of
from pbm.market.evenness import unevenness
from pbm.market.layouts import NotListed, Row, rows_of
from pbm.market.symbols import canonical
from pbm.market.table import Table, table_of
from pbm.market.volumes import Inexact, shares
from pbm.text.decoding import on_one_line

__all__ = ["MAX_BYTES", "NotListed", "volume_in"]

MAX_BYTES = 20_000_000
# Besides the usual bells, whole days are stamped with an early close, or the opening in UTC.
_WHOLE_DAY_STAMPS = (time(13), time(13, 15), time(13, 30), time(14, 30))


def volume_in(
    data: bytes, place: str, symbol: str, day: date, *, dates: str = "", uneven_too: bool = False
) -> int:
    """The shares traded. `dates` is dmy, mdy or ymd, for a file that could be read two ways."""
    if len(data) > MAX_BYTES:
        raise Refusal(
            f"{place} is too large: the limit is {MAX_BYTES:,} bytes. "
            "Download fewer stocks or years."
        )
    if dates and dates not in ORDERS:
        raise Refusal(f"{place}: '{dates}' is no order of dates. Give dmy, mdy or ymd.")
    symbol, table = canonical(symbol), table_of(data, place)
    rows = rows_of(table, place, symbol)
    days = days_of({row.date: row.line for row in reversed(rows)}, place, dates, day)
    thousands = _thousands_marks(table, rows)
    found = [row for row in rows if days.get(row.date) == day]
    if not found:
        raise _missing(rows, days, place, symbol, day)
    volume = _agreed(_whole_day(found, days, place), thousands, place, symbol, day)
    if volume and not uneven_too and (how := unevenness(_series(rows, days, thousands), day)):
        raise Refusal(
            f"{place}: the digits of {symbol}'s volumes are too uneven for dice: {how}. The "
            "figures are probably rounded, or restated for a split. Download only the days since "
            "the last split, or use another provider. For pbm quote, --uneven-too accepts them."
        )
    return volume


def _thousands_marks(table: Table, rows: list[Row]) -> str:
    """Which of the comma and the point part thousands, so far as the file shows it."""
    repeated = [mark for mark in ",." if any(row.volume.count(mark) > 1 for row in rows)]
    return "".join(repeated) or ("." if table.has_decimal_commas() else ",")


def _whole_day(found: list[Row], days: Mapping[str, date], place: str) -> list[Row]:
    """The day's rows, but for those that count only a part of it."""
    hours = {hour for row in found if (hour := clock(row.date))}
    untimed = [row for row in found if not clock(row.date)]
    if not hours or (untimed and len(hours) == 1):
        return untimed
    hour, stamped = min(hours), Counter(days[text] for text in days if clock(text))
    habitual = sum(clock(text) == hour for text in days) > max(1, len(days) // 4)
    early = time(9, 30) < hour < time(16) and hour not in _WHOLE_DAY_STAMPS and not habitual
    if early or max(stamped.values()) > 1:
        raise Refusal(
            f"{place}, line {found[0].line}: {found[0].date} is an intraday row, which counts "
            "only part of the day's volume. Download a daily history after the close."
        )
    return found


def _agreed(found: list[Row], thousands: str, place: str, symbol: str, day: date) -> int:
    lines: dict[int, int] = {}
    for row in found:
        if row.overlong:
            raise Refusal(
                f"{place}, line {row.line} has more cells than there are headings. If its numbers "
                "hold commas, put them in quotes or take the commas out."
            )
        try:
            if (volume := shares(row.volume, thousands)) is not None:
                lines.setdefault(volume, row.line)
        except Inexact as fault:
            figure = on_one_line(row.volume[:40])
            raise Refusal(f"{place}, line {row.line}: the volume {figure} {fault}") from None
    if not lines:
        raise NotListed(
            f"{place}, line {found[0].line}: the volume of {symbol} on {day} is missing. The stock "
            "did not trade, or the provider has no figure yet."
        )
    if len(lines) > 1:
        (one, line), (other, other_line), *_ = lines.items()
        raise Refusal(
            f"{place} gives {day} twice, and the volumes disagree: {one:,} on line {line} and "
            f"{other:,} on line {other_line}. Download the history of {symbol} again. If it "
            "holds several stocks, it needs a column headed Symbol."
        )
    return next(iter(lines))


def _series(rows: list[Row], days: Mapping[str, date], thousands: str) -> dict[date, int]:
    series = {}
    for row in rows:
        with suppress(Inexact):
            if row.date in days and not row.overlong and (volume := shares(row.volume, thousands)):
                series[days[row.date]] = volume
    return series


def _missing(
    rows: list[Row], days: Mapping[str, date], place: str, symbol: str, day: date
) -> Refusal:
    lacks = f"{place} has no row for {symbol} on {day}"
    if why := calendar.closed_for(day):
        following = calendar.first_day_opening_after(calendar.opens(day))
        kind = "at the weekend" if day.weekday() >= 5 else "a holiday"
        return NotListed(
            f"{lacks}, which is {why}, {kind}: the exchange is closed. "
            f"The next trading day is {following}."
        )
    undated = [row for row in rows if row.date not in days and row.volume[:1].isdigit()]
    live = [row for row in undated if clock(row.date) and row.date[:3].count(":")]
    for row in undated:
        # A row of totals has no digit where its date would be.
        if row not in live[:1] and any(map(str.isdigit, row.date or "0")):
            return Refusal(
                f"{lacks}, unless it is line {row.line}, where '{on_one_line(row.date[:40])}' is "
                "not a date. Write the date as 2024-08-16."
            )
    if not days:
        return NotListed(f"{lacks}, nor for any other day. Download the history again.")
    first, last = min(days.values()), max(days.values())
    if day < first:
        return NotListed(f"{lacks}: it runs from {first} to {last}. Download a longer history.")
    if day > last:
        part = f" Line {live[0].line} is an intraday row, with no date." if live else ""
        return NotListed(
            f"{lacks}: it runs from {first} to {last}.{part} Download it again after that "
            "day's close."
        )
    following = min(each for each in days.values() if each > day)
    return NotListed(
        f"{lacks}, though that was a trading day. The stock did not trade, or the file has a gap. "
        f"Its next day is {following}."
    )
