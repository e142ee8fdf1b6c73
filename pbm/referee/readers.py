"""The time zone in which each address reads its deadlines."""

from pbm.referee.club import Club


def zone_of(club: Club, address: str) -> str:
    """Empty if the address has named none."""
    row = club.db.execute("SELECT zone FROM readers WHERE address = ?", [address]).fetchone()
    return str(row["zone"]) if row else ""


def set_zone(club: Club, address: str, zone: str) -> None:
    club.db.execute("REPLACE INTO readers VALUES (?, ?)", [address, zone])
