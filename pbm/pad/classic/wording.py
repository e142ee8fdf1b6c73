"""The pad's sentences for these games, from `templates/pad/classic/messages.toml`."""

from pbm.pad.wording import Book
from pbm.rules.classic import odds
from pbm.rules.classic.pack import Pack
from pbm.sheets.faults import Fault, reason

_BOOK = Book("pad/classic")
say, heading, option = _BOOK.say, _BOOK.heading, _BOOK.option


def why(cause: Fault) -> str:
    return reason(cause, "classic")


def column_name(pack: Pack, column: str) -> str:
    if column == odds.WORSE:
        return say("column-worse", first=pack.files.tables.combat.columns.split()[0])
    if column == odds.VICTORY and pack.has.automatic_victory:
        return say("column-victory", odds=pack.has.automatic_victory.odds)
    return column
