"""One tick that finds 1,000 mails: it answers each, runs 100 steps and sends their reports."""

import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from email import message_from_bytes
from pathlib import Path

from benchmarks.processes import PBM, once, show

GAMES, REVISIONS, RUNS = 100, 9, 3
MAILS = GAMES * (REVISIONS + 1)
ADDRESS = "referee@example.test"


def prepare(folder: Path) -> None:
    """Each game gets revisions of its first turn's sheet, and one other mail."""
    from pbm.game.signed import sign_sheet
    from pbm.mail import maildir
    from pbm.mail.compose import Attachment, compose
    from pbm.referee.club import Club, found_club
    from pbm.referee.new_game import Player, choose_game, start_game
    from pbm.referee.records import load_game
    from pbm.referee.tick import tick
    from pbm.sheets.fair_copy import written
    from pbm.signing import keys
    from pbm.staff.drafts import staff_sheet

    def post(name: str, seat: str, number: int, text: str) -> None:
        attached = [Attachment("orders.txt", "text/plain", text.encode())] * (number % 2)
        body = "Good evening,\n\n" + ("My orders are attached." if attached else text)
        sender, id_ = f"{seat}+{name}@example.test", f"<{number}.{name}@example.test>"
        mail = compose(sender, ADDRESS, "Orders", body, attached, message_id=id_)
        maildir.deliver(folder / "inbox", mail.as_bytes())

    def drafts() -> list[tuple[str, str, str]]:
        assert tick(club) == []
        games = [load_game(club, name) for name in names]
        return [
            (game.name, seat, written(staff_sheet(game, seat, False)))
            for game in games
            for seat in game.step.waiting_for
        ]

    found_club(folder, ADDRESS)
    private = {seat: keys.generate() for seat in ("prussia", "austria")}
    names, chosen = [f"game-{n}" for n in range(GAMES)], choose_game("blood-and-iron/morning")
    with Club(folder) as club:
        for name in names:
            players = {
                seat: Player(f"{seat}+{name}@example.test", keys.public_of(key))
                for seat, key in private.items()
            }
            start_game(club, name, chosen, players)
        for name, seat, set_up in drafts():
            post(name, seat, -1, sign_sheet(set_up, private[seat]))
        turns = drafts()
    for path in maildir.waiting(folder / "outbox"):
        path.unlink()
    for revision in range(REVISIONS):
        for name, seat, sheet in turns:
            post(name, seat, revision, sign_sheet(sheet, private[seat]))
    for number, (name, seat, sheet) in enumerate(turns):
        post(name, seat, 2 * REVISIONS, ("help", "status", sheet)[number % 3])


def check(folder: Path) -> None:
    """A tick that was quick because it refused the sheets would prove nothing."""
    import sqlite3

    db = sqlite3.connect(folder / "club.db")
    sheets = db.execute("SELECT count(*) FROM sheets WHERE answers = 1").fetchone()[0]
    stepped = db.execute("SELECT count(*) FROM games WHERE step = 2").fetchone()[0]
    db.close()
    answered = {
        message_from_bytes(path.read_bytes())["In-Reply-To"]
        for path in (folder / "outbox" / "new").iterdir()
    }
    ours = sum(".game-" in each for each in answered if each)
    assert (ours, sheets, stepped) == (MAILS, GAMES * REVISIONS, GAMES), (ours, sheets, stepped)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        ready, runs = Path(scratch) / "ready", []
        # A process counts its parent's memory as its own peak, so this one must stay small.
        with ProcessPoolExecutor(1) as apart:
            apart.submit(prepare, ready).result()
        for number in range(RUNS):
            club = shutil.copytree(ready, Path(scratch) / f"run-{number}")
            runs.append(once(PBM, "--club", club, "tick"))
            check(club)
        show(f"tick, {MAILS:,} mails and {GAMES} steps (Maildir)", runs)


if __name__ == "__main__":
    main()
