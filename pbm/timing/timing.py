"""A game's timing, and reading it from the words that its creator typed."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

import msgspec

from pbm.errors import Refusal, did_you_mean
from pbm.timing.dates import read_holidays
from pbm.timing.days import Days
from pbm.timing.periods import DAY, HOUR, MINUTE, Period, period_in, plain, read_period
from pbm.timing.weekly import Weekly, read_weekly
from pbm.timing.zones import read_zone

Missed = Literal["hold", "staff", "pause", "forfeit"]

OPTIONS = (
    *("deadline", "zone", "least_time", "grace", "remind", "holiday"),
    *("missed", "forfeit_after", "cooling_off"),
)
SHORTEST, LONGEST = Period(seconds=MINUTE), Period(days=365)
MOST_GRACE, MOST_LEAST_TIME, MOST_COOLING_OFF = Period(days=30), Period(days=30), Period(days=7)
MOST_REMINDERS, MOST_HOLIDAYS, MOST_YEARLY_DAYS, MOST_MISSES = 10, 100, 200, 99

_NEED_A_DEADLINE = ("least_time", "grace", "remind", "holiday", "missed", "forfeit_after")
_ADVERBS = {"daily": "day", "weekly": "week", "fortnightly": "fortnight"}
_NONE = ("", "none", "no", "never", "off", "0")


class Timing(msgspec.Struct, frozen=True):
    """A game has a `period`, or `weekly` times, or no deadline."""

    zone: str = "UTC"
    period: Period = Period()
    weekly: tuple[Weekly, ...] = ()
    least_time: Period = Period(seconds=24 * HOUR)
    grace: Period = Period()
    reminders: tuple[Period, ...] = ()
    holidays: tuple[Days, ...] = ()
    missed: Missed = "hold"
    # The number of the miss that loses a seat the game, or 0 if none does.
    forfeit_after: int = 0
    cooling_off: Period = Period()

    @property
    def has_deadline(self) -> bool:
        return bool(self.period or self.weekly)


def timing_from(words: Mapping[str, object], zone: str) -> Timing:
    """`words` holds any of `OPTIONS`, each a text or several. `zone` serves if they name none."""
    given = {option: _texts(words.get(option)) for option in OPTIONS}
    one = {option: ", ".join(texts) for option, texts in given.items()}
    zone = read_zone(one["zone"], "--zone") if one["zone"] else zone
    cooling_off = _optional(one["cooling_off"], "--cooling-off", MOST_COOLING_OFF)
    period, weekly = _deadline(one["deadline"])
    if not (period or weekly):
        for option in _NEED_A_DEADLINE:
            if plain(one[option], _flag(option)) not in _NONE:
                raise Refusal(
                    f"{_flag(option)} means nothing in a game without deadlines. "
                    "Add one, as in: --deadline '7 days'"
                )
        return Timing(zone=zone, cooling_off=cooling_off)
    if one["least_time"] and not weekly:
        raise Refusal("--least-time is only for weekly deadlines. Leave it out.")
    missed, forfeit_after = _misses(one["missed"], one["forfeit_after"])
    return Timing(
        zone=zone,
        period=period,
        weekly=weekly,
        least_time=read_period(
            one["least_time"] or str(Timing().least_time), "--least-time", SHORTEST, MOST_LEAST_TIME
        ),
        grace=_optional(one["grace"], "--grace", MOST_GRACE),
        reminders=_reminders(one["remind"], period),
        holidays=_holidays(given["holiday"]),
        missed=missed,
        forfeit_after=forfeit_after,
        cooling_off=cooling_off,
    )


def _texts(value: object) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in values if each is not None and str(each).strip()]


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _optional(text: str, place: str, most: Period) -> Period:
    return Period() if plain(text, place) in _NONE else read_period(text, place, Period(), most)


def _deadline(text: str) -> tuple[Period, tuple[Weekly, ...]]:
    words = plain(text, "--deadline")
    if words in _NONE:
        return Period(), ()
    length = _ADVERBS.get(words) or re.sub(r"^(every|within|after|in) ", "", words)
    if length in ("day", "week", "fortnight"):
        length = f"1 {length}"
    if period_in(length) is None and not re.fullmatch(r"[-0-9.,]+ ?(months?|years?)?", length):
        return Period(), read_weekly(words, "--deadline")
    return read_period(length, "--deadline", SHORTEST, LONGEST), ()


def _reminders(text: str, period: Period) -> tuple[Period, ...]:
    if not text:
        if not period or period.length >= 2 * DAY:
            return (Period(days=1),)
        hours = period.length // 4 // HOUR
        return (Period(seconds=hours * HOUR),) if hours else ()
    if (words := plain(text, "--remind")) in _NONE:
        return ()
    each = re.split(r",? and (?!a half)|[,;]", words.replace(" before", ""))
    found = {read_period(part.strip(), "--remind", SHORTEST, LONGEST) for part in each}
    if len(found) > MOST_REMINDERS:
        raise Refusal(f"--remind: a game can have {MOST_REMINDERS} reminders. Give fewer.")
    reminders = sorted(found, key=lambda reminder: -reminder.length)
    if period and reminders[0].length >= period.length:
        raise Refusal(
            f"--remind: {reminders[0]} before the deadline, the report has not yet been sent. "
            f"Give less than {period}."
        )
    return tuple(reminders)


def _holidays(texts: list[str]) -> tuple[Days, ...]:
    texts = [text for text in texts if plain(text, "--holiday") not in _NONE]
    holidays = tuple(dict.fromkeys(h for text in texts for h in read_holidays(text, "--holiday")))
    if len(holidays) > MOST_HOLIDAYS:
        raise Refusal(f"--holiday: a game can have {MOST_HOLIDAYS}. Join some into runs of days.")
    yearly = {(day.month, day.day) for each in holidays if each.yearly for day in each}
    if len(yearly) > MOST_YEARLY_DAYS:
        raise Refusal(
            f"--holiday: these take {len(yearly)} days out of every year, and the limit is "
            f"{MOST_YEARLY_DAYS}. Check that each gives its earlier day first."
        )
    return holidays


def _misses(missed: str, after: str) -> tuple[Missed, int]:
    choices: tuple[Missed, ...] = get_args(Missed)
    word, number = plain(missed, "--missed") or "hold", plain(after, "--forfeit-after")
    chosen = next((choice for choice in choices if choice == word), None)
    if chosen is None:
        raise Refusal(
            f"--missed: {missed!r} is not hold, staff, pause or forfeit."
            + did_you_mean(word, choices)
        )
    if number not in _NONE and not re.fullmatch("[1-9][0-9]?", number):
        raise Refusal(f"--forfeit-after: {after!r} is not a number from 1 to {MOST_MISSES}.")
    count = 0 if number in _NONE else int(number)
    return ("hold", count or 1) if chosen == "forfeit" else (chosen, count)
