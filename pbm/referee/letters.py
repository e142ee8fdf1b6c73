"""Queueing letters. They wait in the database, in the transaction that gave cause for them."""

import secrets
from typing import Literal

from pbm.game.game import Game
from pbm.referee import seats
from pbm.referee.club import Club
from pbm.report.letters import letter

Kind = Literal["report", "answer", "notice", "trouble"]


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
) -> None:
    """With a `step` a letter encloses the record. With no body besides, it is that report."""
    # Fixed now, so that a letter that is sent again after a crash is known for the same one.
    message_id = f"<{secrets.token_hex(16)}@{club.settings.address.partition('@')[2]}>"
    about = [game, seat, step, form, in_reply_to]
    club.db.execute(
        """INSERT INTO letters (message_id, kind, recipient, subject, body, queued,
           game, seat, step, form, in_reply_to) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [message_id, kind, recipient, subject, body, club.now(), *about],
    )


def drafted(template: str, /, **facts: object) -> tuple[str, str]:
    """The subject and body from a template whose first paragraph is the subject."""
    subject, _, body = letter(template, **facts).partition("\n\n")
    return subject, body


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
