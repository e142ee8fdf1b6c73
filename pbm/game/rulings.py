"""Steps that are made without playing. The referee makes them, and `verify` makes them again."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbm.game.game import Game
from pbm.game.play import settle_game
from pbm.game.stepping import chain_after
from pbm.record.entries import Chain, Ruling, SignedSheet, Step


def next_without_play(game: Game, ruling: Ruling, time: str, seed: str, next_chain: Chain) -> Step:
    """The same position under a new code. Like any step it spends a seed, so none is used twice."""
    last = game.step
    chain, drawn = chain_after(last, next_chain)
    return Step(
        time=time,
        step=last.step + 1,
        status=last.status,
        waiting_for=last.waiting_for,
        chain=chain,
        drawn=drawn,
        orders=last.orders,
        saved=last.saved,
        seed=seed,
        ruling=ruling,
        take=last.take,
        undone=last.undone,
    )


def settled(game: Game, step: Step, opened: Sequence[SignedSheet]) -> Step:
    """The game ends where it stands, in a draw or by a forfeit."""
    forfeiter = step.ruling.seat if step.ruling else ""
    outcome = settle_game(game.rules, step.saved, forfeiter or None)
    return replace(
        step,
        status=outcome.status,
        waiting_for=(),
        saved=outcome.saved,
        events=outcome.events,
        opened=tuple(opened),
    )


def rolled_back(step: Step, to: Step) -> Step:
    """The position of an earlier report, with the standing orders that were then in force."""
    return replace(
        step,
        status=to.status,
        waiting_for=to.waiting_for,
        saved=to.saved,
        take=step.take + 1,
        undone=(*to.undone, *range(to.step, step.step)),
    )


def restored(step: Step, chain: Chain, lost: Sequence[int]) -> Step:
    """A fresh chain, since nobody knows which seeds are out. `lost` are reports' numbers."""
    return replace(step, chain=chain, drawn=0, seed="", undone=tuple(sorted({*step.undone, *lost})))


def agreed_to_draw(game: Game) -> set[str]:
    """An offer stands for the report at which it was made and the next, while its maker stays."""
    seats: set[str] = set()
    for act in game.acts_since(game.step.step - (game.step.ruling is None)):
        if act.act == "draw":
            seats.add(act.seat)
        elif act.act in ("replace", "leave"):
            seats.discard(act.seat)
    return seats
