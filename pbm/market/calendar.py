"""The days and hours of the New York Stock Exchange."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from pbm.errors import Refusal

# The calendar library knows no holiday after this year, and does not say so when asked.
LAST_YEAR = 2100
NEW_YORK = "America/New_York"
_OPENING, _CLOSING, _EARLY_CLOSING = time(9, 30), time(16), time(13)


def first_day_opening_after(moment: float, not_before: date | None = None) -> date:
    """The first trading day whose opening bell is later than the moment."""
    day = max(datetime.fromtimestamp(moment, ZoneInfo(NEW_YORK)).date(), not_before or date.min)
    while closed_for(day) or opens(day) <= moment:
        day += timedelta(days=1)
    return day


def opens(day: date) -> float:
    """The moment of a trading day's opening bell."""
    return _moment(day, _OPENING)


def closes(day: date) -> float:
    """The moment of a trading day's closing bell, which is early beside some holidays."""
    early = "1:00pm" in _listed(day.year, "half_day").get(day, "")
    return _moment(day, _EARLY_CLOSING if early else _CLOSING)


def closed_for(day: date) -> str | None:
    """Why there is no trading, as `a Sunday` or a holiday's name. None on a trading day."""
    holidays = _listed(day.year, "public")
    return {5: "a Saturday", 6: "a Sunday"}.get(day.weekday()) or holidays.get(day)


def _moment(day: date, hour: time) -> float:
    return datetime.combine(day, hour, ZoneInfo(NEW_YORK)).timestamp()


@cache
def _listed(year: int, category: str) -> Mapping[date, str]:
    from holidays import financial_holidays

    if year > LAST_YEAR:
        raise Refusal(f"The exchange's calendar ends with {LAST_YEAR}. Name a day before {year}.")
    return dict(financial_holidays("NYSE", years=year, categories=(category,), language="en_US"))
