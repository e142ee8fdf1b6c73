"""The sheets that a club has accepted."""

from typing import Literal

from pbm.game.check import gives_orders
from pbm.game.game import Game
from pbm.record.entries import SignedSheet, signed_sheet
from pbm.referee.club import Club
from pbm.sheets.sheet import Sheet

# A `go` sheet has no orders: it only says that the seat needs no more time.
Part = Literal["public", "secret", "go"]


def part_of(sheet: Sheet) -> Part:
    return "secret" if sheet.secret else "public" if gives_orders(sheet) else "go"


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
    # With max(), SQLite takes the other columns from the row that has the maximum.
    rows = club.db.execute(
        """SELECT seat, message, signature, author, max(revision) FROM sheets
           WHERE game = ? AND part = ? AND answers BETWEEN ? AND ?
           GROUP BY answers, seat ORDER BY answers, seat""",
        [game, part, first, last],
    )
    return [
        signed_sheet(row["seat"], row["message"], row["signature"], row["author"]) for row in rows
    ]


def heard_from(club: Club, game: str, step: int) -> set[str]:
    """The seats that have sent any sheet that answers a report."""
    rows = club.db.execute("SELECT seat FROM sheets WHERE game = ? AND answers = ?", [game, step])
    return {row["seat"] for row in rows}


def is_old(club: Club, game: Game, message: bytes) -> bool:
    """Whether this very sheet was accepted for an earlier report."""
    query = "SELECT 1 FROM sheets WHERE game = ? AND answers < ? AND message = ?"
    return bool(club.db.execute(query, [game.name, game.step.step, message]).fetchone())
