"""What a club knows of a game's players and observers, and its record must not."""

from pbm.record.entries import Seat
from pbm.referee.club import Club


def address_of(club: Club, game: str, seat: str) -> str:
    return _column(club, "address", game, seat)


def passphrase_of(club: Club, game: str, seat: str) -> str:
    return _column(club, "passphrase", game, seat)


def _column(club: Club, name: str, game: str, seat: str) -> str:
    row = club.db.execute(
        "SELECT * FROM seats WHERE game = ? AND seat = ?", [game, seat]
    ).fetchone()
    return row[name] if row else ""


def register(
    club: Club, game: str, seat: str, holder: Seat, address: str, passphrase: str = ""
) -> None:
    club.db.execute(
        """REPLACE INTO seats (game, seat, key, taken, address, passphrase)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [game, seat, holder.key, holder.taken, address, passphrase],
    )


def move(club: Club, game: str, seat: str, address: str) -> None:
    club.db.execute(
        "UPDATE seats SET address = ? WHERE game = ? AND seat = ?", [address, game, seat]
    )


def readers(club: Club, game: str) -> list[tuple[str, str]]:
    """The address and seat of all who get a game's mail. An observer's seat is empty."""
    rows = club.db.execute(
        """SELECT address, seat FROM seats WHERE game = :game AND address != ''
           UNION ALL SELECT address, '' FROM observers WHERE game = :game""",
        {"game": game},
    )
    return [(row["address"], row["seat"]) for row in rows]


def games_of(club: Club, address: str) -> dict[str, str]:
    """The games whose mail goes to an address, each with the seat, or nothing for an observer."""
    rows = club.db.execute(
        """SELECT game, '' AS seat FROM observers WHERE address = :address
           UNION ALL SELECT game, seat FROM seats WHERE address = :address COLLATE NOCASE
           ORDER BY game, seat""",
        {"address": address},
    )
    return {row["game"]: row["seat"] for row in rows}


def known_keys(club: Club) -> list[str]:
    return [row["key"] for row in club.db.execute("SELECT DISTINCT key FROM seats WHERE key != ''")]
