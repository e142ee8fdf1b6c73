"""Queueing letters. They wait in the database, in the transaction that gave cause for them."""

import secrets

from pbm.game.game import Game
from pbm.referee.club import Club


def queue_reports(club: Club, game: Game) -> None:
    for row in club.db.execute("SELECT * FROM seats WHERE game = ?", [game.name]).fetchall():
        club.db.execute(
            """INSERT INTO letters (message_id, recipient, game, step, seat, queued)
               VALUES (?, ?, ?, ?, ?, ?)""",
            [_message_id(club), row["address"], game.name, game.step.step, row["seat"], club.now()],
        )


def queue_letter(
    club: Club, recipient: str, subject: str, body: str, in_reply_to: str = ""
) -> None:
    club.db.execute(
        """INSERT INTO letters (message_id, recipient, subject, body, in_reply_to, queued)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [_message_id(club), recipient, subject, body, in_reply_to, club.now()],
    )


def address_of(club: Club, game: str, seat: str) -> str:
    row = club.db.execute(
        "SELECT address FROM seats WHERE game = ? AND seat = ?", [game, seat]
    ).fetchone()
    return row["address"] if row else ""


def _message_id(club: Club) -> str:
    """It is fixed now, so that a letter sent again after a crash is known for the same one."""
    return f"<{secrets.token_hex(16)}@{club.settings.address.partition('@')[2]}>"
