"""The batch run: fetch mail, attend to the games that are due, and send.

An idle tick must be cheap, so each part imports its machinery only when it has work.
"""

from pbm.referee import troubles
from pbm.referee.club import Busy, Club
from pbm.referee.fetching import fetch
from pbm.referee.wording import wording


def tick(club: Club) -> list[str]:
    """One line for each trouble. A tick that finds another at work leaves the work to it."""
    try:
        with club.lock():
            with wording(club):
                read_at, unread = fetch(club)
                lines = [
                    *troubles.standing(club, "fetching", unread),
                    *troubles.standing(club, "games", _attend(club, read_at)),
                ]
                unsent = _send(club)
            with wording(club):
                if troubles.tell_referee(club):
                    unsent = _send(club)
            return [*lines, *unsent, *troubles.fresh_notes(club)]
    except Busy:
        return []


def send_now(club: Club) -> list[str]:
    """Send what waits, without fetching mail or running any step."""
    try:
        with club.lock(), wording(club):
            return _send(club)
    except Busy:
        return []


def _attend(club: Club, read_at: float | None) -> dict[str, str]:
    stuck = {}
    due = club.db.execute("SELECT name FROM games WHERE due <= ? ORDER BY due", [club.now()])
    for (name,) in due.fetchall():
        from pbm.referee import clock

        try:
            clock.attend(club, name, read_at)
        except Exception as failure:
            stuck[name] = f"The game {name} cannot go on: {failure}"
    return stuck


def _send(club: Club) -> list[str]:
    unsent = {}
    if club.db.execute("SELECT 1 FROM letters WHERE sent IS NULL AND failed IS NULL").fetchone():
        from pbm.referee.sending import send_letters

        unsent = send_letters(club)
    return troubles.standing(club, "sending", unsent)
