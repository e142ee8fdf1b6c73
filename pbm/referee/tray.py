"""The sheets that a club has accepted."""

from typing import Literal

from pbm.game.game import Game
from pbm.record.entries import SignedSheet, signed_sheet
from pbm.referee.club import Club
from pbm.sheets.sheet import Sheet

Part = Literal["public", "secret"]


def part_of(sheet: Sheet) -> Part:
    return "secret" if sheet.secret else "public"


def keep(club: Club, step: int, sheet: Sheet, signed: SignedSheet, received: float) -> None:
    club.db.execute(
        "INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            sheet.game,
            step,
            sheet.seat,
            part_of(sheet),
            sheet.revision,
            signed.message,
            signed.signature,
            signed.by,
            received,
        ],
    )


def revisions(club: Club, step: int, sheet: Sheet) -> dict[int, tuple[bytes, float]]:
    """Each revision of the same part from the same seat, with its text and when it came."""
    rows = club.db.execute(
        "SELECT * FROM sheets WHERE game = ? AND part = ? AND answers = ? AND seat = ?",
        [sheet.game, part_of(sheet), step, sheet.seat],
    )
    return {row["revision"]: (row["message"], row["received"]) for row in rows}


def counting(club: Club, game: str, part: Part, first: int, last: int) -> list[SignedSheet]:
    """Each seat's highest revision for each report from step `first` to `last`, oldest first."""
    return _newest(club, "part = ? AND answers BETWEEN ? AND ?", game, part, first, last)


def secrets_ever_played(club: Club, game: str) -> list[SignedSheet]:
    """What is opened when the game ends."""
    return _newest(club, "part IN ('secret', 'undone')", game)


def _newest(club: Club, condition: str, game: str, *values: object) -> list[SignedSheet]:
    # With max(), SQLite takes the other columns from the row that has the maximum.
    rows = club.db.execute(
        f"""SELECT seat, message, signature, author, max(revision) FROM sheets
            WHERE game = ? AND {condition} GROUP BY answers, seat ORDER BY answers, seat""",
        [game, *values],
    )
    return [
        signed_sheet(row["seat"], row["message"], row["signature"], row["author"]) for row in rows
    ]


def void(club: Club, game: Game, seat: str | None = None) -> None:
    """Strike out the sheets that wait for the next step: one seat's, or all."""
    club.db.execute(
        """UPDATE sheets SET part = 'void'
           WHERE game = ? AND answers = ? AND seat = coalesce(?, seat)""",
        [game.name, game.step.step, seat],
    )


def strike_out(club: Club, game: Game) -> None:
    """Leave in force just the standing orders that the newest report says are."""
    club.db.execute(
        "UPDATE sheets SET part = 'secret' WHERE game = ? AND part = 'undone'", [game.name]
    )
    club.db.executemany(
        "UPDATE sheets SET part = 'undone' WHERE game = ? AND part = 'secret' AND answers = ?",
        [(game.name, step) for step in game.step.undone],
    )


def is_old(club: Club, game: Game, message: bytes) -> bool:
    """Whether this very sheet was accepted for an earlier report."""
    query = "SELECT 1 FROM sheets WHERE game = ? AND answers < ? AND message = ?"
    return bool(club.db.execute(query, [game.name, game.step.step, message]).fetchone())
