"""Putting a club's own templates in force, and telling the referee of those that break."""

from collections.abc import Iterator
from contextlib import contextmanager

from pbm.referee import troubles
from pbm.referee.club import Club
from pbm.text.overrides import Overrides, current, in_force


@contextmanager
def wording(club: Club) -> Iterator[None]:
    """The notes are made at the end, since a transaction on the way might have undone them."""
    own = current()
    if own is None or own.folder != club.templates:
        own = Overrides(club.templates)
    try:
        with in_force(own):
            yield
    finally:
        for names, breakage in own.breakages.items():
            troubles.note(
                club,
                "A template of the club's is broken, so the built-in one was used",
                f"{breakage} When you have mended it, run: pbm doctor",
                topic=f"template {own.version(names)}",
            )
