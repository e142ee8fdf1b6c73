"""The batch run: fetch mail, run what is due, and send.

An idle tick must be cheap, so each part imports its machinery only when it has work.
"""

from collections.abc import Iterator

from pbm.mail import maildir
from pbm.referee.club import Busy, Club


def tick(club: Club) -> list[str]:
    """One line for each trouble. A tick that finds another at work leaves the work to it."""
    try:
        with club.lock():
            return [*_fetch(club), *_resolve(club), *_send(club)]
    except Busy:
        return []


def send_now(club: Club) -> list[str]:
    """Send what waits, without fetching mail or running any step."""
    try:
        with club.lock():
            return list(_send(club))
    except Busy:
        return []


def _fetch(club: Club) -> Iterator[str]:
    for path in maildir.waiting(club.folder / "inbox"):
        from pbm.referee.receiving import receive

        try:
            receive(club, path.read_bytes(), path.stat().st_mtime)
            path.unlink()
        except Exception as failure:
            yield f"The mail {path.name} could not be handled: {failure}"


def _resolve(club: Club) -> Iterator[str]:
    due = club.db.execute("SELECT name FROM games WHERE due <= ? ORDER BY due", [club.now()])
    for row in due.fetchall():
        from pbm.referee.steps import run_due

        try:
            run_due(club, row["name"])
        except Exception as failure:
            yield f"The game {row['name']} cannot go on: {failure}"


def _send(club: Club) -> Iterator[str]:
    if club.db.execute("SELECT 1 FROM letters WHERE sent IS NULL").fetchone():
        from pbm.referee.sending import send_letters

        yield from send_letters(club)
