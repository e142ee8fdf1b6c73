"""Time zones, and moments as a player's calendar and clock show them."""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from pbm.errors import Refusal, nearest
from pbm.timing.days import WEEKDAYS, date_in_words
from pbm.timing.periods import plain

# EST and MST are in the database, but without the summer time that their users expect.
_ABBREVIATIONS = {
    **dict.fromkeys(("est", "edt", "eastern"), "America/New_York"),
    **dict.fromkeys(("cst", "cdt", "central"), "America/Chicago"),
    **dict.fromkeys(("mst", "mdt", "mountain"), "America/Denver"),
    **dict.fromkeys(("pst", "pdt", "pacific"), "America/Los_Angeles"),
    **dict.fromkeys(("bst", "uk"), "Europe/London"),
    **dict.fromkeys(("aest", "aedt"), "Australia/Sydney"),
    "cest": "Europe/Berlin",
}


def read_zone(text: str, place: str) -> str:
    """A zone's name as the IANA database spells it."""
    word = plain(text, place).replace(" ", "_")
    if word == "utc":
        return "UTC"
    if word in _names() and word not in _ABBREVIATIONS:
        return _names()[word]
    cities = {name.rpartition("/")[2]: name for name in _names().values() if "Etc/" not in name}
    city = nearest(word.rpartition("/")[2], cities) if word.isascii() else None
    guess = _ABBREVIATIONS.get(word) or cities.get(city or "")
    raise Refusal(
        f"{place}: {text!r} does not name a time zone. Give a region and a city, such as "
        f"Europe/London or America/New_York.{f' Did you mean {guess}?' if guess else ''}"
    )


def is_zone(word: str) -> bool:
    return word in _ABBREVIATIONS or word in _names()


@cache
def _names() -> dict[str, str]:
    # `localtime` would change its meaning if the club moved to another machine.
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime"})}


def wall(moment: float, zone: str) -> datetime:
    """What the clock on the wall shows."""
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).replace(tzinfo=None)


def moment_of(shown: datetime, zone: str) -> float:
    """When the wall clock shows this. A skipped or repeated time takes its later meaning."""
    return max(shown.replace(tzinfo=ZoneInfo(zone), fold=fold).timestamp() for fold in (0, 1))


def midnight(day: date, zone: str) -> float:
    """When a day begins."""
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


def moment_in_words(moment: float, zone: str) -> str:
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    words = f"{WEEKDAYS[local.weekday()]} {date_in_words(local)} at {local:%H:%M}"
    if (local.hour, local.minute) == (0, 0):
        words += ", as that day begins"
    if zone == "UTC":
        return f"{words} (UTC)"
    offset = f"{local:%z}"
    return f"{words} ({zone}, UTC{offset[:3]}:{offset[3:5]})"
