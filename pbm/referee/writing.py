"""Writing out a queued letter as a mail."""

import gzip
import sqlite3

from pbm.game.game import Game
from pbm.mail.compose import Attachment, compose
from pbm.referee import clock, records
from pbm.referee.club import Club
from pbm.report.form import form
from pbm.report.letters import letter, said
from pbm.report.render import Post, render


def written(club: Club, row: sqlite3.Row, now: float) -> bytes:
    """A report is rendered only now, since its deadline runs from when it is sent."""
    subject, body = row["subject"], row["body"]
    attachments = [_text("reply.txt", row["form"])] if row["form"] else []
    if row["step"] is not None:
        game = records.load_game(club, row["game"], row["step"])
        record = b"".join(records.record_of(club, game.name, game.tip.number))
        if not body:
            past = row["kind"] == "answer" and not clock.is_newest(club, game.name, row["step"])
            subject, body, attachments = _report(club, game, row["seat"] or None, now, past)
        packed = gzip.compress(record, 6, mtime=0)
        attachments.append(Attachment(f"{game.name}.jsonl.gz", "application/gzip", packed))
    thread = _thread(club, row)
    mail = compose(
        club.settings.address,
        row["recipient"],
        f"[pbm {row['game']}] {subject}" if row["game"] else f"[pbm] {subject}",
        body,
        attachments,
        message_id=row["message_id"],
        in_reply_to=thread[-1] if thread else "",
        date=now,
        references=thread,
        automatic="auto-replied" if row["kind"] == "answer" else "auto-generated",
    )
    return mail.as_bytes()


def _report(
    club: Club, game: Game, seat: str | None, now: float, past: bool
) -> tuple[str, str, list[Attachment]]:
    terms = tuple(clock.terms_in_words(club, game.name)) if game.step.step == 0 else ()
    post = Post(club.settings.address, clock.deadline_in_words(club, game, now), terms)
    page = render(game, seat, "html", post).encode()
    attachments = [Attachment(f"{game.name}-{game.step.step}.html", "text/html", page)]
    if seat and not (past or game.step.status.over):
        attachments.append(_text("orders.txt", form(game, seat)))
    subject = letter("report-subject", game=game, seat=seat, past=past)
    warning = said("earlier_report") + "\n\n" if past else ""
    return subject, warning + render(game, seat, "txt", post), attachments


def _text(name: str, text: str) -> Attachment:
    return Attachment(name, "text/plain", text.encode())


def _thread(club: Club, row: sqlite3.Row) -> list[str]:
    """The game's first and latest letters to this address, and the mail that is being answered."""
    earlier = [
        found["message_id"]
        for order in ("ASC", "DESC")
        for found in club.db.execute(
            f"""SELECT message_id FROM letters WHERE recipient = ? AND game = ? AND game != ''
                AND id < ? ORDER BY id {order} LIMIT 1""",
            [row["recipient"], row["game"], row["id"]],
        )
    ]
    return [each for each in dict.fromkeys([*earlier, row["in_reply_to"]]) if each]
