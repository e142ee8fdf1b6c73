"""A game's envelopes: which are closed, and what sheets and turns do to them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from pbm.dice import rolls
from pbm.game.bound_envelopes import untimely
from pbm.game.game import Game
from pbm.record.entries import Act, Die, Envelope, Opening, Step, Why
from pbm.rules.protocol import ASK
from pbm.sheets import general
from pbm.sheets.envelopes import Contents, Sealing, Unsealing, sealed_up, sealing_in, unsealing_in
from pbm.sheets.faults import Fault, Line, amended, fault
from pbm.sheets.sheet import Sheet
from pbm.sheets.throws import read_throw

MOST_CLOSED = 500
# What the referee holds of envelopes, by their digests.
Held = Mapping[str, Contents]


def closed_in(game: Game) -> list[Envelope]:
    closed = list(game.step.closed)
    for act in game.acts_since(game.step.step):
        opened = [each.envelope for each in act.openings]
        closed = [each for each in (*closed, *act.sealed) if each not in opened]
    return closed


def at_once(game: Game, sheet: Sheet) -> bool:
    """Whether the sheet is only about envelopes, and waits for no step."""
    if not general.only_envelopes(sheet.orders):
        return False
    return not (sheet.gives_orders and sheet.seat in game.step.waiting_for)


def held_in(openings: Iterable[Opening]) -> dict[str, Contents]:
    return {o.envelope.digest: Contents(o.envelope.name, o.salt, o.text) for o in openings}


def never_opened(game: Game, steps: Sequence[Step]) -> list[Envelope]:
    entries: list[Step | Act] = [*steps, *game.acts]
    opened = {(o.envelope.seat, o.envelope.digest) for each in entries for o in each.openings}
    sealed = (envelope for each in entries for envelope in each.sealed)
    return [each for each in sealed if (each.seat, each.digest) not in opened]


def opening(game: str, envelope: Envelope, contents: Contents, why: Why = "order") -> Opening:
    """A secret roll is read as any other, but with the salt at the end of its label."""
    if not (envelope.dice and envelope.seed):
        return Opening(envelope, contents.salt, contents.text, why)
    throw, dice = read_throw(envelope.dice), []
    for number in range(1, throw.dice + 1):
        stem = f"{game}/{envelope.step}/{envelope.seat}/secret-{envelope.name}"
        label = f"{stem}/die-{number}/{contents.salt}"
        value = rolls.roll(envelope.seed, envelope.orders, label, throw.sides)
        dice.append(Die(label, throw.sides, value))
    total = throw.total([die.value for die in dice])
    return Opening(envelope, contents.salt, contents.text, why, tuple(dice), total)


@dataclass
class Desk:
    """The envelopes while sheets are dealt with. A line that is at fault does nothing."""

    game: Game
    held: Held
    closed: list[Envelope] = field(init=False)
    sealed: list[Envelope] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # Those that were to be opened, and whose contents the referee lacks.
    wanting: list[Envelope] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.closed = closed_in(self.game)

    def take(self, seat: str, lines: Sequence[Line], seed: str = "", orders: str = "") -> None:
        """`seed` and `orders` are for the sheet's secret rolls."""
        # A draft that is being checked has no digests yet.
        lines, _ = sealed_up(lines, self.game.name, seat, lambda: "")
        for line in lines:
            if sealing := sealing_in(line):
                cause = untimely(self.game, seat, sealing) or self._seal(
                    seat, sealing, seed, orders
                )
            elif unsealing := unsealing_in(line):
                cause = untimely(self.game, seat, unsealing) or self._unseal(seat, unsealing)
            else:
                continue
            self.faults += [amended(cause, line=line)] if cause else []

    def open_those_due(self, turn: int, over: bool) -> None:
        for envelope in list(self.closed):
            if 0 < envelope.turn <= turn or over:
                self._open_held(envelope, "turn" if 0 < envelope.turn <= turn else "end")

    def open_by_rule(self, seat: str, name: str, lines: Sequence[Line]) -> list[str] | None:
        """Its name and text as an answer. Its owner is asked if the referee cannot open it."""
        if not (meant := [e for e in self.closed if (e.seat, e.name) == (seat, name)]):
            return None
        self.take(seat, [n for n in lines if (asked := unsealing_in(n)) and asked.name == name])
        if meant[0] in self.closed:
            self._open_held(meant[0], "rules")
        return [ASK] if meant[0] in self.closed else [f"{name}: {self.openings[-1].text}"]

    def _seal(self, seat: str, sealing: Sealing, seed: str, orders: str) -> Fault | None:
        own = [each.name for each in self.closed if each.seat == seat]
        if sealing.name in own:
            return fault("envelope-taken", name=sealing.name)
        if len(own) >= MOST_CLOSED:
            return fault("many-envelopes", most=MOST_CLOSED)
        step, terms = self.game.step.step, (sealing.turn, sealing.private, sealing.dice)
        envelope = Envelope(seat, sealing.name, sealing.digest, step, *terms)
        if sealing.dice:
            envelope = replace(envelope, seed=seed, orders=orders)
        self.closed.append(envelope)
        self.sealed.append(envelope)
        return None

    def _unseal(self, seat: str, asked: Unsealing) -> Fault | None:
        """A name opens all its parts, but a line that gives the contents opens just the one."""
        own = [each for each in self.closed if each.seat == seat]
        meant = [
            each
            for each in own
            if each.name == asked.name
            or (not asked.contents and each.name.startswith(f"{asked.name}/"))
        ]
        if not meant:
            names = ", ".join(each.name for each in own[:30]) or "none"
            return fault("no-envelope", name=asked.name, closed=names)
        if asked.contents:
            if asked.contents.digest(self.game.name, seat) != meant[0].digest:
                return fault("wrong-contents", name=asked.name)
            self._open(meant[0], asked.contents, "order")
        elif private := [each for each in meant if each.private]:
            return fault("private-envelope", name=private[0].name)
        else:
            for envelope in meant:
                self._open_held(envelope, "order")
        return None

    def _open_held(self, envelope: Envelope, why: Why) -> None:
        contents = None if envelope.private else self.held.get(envelope.digest)
        if contents and contents.digest(self.game.name, envelope.seat) == envelope.digest:
            self._open(envelope, contents, why)
        else:
            self.wanting.append(envelope)

    def _open(self, envelope: Envelope, contents: Contents, why: Why) -> None:
        self.closed.remove(envelope)
        self.openings.append(opening(self.game.name, envelope, contents, why))


def rolls_secretly(lines: Iterable[Line]) -> bool:
    return any(sealing.dice for line in lines if (sealing := sealing_in(line)))
