"""Writing out the letters that wait, and sending them."""

import gzip
import sqlite3
from collections.abc import Iterator
from email.message import EmailMessage

from pbm.mail import maildir
from pbm.mail.compose import Attachment, compose
from pbm.referee import records
from pbm.referee.club import Club
from pbm.report.form import form
from pbm.report.letters import letter
from pbm.report.render import Post, render


def send_letters(club: Club) -> Iterator[str]:
    """Yields a line for each letter that cannot be sent. It stays queued, and holds up no other."""
    for row in club.db.execute("SELECT * FROM letters WHERE sent IS NULL ORDER BY id").fetchall():
        try:
            maildir.deliver(club.folder / "outbox", _written(club, row))
        except Exception as failure:
            yield f"A letter to {row['recipient']} was not sent: {failure}"
        else:
            club.db.execute("UPDATE letters SET sent = ? WHERE id = ?", [club.now(), row["id"]])


def _written(club: Club, row: sqlite3.Row) -> EmailMessage:
    subject, body, attachments = row["subject"], row["body"], []
    if row["step"] is not None:
        game, seat = records.load_game(club, row["game"], row["step"]), row["seat"]
        post = Post(address=club.settings.address)
        subject, body = (
            letter("report-subject", game=game, seat=seat),
            render(game, seat, "txt", post),
        )
        record = b"".join(records.record_of(club, game.name, game.report.number))
        attachments = [
            Attachment(
                f"{game.name}-{row['step']}.html",
                "text/html",
                render(game, seat, "html", post).encode(),
            ),
            Attachment(
                f"{game.name}.jsonl.gz", "application/gzip", gzip.compress(record, 6, mtime=0)
            ),
        ]
        if not game.step.status.over:
            attachments.append(Attachment("orders.txt", "text/plain", form(game, seat).encode()))
    return compose(
        club.settings.address,
        row["recipient"],
        subject,
        body,
        attachments,
        row["message_id"],
        row["in_reply_to"],
        row["queued"],
    )
