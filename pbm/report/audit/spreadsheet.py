"""Tables as CSV in which a spreadsheet leaves all text as it is."""

import re

import pandas

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_WORD = re.compile(r"[^\W\d_]+")
# These go with a month's name in a date, and leave it a date.
_TIMELY = re.compile(r"[ap]m?|st|nd|rd|th|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?")
# Where the decimal mark is a comma, Excel starts a new cell at every semicolon.
_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[-=+@])')


def as_csv(table: pandas.DataFrame) -> bytes:
    """Excel reads UTF-8 only after a byte order mark."""
    cells = table.map(lambda cell: as_text(cell) if isinstance(cell, str) else cell)
    written = cells.to_csv(index=False, lineterminator="\r\n", float_format="%.4f")
    return written.encode("utf-8-sig", "replace")


def as_text(text: str) -> str:
    """With an apostrophe before whatever could be read as a formula, number, date or truth."""
    text = _AFTER_SEMICOLON.sub(";'", _UNPRINTABLE.sub(" ", text))
    words = [word for word in _WORD.findall(text.lower()) if not _TIMELY.fullmatch(word)]
    # One word among digits may be a month or a currency, in any language.
    dated = len(words) <= 1 and any(map(str.isdigit, text))
    plain = text[:1].isalpha() and not dated and text.strip().lower() not in ("true", "false")
    return text if plain or not text else f"'{text}"
