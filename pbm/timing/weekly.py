"""Times of the week, as people type them."""

import re

import msgspec

from pbm.errors import Refusal, did_you_mean
from pbm.timing.dates import WEEKDAYS, number_of

_TIME = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))? ?(?:([ap])\.?m\b\.?)?"
_WORD = re.compile(rf"(?:12 ?)?(?:noon|midday|midnight)|{_TIME}|[^\s,;&/.]+")
_FILLERS = ("every", "each", "on", "at", "and", "weekly")
_END_OF_DAY = (23, 59)


class Weekly(msgspec.Struct, frozen=True, order=True):
    # Monday is 0.
    weekday: int
    hour: int
    minute: int

    def __str__(self) -> str:
        return f"{WEEKDAYS[self.weekday]} at {self.hour:02}:{self.minute:02}"


def read_weekly(words: str, place: str) -> tuple[Weekly, ...]:
    """A time serves all the days since the last one, as in `wed and sat 8pm`."""
    found: set[Weekly] = set()
    days: list[int] = []
    for match in _WORD.finditer(words):
        word = match[0].strip()
        if number := number_of(word.removesuffix("s"), WEEKDAYS):
            days.append(number - 1)
        elif days and (match[1] or word.endswith(("noon", "midday", "midnight"))):
            found.update(Weekly(day, *_time(match, place)) for day in days)
            days = []
        elif word not in _FILLERS:
            raise _unreadable(words, place, did_you_mean(word, WEEKDAYS))
    if days:
        day = WEEKDAYS[days[-1]]
        raise Refusal(f"{place}: {day} needs a time of day after it, as in: {day} 20:00")
    if not found:
        raise _unreadable(words, place, "")
    return tuple(sorted(found))


def _time(match: re.Match[str], place: str) -> tuple[int, int]:
    typed = match[0].strip()
    if not match[1]:
        return _END_OF_DAY if typed.endswith("midnight") else (12, 0)
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if (hour, minute) == (24, 0) and not half:
        return _END_OF_DAY
    if minute > 59 or hour > 23 or (half and not 1 <= hour <= 12):
        raise Refusal(f"{place}: {typed!r} is not a time of day. Write it as 20:00 or 8pm.")
    if (hour, minute, half) == (12, 0, "a"):
        raise Refusal(f"{place}: {typed!r} could be either end of the day. Write 00:00 or 23:59.")
    if not (half or match[2]) and hour <= 12:
        raise Refusal(f"{place}: {typed!r} could be morning or evening. Add am or pm.")
    return (hour % 12 + 12 * (half == "p") if half else hour), minute


def _unreadable(words: str, place: str, hint: str) -> Refusal:
    return Refusal(
        f"{place}: {words!r} is neither a period, such as '7 days' or '48h', nor weekly times, "
        f"such as 'sunday 20:00' or 'wed 8pm, sat 8pm'.{hint}"
    )
