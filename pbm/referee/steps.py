"""Running a game's next step, in one transaction, and knowing when that is due."""

import secrets
from datetime import datetime

from pbm.dice import seeds
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.play import counsel_from
from pbm.game.signed import digest, sheet_in
from pbm.game.stepping import Inputs, next_step, standing_orders
from pbm.record.entries import Chain, Secret, SignedSheet
from pbm.referee import letters, records, tray
from pbm.referee.club import Club, stamp
from pbm.sheets import general
from pbm.sheets.fair_copy import fair_copies, written
from pbm.sheets.faults import Line
from pbm.signing import sshsig
from pbm.staff.drafts import staff_sheet

_HOUR = 3600


def new_chain(club: Club) -> Chain:
    nonce, length = secrets.token_hex(16), seeds.CHAIN_LENGTH
    return Chain(seeds.seed(club.secret, nonce, 0, length), length, nonce)


def schedule(club: Club, game: Game) -> None:
    club.db.execute("UPDATE games SET due = ? WHERE name = ?", [ready_at(club, game), game.name])


def ready_at(club: Club, game: Game) -> float | None:
    """When the step can run: once its sheets are in, and any time for revising has passed."""
    now = game.step.step
    sheets = {each.seat: each for each in tray.counting(club, game.name, "public", now, now)}
    if game.step.status.over:
        return None
    if any(general.concedes(sheet_in(each.message).orders) for each in sheets.values()):
        return 0
    if not all(seat in sheets or game.seats[seat].staff for seat in game.step.waiting_for):
        return None
    standing: dict[str, list[Line]] = {}
    for secret in tray.counting(club, game.name, "secret", 0, now):
        standing.setdefault(secret.seat, []).extend(sheet_in(secret.message).standing or ())
    silent = standing.keys() - tray.heard_from(club, game.name, now)
    hours = max((general.hours_to_revise(standing[seat]) for seat in silent), default=0)
    return hours and datetime.fromisoformat(game.step.time).timestamp() + hours * _HOUR


def run_due(club: Club, name: str) -> None:
    """Run steps for as long as the game is ready: more than one, if the staff holds a seat."""
    while True:
        with club.transaction():
            game = records.load_game(club, name)
            if (ready := ready_at(club, game)) is None or ready > club.now():
                schedule(club, game)
                return
            run_step(club, game)


def run_step(club: Club, game: Game) -> Game:
    """However often a step is tried, as after a crash, it finds the same dice."""
    last = game.step
    _let_the_staff_write(club, game)
    in_force = tray.counting(club, game.name, "secret", 0, last.step)
    given = Inputs(
        time=stamp(club.now()),
        seed=_next_seed(club, game),
        sheets=tray.counting(club, game.name, "public", last.step, last.step),
        secrets=[
            _sealed(each) for each in tray.counting(club, game.name, "secret", last.step, last.step)
        ],
        counsel=counsel_from(standing_orders(game.rules, in_force)),
        next_chain=new_chain(club) if last.drawn + 1 == last.chain.length else last.chain,
        opened=in_force,
    )
    report = records.append_step(club, game.name, next_step(game, given), game.tip)
    game = Game(game.start, game.seats, report, report)
    letters.queue_reports(club, game)
    schedule(club, game)
    return game


def _next_seed(club: Club, game: Game) -> str:
    last = game.step
    seed = seeds.seed(club.secret, last.chain.nonce, last.drawn + 1, last.chain.length)
    if not seeds.follows(seed, last.seed if last.drawn else last.chain.head):
        raise Refusal("The club's seeds.secret is not the one that this game began with.")
    return seed


def _sealed(secret: SignedSheet) -> Secret:
    prehash = sshsig.prehash(secret.signature, secret.message) if secret.signature else ""
    return Secret(secret.seat, digest(secret.message), prehash, secret.signature)


def _let_the_staff_write(club: Club, game: Game) -> None:
    """The staff sees what a player would, and sends its standing orders with its first sheet."""
    now = game.step.step
    for seat in (each for each in game.step.waiting_for if game.seats[each].staff):
        first = all(each.seat != seat for each in tray.counting(club, game.name, "secret", 0, now))
        for sheet in fair_copies(staff_sheet(game, seat, first), 0, secrets.token_hex(16)):
            kept = SignedSheet(seat, "staff", text=written(sheet))
            tray.keep(club, now, sheet, kept, club.now())
