"""Days and runs of days, as people type them."""

import re
from datetime import date, datetime, timedelta

import msgspec

from pbm.errors import Refusal
from pbm.timing.days import MONTHS, WEEKDAYS, Days, date_in_words, number_of
from pbm.timing.periods import DAY, period_in, plain

MOST_DAYS, MOST_DAYS_AHEAD = 366, 731

# Days that come every year are kept as days of this one, which has a 29 February.
_ANY_YEAR = 2000
_ISO = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(/(?=[0-9]{4}))?")
_HYPHENED = re.compile(r"(?<![0-9])([0-9]{1,2})-([a-z]{3,9})-([0-9]{4})")
_NUMERIC = re.compile(
    r"(?<![0-9])([0-9]{1,2})(?:[/.]|-(?=[0-9]+-[0-9]{4}))([0-9]{1,2})(?:[-/.]([0-9]{4}))?(?![0-9])"
)
_TO = re.compile(r" (?:to|until|till|through|thru) | ?\.\. ?| ?-+ ?")
_EXAMPLES = "2027-08-03, or 3 August 2027, or 3 August to 17 August"


class _Typed(msgspec.Struct, frozen=True):
    """A date with 0 for whatever was left out."""

    year: int
    month: int
    day: int
    weekday: int = 0


def read_holidays(text: str, place: str) -> list[Days]:
    """One or several, such as `25 Dec, 1 Jan`. Without a year, a holiday comes every year."""
    words = plain(text, place)
    # A comma may also follow a weekday or stand before a year.
    words = re.sub(r"([a-z]+),", lambda w: w[1] if number_of(w[1], WEEKDAYS) else w[0], words)
    words = re.sub(r",(?= ?[0-9]{4}(?![-/.][0-9]))", " ", words)
    parts = [words] if words.startswith("between ") else re.split(r",? and |[,;]", words)
    return [_holiday(" ".join(part.split()), place) for part in parts if part.strip()]


def _holiday(words: str, place: str) -> Days:
    first, last = _ends(words.removesuffix(" every year"), place, words)
    if first.year or last.year:
        return _dated(first, last, place)
    # The end that is in February must fall in the leap year.
    wraps = (last.month, last.day) < (first.month, first.day)
    year = _ANY_YEAR - (wraps and last.month == 2)
    return Days(_date(first, year, place), _date(last, year + wraps, place), yearly=True)


def read_absence(text: str, place: str, today: date) -> Days:
    """Dates, `until` a day, or a period. Without a year, the next such days."""
    words = plain(text, place).removeprefix("from ")
    length, _, start = words.removeprefix("for ").partition(" from ")
    if " for " in words:
        start, _, length = words.partition(" for ")
    if not (period := period_in(length)):
        return _coming(words, place, today)
    count = min(-(-period.length // DAY), MOST_DAYS)
    if not start:
        # Part of today has gone, so it is not one of the days.
        return Days(today, today + timedelta(count))
    first = _coming(start, place, today).first
    return Days(first, first + timedelta(count - 1))


def _coming(words: str, place: str, today: date) -> Days:
    spelt = re.sub(r"^(?=(until|till|to|through) )", "today ", words)
    for word, day in (("today", today), ("now", today), ("tomorrow", today + timedelta(1))):
        spelt = re.sub(rf"\b{word}\b", date_in_words(day).lower(), spelt)
    first, last = _ends(_with_weekdays_dated(spelt, today), place, words)
    if not (first.year or last.year):
        past = (last.month, last.day) < (today.month, today.day)
        last = msgspec.structs.replace(last, year=today.year + past)
    days = _dated(first, last, place)
    if days.last < today:
        raise Refusal(f"{place}: {days} is in the past. Give days from today on.")
    if not first.year and (today - days.first).days > MOST_DAYS // 2:
        raise Refusal(f"{place}: {words!r} ends before it begins. Give the earlier day first.")
    if (days.first - today).days > MOST_DAYS_AHEAD:
        raise Refusal(f"{place}: {days} is over two years away. Check the year.")
    return Days(max(days.first, today), days.last)


def _with_weekdays_dated(words: str, today: date) -> str:
    """`Friday` is the next one, and in `Friday to Monday` the Monday is the one after it."""
    ends, day = _TO.split(words), today
    weekdays = [number_of(end, WEEKDAYS) for end in ends]
    if not (weekdays[-1] and (weekdays[0] or ends[0] == date_in_words(today).lower())):
        return words
    for n, weekday in enumerate(weekdays):
        if weekday:
            day += timedelta((weekday - day.isoweekday() - 1) % 7 + 1)
            ends[n] = date_in_words(day).lower()
    return " to ".join(ends)


def _ends(words: str, place: str, typed: str) -> tuple[_Typed, _Typed]:
    words = re.sub(r"^between (.*) and ", r"\1 to ", words.removeprefix("from "))
    words = _HYPHENED.sub(r"\1 \2 \3", words.removesuffix(" inclusive"))
    words = _ISO.sub(lambda iso: _iso_spelt(iso, place), words)
    ends = [_typed(each) for each in _TO.split(_numbers_spelt(words, place, typed))]
    first, last = ends[0], ends[-1]
    if len(ends) > 2 or not first or not last or not (first.month or last.month):
        raise Refusal(f"{place}: {typed!r} is not a date or a run of dates. Write {_EXAMPLES}.")
    if not (first.month and last.month) and last.day < first.day:
        raise Refusal(f"{place}: {typed!r} ends before it begins. Give both months.")
    return (
        msgspec.structs.replace(first, month=first.month or last.month),
        msgspec.structs.replace(last, month=last.month or first.month),
    )


def _iso_spelt(iso: re.Match[str], place: str) -> str:
    if not 1 <= int(iso[2]) <= 12:
        raise Refusal(f"{place}: {iso[0]} has no such month. Give the year, month and day.")
    return f"{iso[3]} {MONTHS[int(iso[2]) - 1].lower()} {iso[1]}{' to ' if iso[4] else ''}"


def _numbers_spelt(words: str, place: str, typed: str) -> str:
    """Countries differ on whether the day comes first, so only a single reading will do."""

    def reading(day: int, month: int) -> str:
        return _NUMERIC.sub(
            lambda each: f"{each[day]} {MONTHS[int(each[month]) - 1].lower()} {each[3] or ''}",
            words,
        )

    readings = {
        reading(day, month)
        for day, month in ((1, 2), (2, 1))
        if all(1 <= int(each[month]) <= 12 for each in _NUMERIC.finditer(words))
    }
    if len(readings) > 1:
        raise Refusal(
            f"{place}: in {typed!r} the day and the month could be read either way round. "
            f"Write {_EXAMPLES}."
        )
    return readings.pop() if readings else words


def _typed(words: str) -> _Typed | None:
    found: dict[str, int] = {}
    for word in re.findall(r"[0-9]+|[^0-9 ,.]+", words):
        if word in ("st", "nd", "rd", "th", "of", "the", "on"):
            continue
        if re.fullmatch(r"[0-9]{1,2}|2[0-9]{3}", word):
            part, number = "day" if len(word) <= 2 else "year", int(word)
        elif number := number_of(word, MONTHS):
            part = "month"
        else:
            part, number = "weekday", number_of(word, WEEKDAYS)
        if part in found or not number:
            return None
        found[part] = number
    return _Typed(**{"year": 0, "month": 0, **found}) if "day" in found else None


def _dated(first: _Typed, last: _Typed, place: str) -> Days:
    wraps = (last.month, last.day) < (first.month, first.day)
    days = Days(
        _date(first, first.year or last.year - wraps, place),
        _date(last, last.year or first.year + wraps, place),
    )
    if days.last < days.first:
        raise Refusal(f"{place}: {days} ends before it begins. Give the earlier day first.")
    if len(days) > MOST_DAYS:
        raise Refusal(f"{place}: {days} is over {MOST_DAYS} days. Check the years.")
    for typed, day in ((first, days.first), (last, days.last)):
        if typed.weekday not in (0, day.isoweekday()):
            raise Refusal(
                f"{place}: {date_in_words(day)} is a {WEEKDAYS[day.weekday()]}, not a "
                f"{WEEKDAYS[typed.weekday - 1]}. Check the date."
            )
    return days


def _date(typed: _Typed, year: int, place: str) -> date:
    try:
        return date(year, typed.month, typed.day)
    except ValueError:
        month = MONTHS[typed.month - 1]
        raise Refusal(f"{place}: {month} has no day {typed.day}. Check the date.") from None


def is_moment(text: str) -> bool:
    """Whether it is a real date and time in ISO 8601, in a year that a game could reach."""
    try:
        return 2000 <= datetime.fromisoformat(text).year < 2200
    except ValueError:
        return False
