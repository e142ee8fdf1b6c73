"""A game's envelopes as a list, and the file in which a player keeps the contents of his own."""

import shlex
from collections.abc import Iterable, Sequence

from pbm.game.envelopes import closed_in
from pbm.game.game import game_of
from pbm.game.private import peeks
from pbm.record.chain import Link
from pbm.record.entries import AnyEntry, Opening, Start
from pbm.report.letters import letter
from pbm.sheets.envelopes import Contents, unsealing_in
from pbm.sheets.faults import Line
from pbm.text.decoding import plain


def listing(links: Sequence[Link[AnyEntry]], kept: str) -> str:
    game = game_of(links)
    rows = (Line(0, " ".join(row.split())) for row in plain(kept).split("\n"))
    known = [found.contents for row in rows if (found := unsealing_in(row)) and found.contents]
    held = {each.digest(game.name, seat): each for each in known for seat in game.seats}
    entries = (link.entry for link in links)
    return letter(
        "envelopes",
        game=game,
        opened=[o for entry in entries if not isinstance(entry, Start) for o in entry.openings],
        closed=closed_in(game),
        own={o.envelope: o for seat in game.seats for o in peeks(game, held, seat)},
        looked=bool(kept),
        command=lambda opening: command(game.name, opening),
    )


def contents_of(opening: Opening) -> Contents:
    return Contents(opening.envelope.name, opening.salt, opening.text)


def command(game: str, opening: Opening) -> str:
    """The shell line that prints an envelope's digest."""
    hashed = contents_of(opening).hashed(game, opening.envelope.seat)
    return f"printf %s {shlex.quote(hashed)} | sha256sum"


def keepsake(game: str, seat: str, contents: Iterable[Contents]) -> str:
    """Lines that open the envelopes, under a note that says what they are."""
    note = letter("keepsake", game=game, seat=seat)
    return note + "".join(f"open {each}\n" for each in contents)
