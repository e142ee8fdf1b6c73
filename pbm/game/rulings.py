"""Steps that are made without playing. The referee makes them, and `verify` makes them again."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbm.game.envelopes import Desk, Held, closed_in
from pbm.game.game import Game
from pbm.game.play import settle_game
from pbm.game.stepping import chain_after
from pbm.record.entries import Chain, Ruling, SignedSheet, Step


def next_without_play(
    game: Game, ruling: Ruling, time: str, seed: str, next_chain: Chain | None
) -> Step:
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
        closed=tuple(closed_in(game)),
        out=last.out,
        until=last.until,
    )


def settled(game: Game, step: Step, opened: Sequence[SignedSheet], salt: str, held: Held) -> Step:
    """The game ends where it stands, unless a seat forfeits and leaves two others or more."""
    assert step.ruling
    outcome = settle_game(game.rules, step.saved, step.ruling)
    desk, over = Desk(game, held), outcome.status.over
    desk.open_those_due(outcome.status.turn, over)
    return replace(
        step,
        status=outcome.status,
        waiting_for=outcome.waiting_for,
        saved=outcome.saved,
        events=outcome.events,
        opened=tuple(opened) if over else (),
        openings=tuple(desk.openings),
        closed=tuple(desk.closed),
        out=outcome.out,
        until=outcome.until,
        salt=salt if over else "",
    )


def rolled_back(step: Step, to: Step) -> Step:
    """The position of an earlier report, with the standing orders that were then in force."""
    return replace(
        step,
        status=to.status,
        waiting_for=to.waiting_for,
        saved=to.saved,
        closed=to.closed,
        out=to.out,
        until=to.until,
        take=step.take + 1,
        undone=(*to.undone, *range(to.step, step.step)),
    )


def restored(step: Step, chain: Chain | None, lost: Sequence[int]) -> Step:
    """A fresh chain, since nobody knows which seeds are out. `lost` are reports' numbers."""
    return replace(step, chain=chain, drawn=0, seed="", undone=tuple(sorted({*step.undone, *lost})))
