"""Running a game's next step, in one transaction."""

import secrets
from dataclasses import replace
from functools import partial

from pbm.dice import seeds
from pbm.dice.shuffles import shuffled
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.luck import NeedsSeal, Numbers
from pbm.game.play import counsel_from
from pbm.game.signed import digest
from pbm.game.stepping import Inputs, next_step, standing_orders
from pbm.record.entries import Author, Chain, Secret, SignedSheet, Step
from pbm.referee import clock, letters, records, safe, sealing, tray
from pbm.referee.club import Club, stamp
from pbm.rules.protocol import REFEREE
from pbm.sheets.envelopes import sealed_up
from pbm.sheets.fair_copy import fair_copies, written
from pbm.sheets.sheet import Sheet
from pbm.signing import signatures
from pbm.staff.drafts import staff_sheet


def new_chain(club: Club) -> Chain:
    nonce, length = secrets.token_hex(16), seeds.CHAIN_LENGTH
    return Chain(seeds.seed(club.secret, nonce, 0, length), length, nonce)


def run_step(club: Club, game: Game, numbers: Numbers | None = None) -> Game:
    """However often a step is tried, as after a crash, it finds the same dice.

    If they must come from outside, the step is sealed instead, and is run again with its `numbers`.
    """
    if not game.seal:
        _let_the_staff_write(club, game)
    try:
        return publish(club, game, rehearse_step(club, game, numbers or Numbers()))
    except NeedsSeal:
        return seal_step(club, game)


def rehearse_step(club: Club, game: Game, numbers: Numbers) -> Step:
    """The next step's entry, which is not yet part of the record."""
    in_force = tray.counting(club, game.name, "secret", 0, game.step.step)
    salt = safe.salt_of(club, game)
    standing = standing_orders(game.rules, in_force) | {REFEREE: partial(shuffled, salt)}
    sheets, secrets_ = _sent(club, game)
    given = Inputs(
        time=stamp(club.now()),
        seed=next_seed(club, game),
        sheets=sheets,
        secrets=secrets_,
        counsel=counsel_from(standing),
        next_chain=game.step.chain and new_chain(club),
        opened=tray.secrets_ever_played(club, game.name),
        salt=salt,
        held=safe.held(club, game.name),
        numbers=numbers,
    )
    return next_step(game, given)


def seal_step(club: Club, game: Game, why: str = "") -> Game:
    game = sealing.seal(club, game, *_sent(club, game), why)
    clock.schedule(club, game)
    return game


def _sent(club: Club, game: Game) -> tuple[list[SignedSheet], list[Secret]]:
    step = game.step.step
    secret = tray.counting(club, game.name, "secret", step, step)
    return tray.counting(club, game.name, "public", step, step), list(map(_sealed, secret))


def publish(club: Club, game: Game, step: Step) -> Game:
    game = game.after(records.append_step(club, game.name, step, game.tip))
    if step.ruling:
        tray.strike_out(club, game)
    letters.queue_reports(club, game)
    clock.schedule(club, game)
    return game


def stand_in(club: Club, game: Game, seat: str, by_the_staff: bool) -> None:
    """Write the sheet of a seat that has sent none: the staff's, or one that gives no orders."""
    if by_the_staff:
        _write(club, game, staff_sheet(game, seat, with_envelopes=True), "staff")
    else:
        _write(club, game, Sheet(game.name, seat, game.code, game.report.hash), "referee")


def next_seed(club: Club, game: Game) -> str:
    if not (last := game.step).chain:
        return ""
    seed = seeds.seed(club.secret, last.chain.nonce, last.drawn + 1, last.chain.length)
    if not seeds.follows(seed, last.seed if last.drawn else last.chain.head):
        raise Refusal("The club's seeds.secret is not the one that this game began with.")
    return seed


def _sealed(secret: SignedSheet) -> Secret:
    prehash = signatures.prehash(secret.signature, secret.message) if secret.signature else ""
    return Secret(secret.seat, digest(secret.message), prehash, secret.signature)


def _let_the_staff_write(club: Club, game: Game) -> None:
    """The staff sees what a player would, and sends its standing orders with its first sheet."""
    now = game.step.step
    for seat in (each for each in game.step.waiting_for if game.seats[each].staff):
        first = all(each.seat != seat for each in tray.counting(club, game.name, "secret", 0, now))
        _write(club, game, staff_sheet(game, seat, first, with_envelopes=True), "staff")


def _write(club: Club, game: Game, sheet: Sheet, by: Author) -> None:
    orders, sealed = sealed_up(sheet.orders, game.name, sheet.seat, partial(secrets.token_hex, 16))
    for contents, _ in sealed:
        safe.hold(club, game, sheet.seat, contents)
    for part in fair_copies(replace(sheet, orders=orders), 0, secrets.token_hex(16)):
        kept = SignedSheet(sheet.seat, by, text=written(part))
        tray.keep(club, game.step.step, part, kept, club.now())
