"""Lengths of time, as people type them."""

import re
import unicodedata
from fractions import Fraction

import msgspec

from pbm.errors import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
MOST_CHARACTERS = 400

_UNITS = {
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
    **dict.fromkeys(("fortnight", "fortnights"), 14 * DAY),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
}
_COUNTED = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_NUMBERS = {"a": "1", "an": "1", **{word: str(n) for n, word in enumerate(_COUNTED, 1)}}
_PART = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?) ?([a-z]+)(?:,? (?:and )?(?=[0-9]))?")


class Period(msgspec.Struct, frozen=True, omit_defaults=True):
    """Days follow the clock on the wall when it is put forward or back. Seconds do not."""

    days: int = 0
    seconds: int = 0

    @property
    def length(self) -> int:
        """In seconds, if no clock is changed."""
        return self.days * DAY + self.seconds

    def __bool__(self) -> bool:
        return self.length > 0

    def __str__(self) -> str:
        counts = {"day": self.days, "hour": self.seconds // HOUR}
        counts["minute"] = self.seconds % HOUR // MINUTE
        parts = [f"{n} {unit}{'s' * (n != 1)}" for unit, n in counts.items() if n]
        return " ".join(parts) or "no time"


def plain(text: str, place: str) -> str:
    """Lower case and single spaces, without the quotes and dashes that word processors bring."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"{place}: this is over {MOST_CHARACTERS} characters long. Shorten it.")
    text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return " ".join(text.lower().split()).strip("\"'“”‘’\ufeff .!")


def period_in(words: str) -> Period | None:
    """The period that some plain words are, such as `1 day 12 hours`, if they are one."""
    words = " ".join(_NUMBERS.get(word, word) for word in re.split(r" |(?<=\w)-(?=[a-z])", words))
    words = re.sub(r"^half 1 ", "0.5 ", words)
    words = re.sub(r"^([0-9]+)(?: ?([a-z]+))? and 1 half", r"\1.5 \2", words).replace("  ", " ")
    words = re.sub(r"^([0-9]+),(?=[0-9]{1,2}(?![0-9]))", r"\1.", words)
    if not words or _PART.sub("", words):
        return None
    days = seconds = 0
    for number, unit in _PART.findall(words):
        if unit not in _UNITS:
            return None
        length = round(Fraction(number) * _UNITS[unit] / MINUTE) * MINUTE
        whole = length // DAY if _UNITS[unit] >= DAY else 0
        days, seconds = days + whole, seconds + length - whole * DAY
    return Period(days, seconds)


def read_period(text: str, place: str, least: Period, most: Period) -> Period:
    period = period_in(plain(text, place))
    if period is None:
        raise Refusal(
            f"{place}: {text!r} is not a length of time. Give a number and then minutes, hours, "
            "days or weeks, as in: 2 days"
        )
    if not least.length <= period.length <= most.length:
        limit = f"at least {least}" if period.length < least.length else f"at most {most}"
        raise Refusal(f"{place}: {text!r} is outside the limit. Give {limit}.")
    return period
