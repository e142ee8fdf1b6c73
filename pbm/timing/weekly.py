"""Times of the week, as people type them."""

import re
from collections.abc import Iterator
from itertools import groupby

import msgspec

from pbm.errors import Refusal, did_you_mean
from pbm.timing.days import WEEKDAYS, number_of
from pbm.timing.zones import is_zone

_TIME = r"([0-9]{1,2})(?:[:.h]?([0-9]{2})(?::00)?)?(?![0-9]) ?(?:([ap])\.?m\b\.?|h(?:rs)?\b)?"
_WORD = re.compile(rf"(?:12 ?)?(?:noon|midday|midnight)|{_TIME}|[^\s,;&/.]+")
_FILLERS = ("every", "each", "on", "at", "by", "and", "or", "weekly", "o'clock", "o’clock")
_RUNS = {"day": "mon-sun", "daily": "mon-sun", "weekday": "mon-fri", "weekdays": "mon-fri"}
_END_OF_DAY = (23, 59)


class Weekly(msgspec.Struct, frozen=True, order=True):
    # Monday is 0.
    weekday: int
    hour: int
    minute: int

    def __str__(self) -> str:
        return f"{WEEKDAYS[self.weekday]} at {self.hour:02}:{self.minute:02}"


def read_weekly(words: str, place: str) -> tuple[Weekly, ...]:
    """Days and times go in pairs, in either order, as in `wed and sat 8pm` or `8pm sunday`."""
    runs = [list(run) for _, run in groupby(_parts(words, place), key=type)]
    if not runs or not any(isinstance(run[0], int) for run in runs):
        raise _unreadable(words, place, "")
    found: set[Weekly] = set()
    for start in range(0, len(runs), 2):
        pair = [part for run in runs[start : start + 2] for part in run]
        days = [part for part in pair if isinstance(part, int)]
        times = [part for part in pair if isinstance(part, tuple)]
        if not days:
            raise _unreadable(words, place, "")
        if not times:
            day = WEEKDAYS[days[-1]]
            raise Refusal(f"{place}: {day} needs a time of day, as in: {day} 20:00")
        found.update(Weekly(day, *time) for day in days for time in times)
    return tuple(sorted(found))


def _parts(words: str, place: str) -> Iterator[int | tuple[int, int]]:
    """Weekdays, and hours with their minutes."""
    for match in _WORD.finditer(re.sub(r"(?<=[a-z]) (?:to|-) (?=[a-z])", "-", words)):
        word = match[0].strip()
        ends = [number_of(e.removesuffix("s"), WEEKDAYS) for e in _RUNS.get(word, word).split("-")]
        if all(ends) and len(ends) <= 2:
            yield from ((ends[0] - 1 + n) % 7 for n in range((ends[-1] - ends[0]) % 7 + 1))
        elif match[1] or re.fullmatch("(12 ?)?(noon|midday|midnight)", word):
            yield _time(match, place)
        elif is_zone(words[match.start() :]):
            raise Refusal(f"{place}: leave the time zone out of {words!r}, and give it as --zone.")
        elif word not in _FILLERS:
            raise _unreadable(words, place, did_you_mean(word, WEEKDAYS))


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
