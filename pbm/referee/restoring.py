"""Bringing a restored club's games up to date, from the records that their players hold."""

from collections.abc import Sequence

from pbm.errors import Refusal
from pbm.game.game import Game, steps_of
from pbm.game.signed import digest
from pbm.game.verify import verify
from pbm.record.chain import record_lines
from pbm.referee import acts, codes, letters, records, rulings, seats, troubles
from pbm.referee.answers import Answer
from pbm.referee.club import Club
from pbm.referee.status import statuses
from pbm.report.letters import said
from pbm.rules.protocol import REFEREE
from pbm.signing.keys import public_of


def pause_all(club: Club) -> list[str]:
    """Nothing goes into a record yet, since a player may hold a longer one. Names running games."""
    running = [each["game"] for each in statuses(club) if not each["over"]]
    with club.transaction():
        club.db.execute("UPDATE games SET paused = 'restored', due = NULL, deadline = NULL")
        # These went out long ago, or belong to a past that is being asked about.
        club.db.execute("DELETE FROM letters WHERE sent IS NULL")
        for name in running:
            game = records.load_game(club, name)
            letters.tell_all(club, name, *letters.drafted("restored", game=game))
    return running


def answer_records(club: Club, files: Sequence[tuple[str, bytes]]) -> list[Answer]:
    """A record proves itself, so it is taken from anybody, but only by a restored club."""
    if not club.db.execute("SELECT 1 FROM games WHERE paused = 'restored'").fetchone():
        return []
    answers = []
    for name, data in (file for file in files if ".jsonl" in file[0].lower()):
        try:
            game, text = adopt(club, data, name)
        except Refusal as refusal:
            answers.append(Answer("Your record was NOT taken", str(refusal)))
        else:
            answers.append(Answer("Thank you for the record", text, game))
    return answers


def adopt(club: Club, data: bytes, place: str) -> tuple[str, str]:
    """Take in what a record adds to the club's copy. Returns the game's name, and what was done."""
    try:
        proof = verify(record_lines(data, place), {REFEREE: public_of(club.key)})
    except Refusal as refusal:
        raise Refusal(f"{place} is not a sound record of this club's: {refusal}") from None
    game = proof.game
    with club.transaction():
        query = "INSERT OR IGNORE INTO games (name, paused) VALUES (?, 'restored')"
        club.db.execute(query, [game.name])
        if acts.paused(club, game) != "restored":
            raise Refusal(f"{game.name} is running, and needs no record.")
        held = records.links_of(club, game.name)
        if any(mine.hash != theirs.hash for mine, theirs in zip(held, proof.links, strict=False)):
            raise Refusal(f"{place} tells another history of {game.name} than the club's copy.")
        if len(proof.links) <= len(held):
            return game.name, said("record_not_newer", game=game.name)
        before = records.load_game(club, game.name) if held else None
        for link in proof.links[len(held) :]:
            records.store(club, game.name, link)
        records.summarise(club, game.name, game.report)
        _follow_seats(club, before, game)
        done = said("record_taken", game=game.name, report=game.code, over=game.step.status.over)
        troubles.note(club, "A newer record has come", done)
    return game.name, done


def _follow_seats(club: Club, before: Game | None, game: Game) -> None:
    """A record has no addresses, so a seat that has changed hands may be left without one."""
    invited = codes.invited(club, game.name)
    for seat, holder in game.seats.items():
        deeds = {
            act.act for act in game.acts[len(before.acts) if before else 0 :] if act.seat == seat
        }
        if before and not deeds & {"bind", "rekey", "replace", "leave"}:
            continue
        address = seats.address_of(club, game.name, seat) or invited.get(seat, "")
        if deeds & {"replace", "leave"}:
            address = ""
        codes.cancel(club, game.name, seat)
        seats.register(club, game.name, seat, holder, address)
        if not (address or holder.staff or game.step.status.over):
            advice = "Once the game is resumed, name its player again with pbm replace."
            troubles.note(club, f"The backup has no address for {seat} in {game.name}", advice)


def resume(club: Club, game: Game, reason: str = "") -> Game:
    """Commit to a new chain of seeds, and strike out the standing orders that were lost."""
    committed = {
        (step.step - 1, secret.digest)
        for step in steps_of(records.links_of(club, game.name))
        for secret in step.secrets
    }
    query = "SELECT rowid, * FROM sheets WHERE game = ? AND part IN ('secret', 'undone')"
    rows = club.db.execute(query, [game.name]).fetchall()
    held = {(row["answers"], digest(row["message"])): row["rowid"] for row in rows}
    club.db.executemany(
        "UPDATE sheets SET part = 'void' WHERE rowid = ?",
        [(rowid,) for secret, rowid in held.items() if secret not in committed],
    )
    game = rulings.start_afresh(club, game, [step for step, _ in committed - held.keys()], reason)
    acts.set_pause(club, game, "")
    return game
