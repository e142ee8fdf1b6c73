"""The entry for a game's next step. The referee makes it, and `verify` makes it again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pbm.dice import rolls, seeds
from pbm.game.game import Game
from pbm.game.play import Counsel, open_game, play_step
from pbm.game.signed import sheet_in
from pbm.record.entries import Chain, Die, Secret, SignedSheet, Step
from pbm.rules.protocol import Rules
from pbm.sheets import general
from pbm.signing import signatures


@dataclass(frozen=True)
class Inputs:
    """All that a step takes from outside the rules."""

    time: str
    seed: str
    sheets: Sequence[SignedSheet]
    # Sheets of standing orders that have come since the last step.
    secrets: Sequence[Secret]
    counsel: Counsel
    # The chain to commit to if this step uses up the present one.
    next_chain: Chain
    # What to open if this step ends the game.
    opened: Sequence[SignedSheet]


def first_step(rules: Rules, time: str, chain: Chain) -> Step:
    outcome = open_game(rules)
    return Step(
        time=time,
        step=0,
        status=outcome.status,
        waiting_for=outcome.waiting_for,
        chain=chain,
        drawn=0,
        orders=seeds.NO_ORDERS,
        saved=outcome.saved,
        events=outcome.events,
    )


def next_step(game: Game, given: Inputs) -> Step:
    last = game.step
    sheets = sorted(given.sheets, key=lambda sheet: game.rules.seats.index(sheet.seat))
    orders = last.orders
    for sheet in (each for each in sheets if each.by == "player"):
        orders = seeds.add_sheet(orders, sheet.message, signatures.raw(sheet.signature))

    def dice(label: str, sides: int) -> Die:
        take = f"take-{last.take + 1}/" if last.take else ""
        label = f"{game.name}/{take}{label}"
        return Die(label, sides, rolls.roll(given.seed, orders, label, sides))

    lines = {sheet.seat: sheet_in(sheet.message).orders for sheet in sheets}
    outcome = play_step(game.rules, last.saved, lines, given.counsel, dice)
    chain, drawn = chain_after(last, given.next_chain)
    return Step(
        time=given.time,
        step=last.step + 1,
        status=outcome.status,
        waiting_for=outcome.waiting_for,
        chain=chain,
        drawn=drawn,
        orders=orders,
        saved=outcome.saved,
        seed=given.seed,
        sheets=tuple(sheets),
        secrets=tuple(given.secrets),
        consulted=outcome.consulted,
        rolls=outcome.rolls,
        events=outcome.events,
        opened=tuple(given.opened) if outcome.status.over else (),
        take=last.take,
        undone=last.undone,
    )


def chain_after(last: Step, next_chain: Chain) -> tuple[Chain, int]:
    """The chain in force once one more seed is out, and how many of its seeds are."""
    used_up = last.drawn + 1 == last.chain.length
    return (next_chain, 0) if used_up else (last.chain, last.drawn + 1)


def standing_orders(rules: Rules, secrets: Iterable[SignedSheet]) -> dict[str, Any]:
    """Each seat's standing orders after some secret sheets, oldest first. Raises Unreadable."""
    sheets: dict[str, list[Any]] = {}
    for secret in secrets:
        lines = general.for_the_rules(sheet_in(secret.message).standing or ())
        sheets.setdefault(secret.seat, []).append(lines)
    return {seat: rules.read_standing(seat, texts) for seat, texts in sheets.items()}
