"""Runs of whole days, and the names of months and weekdays."""

from collections.abc import Iterator
from datetime import date, timedelta

import msgspec

# The standard library's names would change with the machine's language.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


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


def date_in_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def number_of(word: str, names: tuple[str, ...]) -> int:
    """Which month or weekday a word or its abbreviation is, from 1, or else 0."""
    found = (n for n, name in enumerate(names, 1) if name.lower().startswith(word))
    return next(found, 0) if len(word) >= 3 else 0
