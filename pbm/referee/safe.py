"""What a club holds for its players beside their sheets: envelopes' contents, and files.

Both are kept by digest, so neither needs a revision: a signed sheet says which one counts.
"""

import hashlib
from collections.abc import Iterable, Mapping

from pbm.dice.shuffles import salt_for
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.signed import sheet_in
from pbm.referee.club import Club
from pbm.report.letters import said
from pbm.sheets.attachments import MOST_FILE_BYTES, Attached, all_attached
from pbm.sheets.envelopes import Contents, sealing_in
from pbm.sheets.faults import Line


def hold(club: Club, game: Game, seat: str, contents: Contents) -> None:
    row = [game.name, contents.digest(game.name, seat), contents.name, contents.salt, contents.text]
    club.db.execute("INSERT OR IGNORE INTO envelopes VALUES (?, ?, ?, ?, ?)", row)


def held(club: Club, game: str) -> dict[str, Contents]:
    rows = club.db.execute("SELECT * FROM envelopes WHERE game = ?", [game])
    return {row["digest"]: Contents(row["name"], row["salt"], row["text"]) for row in rows}


def check_held(club: Club, game: Game, lines: Iterable[Line]) -> None:
    """Raises Refusal for an envelope that the referee is to open, and could not."""
    sealings = [(line, each) for line in lines if (each := sealing_in(line)) and not each.private]
    known = held(club, game.name) if sealings else {}
    for line, sealing in sealings:
        if sealing.digest not in known or known[sealing.digest].name != sealing.name:
            raise Refusal(said("no_contents", line=line, name=sealing.name))


def salt_of(club: Club, game: Game) -> str:
    return salt_for(club.secret, game.name, game.start.time) if game.start.salt else ""


def keep_files(club: Club, game: Game, lines: Iterable[Line], came: Mapping[str, bytes]) -> None:
    """Mail programs rename files, so each is found by its digest. A revision need not resend it."""
    attached = all_attached(lines)
    by_digest = {hashlib.sha256(data).hexdigest(): data for data in came.values() if attached}
    # One mail carries the files of all the step's sheets, and must still get through.
    size, most = 0, MOST_FILE_BYTES // max(1, len(game.step.waiting_for))
    for each in attached:
        data = by_digest.get(each.digest)
        if data is None and (data := _file(club, game.name, each.digest)) is None:
            raise Refusal(said("no_file", name=each.name, changed=each.name in came))
        if (size := size + len(data)) > most:
            raise Refusal(said("files_too_large", kilobytes=most >> 10))
        club.db.execute(
            "INSERT OR IGNORE INTO files VALUES (?, ?, ?)", [game.name, each.digest, data]
        )


def files_of(club: Club, game: Game) -> list[tuple[str, Attached, bytes]]:
    """Those of the report's sheets, each with its seat. A restored club may lack some."""
    return [
        (sheet.seat, each, data)
        for sheet in game.step.sheets
        for each in all_attached(sheet_in(sheet.message).orders)
        if (data := _file(club, game.name, each.digest)) is not None
    ]


def _file(club: Club, game: str, digest: str) -> bytes | None:
    query = "SELECT data FROM files WHERE game = ? AND digest = ?"
    row = club.db.execute(query, [game, digest]).fetchone()
    return bytes(row["data"]) if row else None
