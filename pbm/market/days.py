"""The days that a price history's dates stand for, however they are spelt."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from pbm.errors import Refusal

ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}

# How each month begins in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    "jan|ene|gen", "f[eé][bv]", "m[aä]r|mrz|maa|mrt", "a[pvb]r", "ma[yig]|mei", "jun|juin|giu",
    "jul|juil|lug", "aug|ao[uû]|ago", "se[pt]", "o[ckut]t", "nov", "d[eéi][cz]",
)  # fmt: skip
_FILLERS = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|\b(de|of)\b|(?<=\d)(st|nd|rd|th)\b")
_CLOCK = re.compile(
    r"(?:^|[ t,]+)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?([ap]m)?"
    r" ?[a-z]{0,4} ?(?:[-+]\d\d:?(?:\d\d)?)?$"
)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_FIRST_SHORT_YEAR = 1960
_LONGEST = 60


def readings(text: str) -> dict[str, date]:
    """The day that a date means in each order in which it can be read. Empty if it is no date."""
    if len(text) > _LONGEST:
        return {}
    text = _CLOCK.sub("", text.strip().lower())
    if day := _counted(text):
        return dict.fromkeys(ORDERS, day)
    parts = re.findall(r"[0-9]+|[^\W\d_年月日]+", _FILLERS.sub(" ", text))
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        spelt = dict.fromkeys(ORDERS, (first, second, third))
    elif first.isalpha():
        spelt = dict.fromkeys(ORDERS, (third, first, second))
    else:
        day_first = (third, second, first)
        spelt = {"dmy": day_first, "mdy": day_first if second.isalpha() else (third, first, second)}
        spelt["ymd"] = (first, second, third) if len(third) <= 2 else day_first
        if len(third) > 2 and not second.isalpha():
            del spelt["ymd"]
    days = {each: _day(*each) for each in set(spelt.values())}
    return {order: day for order, each in spelt.items() if (day := days[each])}


def clock(text: str) -> time | None:
    """The time of day that follows a date or stands alone. Midnight only marks a whole day."""
    if len(text) > _LONGEST or not (found := _CLOCK.search(text.lower())):
        return None
    hour, minute = int(found[1]), int(found[2])
    if found[3]:
        hour = hour % 12 + 12 * (found[3] == "pm")
    return time(hour, minute) if hour < 24 and minute < 60 and hour + minute else None


def days_of(lines: Mapping[str, int], place: str, order: str, wanted: date) -> dict[str, date]:
    """Read a file's dates, each given with its line, in the one order that fits them all."""
    read = {text: found for text in lines if (found := readings(text))}
    misfits = {each: next((t for t in read if each not in read[t]), None) for each in ORDERS}
    if order and (text := misfits[order]):
        raise Refusal(
            f"{place}, line {lines[text]}: {text} cannot be read with the {ORDERS[order]}. "
            "Check the order that you gave for the dates."
        )
    fitting = {
        each: {text: found[each] for text, found in read.items()}
        for each in ([order] if order else ORDERS)
        if not misfits[each]
    }
    if not fitting:
        one, other = str(misfits["dmy"]), str(misfits["mdy"])
        raise Refusal(
            f"{place}: no one order of day and month fits both {one} on line {lines[one]} and "
            f"{other} on line {lines[other]}. A spreadsheet may have changed some of the dates. "
            "Use the file as it was downloaded."
        )
    _drop_scattered(fitting)
    chosen, *others = fitting.values()
    for rival in others:
        doubtful = sorted((t for t in read if chosen[t] != rival[t]), key=lines.__getitem__)
        at_stake = [text for text in doubtful if wanted in (chosen[text], rival[text])]
        if doubtful and (at_stake or wanted not in chosen.values()):
            text = (at_stake or doubtful)[0]
            options = " or ".join(f"{each} ({ORDERS[each]})" for each in fitting)
            raise Refusal(
                f"{place}, line {lines[text]}: the date {text} is ambiguous. It could be "
                f"{chosen[text]} or {rival[text]}, and no other date in the file settles it. "
                f"Give the order with --dates: {options}. Or download a longer history."
            )
    return chosen


def _drop_scattered(fitting: dict[str, dict[str, date]]) -> None:
    """Nearly any 16.08.24 could have its year first. That counts if it draws the days together."""
    spans = {
        order: max(days.values(), default=date.min) - min(days.values(), default=date.min)
        for order, days in fitting.items()
    }
    if "ymd" in spans and any(spans["ymd"] >= spans[each] for each in spans.keys() - {"ymd"}):
        del fitting["ymd"]


def _counted(text: str) -> date | None:
    """A date that is one number: a spreadsheet's count of days, 20240816, or Unix time."""
    if not (found := re.fullmatch(r"([0-9]+)(?:[.,]0+)?", text)):
        return None
    digits = found[1]
    if len(digits) == 5:
        return _SPREADSHEET_EPOCH + timedelta(days=int(digits))
    if len(digits) == 8:
        return _day(digits[:4], digits[4:6], digits[6:])
    if len(digits) in (9, 10, 12, 13):
        seconds = int(digits) // (1000 if len(digits) > 10 else 1)
        return datetime.fromtimestamp(seconds, UTC).date()
    return None


def _day(year: str, month: str, day: str) -> date | None:
    if month.isalpha():
        month = next((str(n) for n, start in enumerate(_MONTHS, 1) if re.match(start, month)), "")
    with suppress(ValueError, OverflowError):
        if len(year) == 2:
            short = _FIRST_SHORT_YEAR + (int(year) - _FIRST_SHORT_YEAR) % 100
            return date(short, int(month), int(day))
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    return None
