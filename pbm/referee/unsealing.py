"""Finishing a sealed step once its number exists. It waits for that, and never uses other dice."""

import sqlite3

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.luck import MarketClosed, Numbers
from pbm.game.seals import can_exist_from
from pbm.referee import clock, records, seats, steps, timesheet
from pbm.referee.club import Club
from pbm.referee.figures import Figures
from pbm.referee.outlook import outlook_of
from pbm.referee.relay import DEFAULT_RELAYS, fetch_round
from pbm.report.letters import said

_RELAY_PATIENCE = 10
# A round takes a moment to reach the relays.
_TRIES, _PAUSE = 4, 2


def finish(club: Club, game: Game) -> bool:
    """False if there is nothing to do yet. Raises Refusal with what the step is waiting for."""
    assert game.seal
    ready = outlook_of(club, game).ready_at()
    if ready is None or ready > club.now():
        with club.transaction():
            clock.schedule(club, records.load_game(club, game.name))
        return False
    if _told_too_late(club, game):
        return _seal_again(club, game, "late")
    # The outside world is asked before the database is locked.
    if game.seal.round:
        numbers = Numbers(beacon=_beacon(club, game.seal.round, ready))
    else:
        numbers = Numbers(volumes=Figures(club, game))
    try:
        steps.rehearse_step(club, game, numbers)
    except MarketClosed:
        return _seal_again(club, game, "closed")
    with club.transaction():
        if (now := records.load_game(club, game.name)).seal == game.seal:
            steps.run_step(club, now, numbers)
    return True


def _told_too_late(club: Club, game: Game) -> bool:
    """A new seal would fare no better while the mail is not going, so that waits."""
    assert game.seal
    numbers = timesheet.load(club, game).round.notices
    query = "SELECT * FROM letters WHERE id = ?"
    rows = [club.db.execute(query, [number]).fetchone() for number in numbers]
    for row in (each for each in rows if each["sent"] is None):
        if row["failed"] is None or not _can_be_reached_again(club, row):
            raise Refusal(said("notice_unsent", seat=row["seat"], failed=bool(row["failed"])))
    return any(row["sent"] is None or row["sent"] >= can_exist_from(game.seal) for row in rows)


def _can_be_reached_again(club: Club, notice: sqlite3.Row) -> bool:
    if seats.address_of(club, notice["game"], notice["seat"]) != notice["recipient"]:
        return True
    query = "SELECT 1 FROM letters WHERE recipient = ? AND id > ? AND sent IS NOT NULL"
    return bool(club.db.execute(query, [notice["recipient"], notice["id"]]).fetchone())


def _seal_again(club: Club, game: Game, why: str) -> bool:
    with club.transaction():
        if (now := records.load_game(club, game.name)).seal == game.seal:
            steps.seal_step(club, now, why)
    return True


def _beacon(club: Club, round_: int, due: float) -> str:
    relays = club.settings.drand_relays or DEFAULT_RELAYS
    tries = 1
    while True:
        try:
            return fetch_round(relays, round_, _RELAY_PATIENCE)
        except Refusal as refusal:
            if tries == _TRIES or club.now() > due + _TRIES * _PAUSE:
                raise Refusal(said("no_beacon", round=round_, why=str(refusal))) from None
        tries += 1
        club.sleep(_PAUSE)
