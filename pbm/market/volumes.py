"""A count of shares as a file spells it. Only an exact count can give a roll."""

import re
from decimal import Decimal

_NONE = {"", "-", "--", "n/a", "na", "#n/a", "nan", "null", "none", "n.a."}
_LONGEST = 30
_WHOLE = re.compile(r"([0-9]+)(?:[.,]([0-9]*))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,. '_])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,]([0-9]*))?")
_ROUNDED = re.compile(r"[0-9][0-9., ]*(k|m|b|mm|mn|bn|mio|mln|mrd|tsd|million|billion)\.?")
_SCIENTIFIC = re.compile(r"([0-9])(?:[.,]([0-9]+))?e\+?([0-9]{1,2})")


class Inexact(Exception):
    """A figure that is no exact count of shares. Its message follows the figure in a sentence."""


def shares(text: str, thousands: str) -> int | None:
    """The count, or None for a blank. `thousands` are the marks known to part thousands."""
    text = text.lower().removeprefix("+")
    if text in _NONE:
        return None
    if len(text) > _LONGEST:
        raise Inexact("is too long for a number of shares. Check that it is the right file.")
    whole, grouped = _WHOLE.fullmatch(text), _GROUPED.fullmatch(text)
    if grouped and whole and grouped[2] not in thousands:
        raise Inexact(
            f"is ambiguous: its '{grouped[2]}' could part thousands or begin a fraction. "
            "Save the volumes without separators."
        )
    if grouped:
        return _without_fraction(grouped[1].replace(grouped[2], ""), grouped[3])
    if whole:
        return _without_fraction(whole[1], whole[2])
    if found := _SCIENTIFIC.fullmatch(text):
        return _written_out(found[1], found[2] or "", int(found[3]))
    if _ROUNDED.fullmatch(text):
        raise Inexact(
            "is rounded, so its hundreds digit is lost. Use a provider that gives every digit."
        )
    raise Inexact("is not a number of shares. Check that line against the provider's figures.")


def _written_out(unit: str, decimals: str, power: int) -> int:
    if len(decimals) < power:
        raise Inexact(
            "is in scientific notation: a spreadsheet has rounded it, and its last digits are "
            "lost. Use the file as it was downloaded, or save the column as whole numbers."
        )
    whole, _, fraction = f"{Decimal(f'{unit}.{decimals}e{power}'):f}".partition(".")
    return _without_fraction(whole, fraction)


def _without_fraction(whole: str, fraction: str | None) -> int:
    if fraction and int(fraction):
        raise Inexact(
            "is not a whole number of shares, so it has been restated or scaled. "
            "Download the history without adjustment for splits and dividends."
        )
    return int(whole)
