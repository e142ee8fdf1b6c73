"""When a deadline falls, with holidays and absences left out of the count."""

import math
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import count

from pbm.timing.days import Days
from pbm.timing.periods import MINUTE, Period
from pbm.timing.timing import Timing
from pbm.timing.zones import midnight, moment_of, wall


def deadline_after(start: float, timing: Timing, absences: Sequence[Days] = ()) -> float:
    """The deadline of a report that was sent at `start`, in a game that has deadlines."""
    zone, off = timing.zone, (*timing.holidays, *absences)
    if timing.period:
        return later(start, timing.period, zone, off)
    earliest = later(start, timing.least_time, zone, off)
    times = (
        moment_of(datetime.combine(day, time(each.hour, each.minute)), zone)
        for day in _playing_days(wall(earliest, zone).date(), off)
        for each in timing.weekly
        if each.weekday == day.weekday()
    )
    return next(moment for moment in times if moment >= earliest)


def later(start: float, period: Period, zone: str, off: Sequence[Days] = ()) -> float:
    """The end of a period, rounded up to the minute, since that is all that a letter prints."""
    end: float = math.ceil(start / MINUTE) * MINUTE
    if period.days:
        end = moment_of(_days_later(wall(end, zone), period.days, off), zone)
    return _seconds_later(end, period.seconds, zone, off) if period.seconds else end


def earlier(moment: float, period: Period, zone: str) -> float:
    if period.days:
        moment = moment_of(wall(moment, zone) - timedelta(period.days), zone)
    return moment - period.seconds


def _days_later(start: datetime, days: int, off: Sequence[Days]) -> datetime:
    left, playing = timedelta(days), _playing_days(start.date(), off)
    while True:
        morning = datetime.combine(next(playing), time())
        begin, night = max(start, morning), morning + timedelta(1)
        if begin + left <= night:
            return begin + left
        left -= night - begin


def _seconds_later(start: float, left: float, zone: str, off: Sequence[Days]) -> float:
    playing = _playing_days(wall(start, zone).date(), off)
    while True:
        day = next(playing)
        begin, night = max(start, midnight(day, zone)), midnight(day + timedelta(1), zone)
        if begin + left <= night:
            return begin + left
        left -= night - begin


def _playing_days(first: date, off: Sequence[Days]) -> Iterator[date]:
    days = (first + timedelta(n) for n in count())
    return (day for day in days if not any(day in each for each in off))
