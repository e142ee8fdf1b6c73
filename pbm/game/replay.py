"""Making each entry of a record again from its inputs, and comparing the two."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from pbm.dice import seeds
from pbm.errors import Refusal
from pbm.game import agreements, rulings, seals
from pbm.game.check import header_faults, signing_faults
from pbm.game.custody import Custody, check_shape
from pbm.game.envelopes import held_in
from pbm.game.game import Game
from pbm.game.luck import MarketClosed, NeedsSeal, Numbers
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
        self.sealed = Sealed(steps, game.start.salt)
        self._steps = steps
        self._days_served: set[str] = set()
        self._custody = Custody(game)

    def check_first(self, game: Game) -> None:
        step = game.step
        source = game.start.dice
        chained = bool(step.chain and step.chain.length > 0)
        if (
            set(game.seats) != set(game.rules.seats)
            or (step.chain and not chained)
            or (chained, bool(game.start.market)) != (source == "seeds", source == "stocks")
        ):
            raise Refusal("its seats or its source of dice are not those of a game.")
        _compare(step, first_step(game.rules, step.time, step.chain))

    def check_act(self, game: Game, act: Act) -> None:
        check_shape(act)
        self._custody.admit(game, act)
        if act.seal:
            seals.check_seal(game, act, self._days_served)

    def check_step(self, game: Game, step: Step) -> None:
        last, kind = game.step, step.ruling.kind if step.ruling else ""
        if last.status.over and kind != "rollback":
            raise Refusal("the game was already over.")
        if bool(step.chain) != bool(last.chain):
            raise Refusal("it changes the source of the game's dice.")
        if (
            last.chain
            and kind != "restore"
            and not seeds.follows(step.seed, last.seed if last.drawn else last.chain.head)
        ):
            raise Refusal("its seed is not the next of the chain that the referee committed to.")
        if game.seal and kind not in ("", "rollback", "restore"):
            raise Refusal("it ends the game while a sealed step was waiting for its dice.")
        made = self._ruled(game, step, step.ruling) if step.ruling else self._played(game, step)
        if made.status.over and step.status.over:
            self.sealed.check_opening(step)
        _compare(step, made)
        self._custody = Custody(game)

    def _played(self, game: Game, step: Step) -> Step:
        self._check_sheets(game, step)
        if len({each.seat for each in step.secrets}) < len(step.secrets):
            raise Refusal("it has two secret sheets for one seat.")
        for secret in step.secrets:
            self.sealed.commit(game, self._custody, secret)
        seals.check_kept(game, step)
        self._days_served |= {game.seal.day} if game.seal and game.seal.day else set()
        given = Inputs(
            time=step.time,
            seed=step.seed if step.chain else "",
            sheets=step.sheets,
            secrets=step.secrets,
            counsel=self.sealed.counsel(game, step),
            next_chain=step.chain,
            opened=step.opened,
            salt=step.salt,
            held=held_in(step.openings),
            numbers=Numbers(step.beacon, {each.stock: each.volume for each in step.quotes}),
        )
        try:
            made = next_step(game, given)
        except NeedsSeal:
            raise Refusal("its dice were rolled without a seal.") from None
        except MarketClosed:
            raise Refusal("its dice come from a day on which nothing was traded.") from None
        unsigned = made.orders == seeds.NO_ORDERS and _keyed_throughout(game)
        if made.rolls and made.chain and unsigned:
            raise Refusal("dice were rolled before any player had signed a sheet.")
        return made

    def _ruled(self, game: Game, step: Step, ruling: Ruling) -> Step:
        if (ruling.agreed or ruling.kind == "draw") and not agreements.unanimous(game, ruling):
            raise Refusal(
                f"not every seat had agreed to {'a draw' if ruling.kind == 'draw' else 'it'}."
            )
        seed = step.seed if step.chain else ""
        made = rulings.next_without_play(game, ruling, step.time, seed, step.chain)
        if ruling.kind == "restore":
            self.sealed.restored(game.step, step)
            return rulings.restored(made, step.chain, step.undone)
        if ruling.kind == "rollback":
            if not 0 <= ruling.to < game.step.step or self._steps[ruling.to].status.over:
                raise Refusal("it goes back to a step that the game could not go on from.")
            return rulings.rolled_back(made, self._steps[ruling.to])
        if ruling.seat not in ("", *game.seats):
            raise Refusal("it names a seat that does not exist.")
        if ruling.kind == "forfeit" and not any(
            (act.act, act.seat, act.detail) == ("missed", ruling.seat, "forfeit")
            for act in game.acts_since(game.step.step)
        ):
            raise Refusal(f"{ruling.seat or 'nobody'} forfeits without having missed a deadline.")
        return rulings.settled(game, made, step.opened, step.salt, held_in(step.openings))

    def _check_sheets(self, game: Game, step: Step) -> None:
        seats = [sheet.seat for sheet in step.sheets]
        if len(set(seats)) < len(seats) or not set(seats) <= set(game.seats):
            raise Refusal("it has two sheets for one seat, or one for a seat that does not exist.")
        conceders = set()
        for signed in step.sheets:
            self._custody.check_sheet(signed)
            sheet = sheet_in(signed.message)
            faults = header_faults(game, sheet) + signing_faults(sheet)
            if faults or sheet.seat != signed.seat or not sheet.gives_orders or sheet.says("check"):
                cause = reason(faults[0], "sheets") if faults else "It is not that seat's orders."
                raise Refusal(f"the sheet of {signed.seat} does not belong here. {cause}")
            conceders |= {signed.seat} if general.concedes(sheet.orders) else set()
        ends_it = conceders and len(game.in_play) == 2
        if not ends_it and set(seats) != set(game.step.waiting_for) | conceders:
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
