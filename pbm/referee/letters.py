"""Queueing letters. They wait in the database, in the transaction that gave cause for them."""

import secrets
from typing import Literal, NamedTuple

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.referee import seats
from pbm.referee.club import Club
from pbm.report.environment import whole
from pbm.report.letters import letter
from pbm.text import overrides

Kind = Literal["report", "answer", "notice", "trouble"]


class Letterhead(NamedTuple):
    """All that a letter's template knows of the club."""

    address: str
    referee: str
    # Whether mail carries the pad, and where the blank one is.
    pad: bool
    pad_site: str


def letterhead(club: Club) -> Letterhead:
    settings = club.settings
    return Letterhead(
        settings.address, settings.referee, "pad" in settings.enclose, settings.pad_site
    )


def queue(
    club: Club,
    kind: Kind,
    recipient: str,
    subject: str,
    body: str,
    *,
    game: str = "",
    seat: str = "",
    step: int | None = None,
    form: str = "",
    in_reply_to: str = "",
) -> int:
    """With a `step` a letter encloses the record. With no body besides, it is that report."""
    # Fixed now, so that a letter that is sent again after a crash is known for the same one.
    message_id = f"<{secrets.token_hex(16)}@{club.settings.address.partition('@')[2]}>"
    about = [game, seat, step, form, in_reply_to]
    made = club.db.execute(
        """INSERT INTO letters (message_id, kind, recipient, subject, body, queued,
           game, seat, step, form, in_reply_to) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [message_id, kind, recipient, subject, body, club.now(), *about],
    )
    return made.lastrowid or 0


def drafted(template: str, /, **facts: object) -> tuple[str, str]:
    """The subject and body from a template whose first paragraph is the subject."""

    def parted() -> tuple[str, str]:
        subject, _, body = letter(template, **facts).partition("\n\n")
        # A letter with no body would be taken for a report, and a subject cannot hold a receipt.
        if overrides.current() and (len(subject.strip().splitlines()) != 1 or not body.strip()):
            raise Refusal("it must begin with a subject of one line, and then an empty line")
        return subject, body

    return whole(parted)


def queue_report(club: Club, game: Game, recipient: str, seat: str) -> None:
    queue(club, "report", recipient, "", "", game=game.name, seat=seat, step=game.step.step)


def queue_reports(club: Club, game: Game) -> None:
    for address, seat in seats.readers(club, game.name):
        queue_report(club, game, address, seat)


def tell_seat(club: Club, game: str, seat: str, subject: str, body: str) -> None:
    if address := seats.address_of(club, game, seat):
        queue(club, "notice", address, subject, body, game=game, seat=seat)


def tell_all(club: Club, game: str, subject: str, body: str, but: str | None = None) -> None:
    """Every seat, `but` one that is told in another way, and every observer."""
    for address, seat in seats.readers(club, game):
        if seat != but:
            queue(club, "notice", address, subject, body, game=game, seat=seat)
