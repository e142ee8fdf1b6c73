"""Days and runs of days, as people type them."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

import msgspec

from pbm.errors import Refusal
from pbm.timing.periods import period_in, plain

# The standard library's names would change with the machine's language.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MOST_DAYS = 366

# Days that come every year are kept as days of this one, which has a 29 February.
_ANY_YEAR = 2000
_ISO = re.compile(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})")
_NUMERIC = re.compile(r"(?<![0-9])[0-9]{1,2}([/.][0-9]{1,2}|-[0-9]{1,2}-[0-9]{2,4})")
_TO = re.compile(r" (?:to|until|till|through|thru) | ?\.\. ?| ?-+ ?")
_EXAMPLES = "2027-08-03, or 3 August 2027, or 3 August to 17 August"


class Days(msgspec.Struct, frozen=True, omit_defaults=True):
    """A run of whole days, the first and the last included."""

    first: date
    last: date
    yearly: bool = False

    def __contains__(self, day: date) -> bool:
        if not self.yearly:
            return self.first <= day <= self.last
        first, last, asked = ((each.month, each.day) for each in (self.first, self.last, day))
        return first <= asked <= last if first <= last else not last < asked < first

    def __iter__(self) -> Iterator[date]:
        return (self.first + timedelta(n) for n in range(len(self)))

    def __len__(self) -> int:
        return (self.last - self.first).days + 1

    def __str__(self) -> str:
        ends = dict.fromkeys((self.first, self.last))
        if self.yearly:
            return " to ".join(f"{end.day} {MONTHS[end.month - 1]}" for end in ends) + " every year"
        return " to ".join(date_in_words(end) for end in ends)


class _Typed(msgspec.Struct, frozen=True):
    """A date with 0 for whatever was left out."""

    year: int
    month: int
    day: int
    weekday: int = 0


def date_in_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def number_of(word: str, names: tuple[str, ...]) -> int:
    """Which month or weekday a word or its abbreviation is, from 1, or else 0."""
    found = (n for n, name in enumerate(names, 1) if name.lower().startswith(word))
    return next(found, 0) if len(word) >= 3 else 0


def read_holiday(text: str, place: str) -> Days:
    """Without a year, a holiday comes every year."""
    first, last = _ends(plain(text, place).removesuffix(" every year"), place)
    if first.year or last.year:
        return _dated(first, last, place)
    # The end that is in February must fall in the leap year.
    wraps = (last.month, last.day) < (first.month, first.day)
    year = _ANY_YEAR - (wraps and last.month == 2)
    return Days(_date(first, year, place), _date(last, year + wraps, place), yearly=True)


def read_absence(text: str, place: str, today: date) -> Days:
    """Dates, `until` a date, or a period from today. Without a year, the next such days."""
    words = plain(text, place)
    if period := period_in(words.removeprefix("for ")):
        return Days(today, today + timedelta(min(period.length // 86400, MOST_DAYS)))
    words = re.sub(r"^(?=(until|till|to|through) )", "today ", words)
    for word, day in (("today", today), ("now", today), ("tomorrow", today + timedelta(1))):
        words = re.sub(rf"\b{word}\b", date_in_words(day).lower(), words)
    first, last = _ends(words, place)
    if not (first.year or last.year):
        past = (last.month, last.day) < (today.month, today.day)
        last = msgspec.structs.replace(last, year=today.year + past)
    days = _dated(first, last, place)
    if days.last < today:
        raise Refusal(f"{place}: {days} is in the past. Give days from today on.")
    return Days(max(days.first, today), days.last)


def _ends(words: str, place: str) -> tuple[_Typed, _Typed]:
    spelt = _ISO.sub(lambda iso: _spelt(iso, place), words.removeprefix("from "))
    if _NUMERIC.search(spelt):
        raise Refusal(
            f"{place}: in {words!r} the day and the month could be read either way round. "
            f"Write {_EXAMPLES}."
        )
    ends = [_typed(each) for each in _TO.split(spelt)]
    first, last = ends[0], ends[-1]
    if len(ends) > 2 or not first or not last or not (first.month or last.month):
        raise Refusal(f"{place}: {words!r} is not a date or a run of dates. Write {_EXAMPLES}.")
    if not (first.month and last.month) and last.day < first.day:
        raise Refusal(f"{place}: {words!r} ends before it begins. Give both months.")
    return (
        msgspec.structs.replace(first, month=first.month or last.month),
        msgspec.structs.replace(last, month=last.month or first.month),
    )


def _spelt(iso: re.Match[str], place: str) -> str:
    if not 1 <= int(iso[2]) <= 12:
        raise Refusal(f"{place}: {iso[0]} has no such month. Give the year, month and day.")
    return f"{iso[3]} {MONTHS[int(iso[2]) - 1].lower()} {iso[1]}"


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
