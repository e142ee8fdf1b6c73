"""The pad's sentences for this game, from `templates/pad/blood-and-iron/messages.toml`."""

from pbm.pad.wording import Book
from pbm.sheets.faults import Fault, reason

_BOOK = Book("pad/blood-and-iron")
say, option = _BOOK.say, _BOOK.option


def why(cause: Fault) -> str:
    return reason(cause, "blood-and-iron")
