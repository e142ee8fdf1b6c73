"""A record's standing orders and the referee's salt: committed, and opened when the game ends."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pbm.dice.seeds import sha256
from pbm.dice.shuffles import shuffled
from pbm.errors import Refusal
from pbm.game.check import header_faults
from pbm.game.custody import Custody
from pbm.game.game import Game
from pbm.game.play import Counsel, counsel_from
from pbm.game.signed import digest, sheet_in
from pbm.game.stepping import standing_orders
from pbm.record.entries import Secret, SignedSheet, Step
from pbm.rules.protocol import REFEREE, Decision


class _Committed(NamedTuple):
    answers: int
    secret: Secret
    text: SignedSheet | None


class Sealed:
    """Where a seat's standing orders are open, its answers are worked out from them again."""

    def __init__(self, steps: Sequence[Step], salt_hash: str) -> None:
        self._salt_hash = salt_hash
        self._salt = next((s.salt for s in steps if s.salt and sha256(s.salt) == salt_hash), "")
        self._texts = {(s.seat, digest(s.message)): s for step in steps for s in step.opened}
        self._committed: list[_Committed] = []
        # Those from before a restore, which the backup may have lacked.
        self._excused = 0
        self._read: tuple[list[_Committed], dict[str, Any]] = ([], {})

    @property
    def unopened(self) -> list[str]:
        return list(dict.fromkeys(c.secret.seat for c in self._committed if c.text is None))

    def commit(self, game: Game, custody: Custody, secret: Secret) -> None:
        custody.check_secret(secret)
        if text := self._texts.get((secret.seat, secret.digest)):
            custody.check_sheet(text)
            sheet = sheet_in(text.message)
            if header_faults(game, sheet) or sheet.seat != secret.seat or not sheet.secret:
                raise Refusal(
                    f"the standing orders of {secret.seat} were written for another report."
                )
        self._committed.append(_Committed(game.step.step, secret, text))

    def restored(self, last: Step, step: Step) -> None:
        self._excused = len(self._committed)
        lost = {each.answers for each in self._committed if each.text is None}
        if not set(step.undone) - set(last.undone) <= lost:
            raise Refusal("it strikes out standing orders that were not lost.")

    def counsel(self, game: Game, step: Step) -> Counsel:
        in_force = [each for each in self._committed if each.answers not in game.step.undone]
        closed = {each.secret.seat for each in in_force if each.text is None}
        if in_force != self._read[0]:
            texts = (c.text for c in in_force if c.text and c.secret.seat not in closed)
            self._read = (in_force, standing_orders(game.rules, texts))
        closed |= set() if self._salt else {REFEREE}
        worked_out = counsel_from({**self._read[1], REFEREE: partial(shuffled, self._salt)})
        recorded = {each.decision: each.lines for each in step.consulted}

        def consult(decision: Decision, number: int) -> list[str] | None:
            return recorded.get(number) if decision.seat in closed else worked_out(decision, number)

        return consult

    def check_opening(self, step: Step) -> None:
        """The step that ends a game opens all that was committed, and nothing else."""
        if step.salt != self._salt or (self._salt_hash and not step.salt):
            raise Refusal("it does not open the salt that the referee committed to.")
        opened = {(each.seat, digest(each.message)) for each in step.opened}
        committed = [(each.secret.seat, each.secret.digest) for each in self._committed]
        for seat, _ in (each for each in committed[self._excused :] if each not in opened):
            raise Refusal(f"the standing orders of {seat} are not the ones opened at the end.")
        if not opened <= set(committed):
            raise Refusal("it opens standing orders that were never committed.")
