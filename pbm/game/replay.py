"""Making each entry of a record again from its inputs, and comparing the two."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from pbm.dice import seeds
from pbm.errors import Refusal
from pbm.game import rulings
from pbm.game.check import header_faults, signing_faults
from pbm.game.custody import Custody
from pbm.game.game import Game
from pbm.game.sealed import Sealed
from pbm.game.signed import sheet_in
from pbm.game.stepping import Inputs, first_step, next_step
from pbm.record.entries import Act, Ruling, Step
from pbm.sheets import general
from pbm.sheets.faults import reason

_WORDS = {
    "consulted": "its standing orders' answers differ",
    "events": "its results differ",
    "orders": "the running hash of its sheets differs",
    "rolls": "its rolls differ",
}


class Replay:
    """Each method raises Refusal. `game` is the game as it stood before the entry."""

    def __init__(self, game: Game, steps: Sequence[Step]) -> None:
        self.sealed = Sealed(steps)
        self._steps = steps
        self._custody = Custody(game)

    def check_first(self, game: Game) -> None:
        step = game.step
        if set(game.seats) != set(game.rules.seats) or step.chain.length < 1:
            raise Refusal("its seats or its chain of seeds are not those of a game.")
        _compare(step, first_step(game.rules, step.time, step.chain))

    def check_act(self, game: Game, act: Act) -> None:
        self._custody.admit(game, act)

    def check_step(self, game: Game, step: Step) -> None:
        last, kind = game.step, step.ruling.kind if step.ruling else ""
        if last.status.over and kind != "rollback":
            raise Refusal("the game was already over.")
        earlier = last.seed if last.drawn else last.chain.head
        if kind != "restore" and not seeds.follows(step.seed, earlier):
            raise Refusal("its seed is not the next of the chain that the referee committed to.")
        made = self._ruled(game, step, step.ruling) if step.ruling else self._played(game, step)
        if made.status.over and step.status.over:
            self.sealed.check_opening(step)
        _compare(step, made)
        self._custody = Custody(game)

    def _played(self, game: Game, step: Step) -> Step:
        self._check_sheets(game, step)
        for secret in step.secrets:
            self.sealed.commit(game, self._custody, secret)
        counsel = self.sealed.counsel(game, step)
        given = Inputs(
            step.time, step.seed, step.sheets, step.secrets, counsel, step.chain, step.opened
        )
        made = next_step(game, given)
        if made.rolls and made.orders == seeds.NO_ORDERS and _keyed_throughout(game):
            raise Refusal("dice were rolled before any player had signed a sheet.")
        return made

    def _ruled(self, game: Game, step: Step, ruling: Ruling) -> Step:
        made = rulings.next_without_play(game, ruling, step.time, step.seed, step.chain)
        if ruling.kind == "restore":
            self.sealed.restored(game.step, step)
            return rulings.restored(made, step.chain, step.undone)
        if ruling.kind == "rollback":
            if not 0 <= ruling.to < game.step.step or self._steps[ruling.to].status.over:
                raise Refusal("it goes back to a step that the game could not go on from.")
            return rulings.rolled_back(made, self._steps[ruling.to])
        if ruling.kind == "draw":
            if ruling.seat or rulings.agreed_to_draw(game) != set(game.seats):
                raise Refusal("not every seat had agreed to a draw.")
        elif not any(
            (act.act, act.seat, act.detail) == ("missed", ruling.seat, "forfeit")
            for act in game.acts_since(game.step.step)
        ):
            raise Refusal(f"{ruling.seat or 'nobody'} forfeits without having missed a deadline.")
        return rulings.settled(game, made, step.opened)

    def _check_sheets(self, game: Game, step: Step) -> None:
        seats = [sheet.seat for sheet in step.sheets]
        if len(set(seats)) < len(seats) or not set(seats) <= set(game.seats):
            raise Refusal("it has two sheets for one seat, or one for a seat that does not exist.")
        conceded = False
        for signed in step.sheets:
            self._custody.check_sheet(signed)
            sheet = sheet_in(signed.message)
            faults = header_faults(game, sheet) + signing_faults(sheet)
            if faults or sheet.seat != signed.seat or not sheet.gives_orders or sheet.says("check"):
                cause = reason(faults[0], "sheets") if faults else "It is not that seat's orders."
                raise Refusal(f"the sheet of {signed.seat} does not belong here. {cause}")
            conceded |= general.concedes(sheet.orders)
        if not conceded and set(seats) != set(game.step.waiting_for):
            raise Refusal(
                f"it needed a sheet from {' and '.join(game.step.waiting_for)}, and no other."
            )


def _keyed_throughout(game: Game) -> bool:
    """Whether some seat has had a key from the start, and so must have signed by now."""
    handed_over = {act.seat for act in game.acts if act.holder and act.act != "rekey"}
    return any(seat.key and name not in handed_over for name, seat in game.start.seats.items())


def _compare(recorded: Step, replayed: Step) -> None:
    """Name the first thing that differs, causes before their effects."""
    if recorded == replayed:
        return
    for name in ("step", "orders", "rolls", "consulted", "events", *Step.__struct_fields__):
        said, true = getattr(recorded, name), getattr(replayed, name)
        if said == true:
            continue
        if name in ("rolls", "consulted", "events"):
            said, true = next(pair for pair in zip_longest(said, true) if pair[0] != pair[1])
        elif name == "saved":
            raise Refusal("its position is not the one that the rules lead to.")
        raise Refusal(
            f"{_WORDS.get(name, f'its {name} differs')} from the replay.\n"
            f"  The record has: {_shown(said)}\n  The replay has: {_shown(true)}"
        )


def _shown(value: object) -> str:
    return "nothing" if value is None else msgspec.json.encode(value).decode()[:400]
