"""How a club's games stand, without opening a record."""

import json
from typing import Any

from pbm.errors import Refusal, did_you_mean
from pbm.referee.club import Club


def known_game(club: Club, name: str) -> str:
    """A game's name as the club spells it."""
    if not club.db.execute("SELECT 1 FROM games WHERE name = ?", [name.lower()]).fetchone():
        names = [row["name"] for row in club.db.execute("SELECT name FROM games")]
        raise Refusal(f"This club has no game called {name!r}.{did_you_mean(name, names)}")
    return name.lower()


def status_of(club: Club, name: str) -> dict[str, Any]:
    """`waiting_for` leaves out seats whose sheets are in."""
    row = club.db.execute("SELECT * FROM games WHERE name = ?", [known_game(club, name)]).fetchone()
    summary = json.loads(row["summary"])
    sent = club.db.execute(
        """SELECT DISTINCT seat FROM sheets
           WHERE game = ? AND part = 'public' AND answers = ? ORDER BY seat""",
        [row["name"], row["step"]],
    )
    received = [each["seat"] for each in sent]
    waiting = [seat for seat in summary["waiting_for"] if seat not in received]
    return {
        "game": row["name"],
        **summary,
        "waiting_for": waiting,
        "received": received,
        "deadline": None,
    }


def statuses(club: Club) -> list[dict[str, Any]]:
    names = club.db.execute("SELECT name FROM games ORDER BY name").fetchall()
    return [status_of(club, row["name"]) for row in names]


def in_words(status: dict[str, Any]) -> str:
    if status["over"]:
        state = f"over, won by {status['winner']}" if status["winner"] else "over, drawn"
    elif status["waiting_for"]:
        state = f"{status['phase']}, waiting for {' and '.join(status['waiting_for'])}"
    else:
        state = f"{status['phase']}, all sheets are in"
    return f"{status['game']}: report {status['report']}, turn {status['turn']}, {state}"
