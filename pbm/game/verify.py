"""Proving a record: every hash, signature, seed, roll and result, from the first entry on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, cast

import msgspec

from pbm.dice import seeds
from pbm.errors import Refusal
from pbm.game.check import gives_orders, header_faults, signing_faults
from pbm.game.game import Game, game_of, rules_of
from pbm.game.play import Counsel, counsel_from
from pbm.game.signed import digest, sheet_in
from pbm.game.stepping import Inputs, first_step, next_step, standing_orders
from pbm.record.chain import Link, broken_link, read_links
from pbm.record.entries import AnyEntry, Secret, SignedSheet, Start, Step
from pbm.sheets import general
from pbm.sheets.faults import Unreadable, reason
from pbm.signing import sshsig
from pbm.signing.keys import fingerprint

REFEREE = "referee"


class Unproven(Refusal):
    """A record fails at one entry, which the message names."""


@dataclass
class Proof:
    """A record that holds. `trusted` says what it cannot show."""

    links: list[Link[AnyEntry]]
    trusted: list[str] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return game_of(self.links)

    @property
    def keys(self) -> dict[str, str]:
        game = self.game
        return {REFEREE: game.start.referee} | {n: s.key for n, s in game.seats.items() if s.key}


def verify(lines: Sequence[bytes], pinned: Mapping[str, str] | None = None) -> Proof:
    """Raises Refusal for the first entry that fails. `pinned` are keys that the caller knows."""
    links = _signed_links(lines)
    game = game_of(links[:2])
    proof = Proof(links)
    _check_pins(proof, pinned or {})
    last = links[-1].entry
    replay = _Replay(proof, last.opened if isinstance(last, Step) else ())
    for link in links[1:]:
        try:
            replay.check(game, cast(Step, link.entry), link is game.report)
        except (Refusal, Unreadable) as failure:
            cause = str(failure) or "it holds an order that cannot be read."
            raise Unproven(f"{link.place}: {cause}") from None
        except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as failure:
            # Only a forged pack or answer leads the rules astray like this.
            raise Unproven(f"{link.place}: it cannot be replayed ({failure!r}).") from None
        game = Game(game.start, game.seats, cast(Link[Step], link), link)
    replay.finish(game)
    return proof


def _signed_links(lines: Sequence[bytes]) -> list[Link[AnyEntry]]:
    links: list[Link[AnyEntry]] = []
    for link in read_links(lines):
        if broken := broken_link(link, links[-1] if links else None):
            raise Unproven(f"{link.place}: {broken}")
        links.append(link)
        referee = cast(Start, links[0].entry).referee
        if not sshsig.verifies(link.signature, link.hash.encode(), referee, sshsig.REFEREE):
            raise Unproven(f"{link.place}: it does not bear the referee's signature.")
    return links


def _check_pins(proof: Proof, pinned: Mapping[str, str]) -> None:
    for name, key in pinned.items():
        name = name if name == REFEREE else proof.game.seat(name)
        if (found := proof.keys.get(name)) != key:
            has = f"the key {fingerprint(found)}" if found else "no key"
            raise Unproven(f"entry 1: {name} has {has} here, and not yours, {fingerprint(key)}.")


class _Replay:
    """Steps are made again from their inputs, with the real standing orders once they are open."""

    def __init__(self, proof: Proof, opened: Sequence[SignedSheet]) -> None:
        self._proof = proof
        self._opened = opened
        self._secrets: list[Secret] = []
        self._standing: dict[str, Any] = {}
        self._unsigned: list[int] = []

    def check(self, game: Game, step: Step, first: bool) -> None:
        if first:
            if set(game.seats) != set(game.rules.seats) or step.chain.length < 1:
                raise Refusal("its seats or its chain of seeds are not those of a game.")
            _compare(step, first_step(rules_of(game.start), step.time, step.chain))
            return
        last = game.step
        if last.status.over:
            raise Refusal("the game was already over.")
        if not seeds.follows(step.seed, last.seed if last.drawn else last.chain.head):
            raise Refusal("its seed is not the next of the chain that the referee committed to.")
        self._check_sheets(game, step)
        for secret in step.secrets:
            self._check_secret(game, secret)
        counsel = self._counsel(game, step)
        given = Inputs(
            step.time, step.seed, step.sheets, step.secrets, counsel, step.chain, self._opened
        )
        _compare(step, next_step(game, given))
        if (
            step.rolls
            and step.orders == seeds.NO_ORDERS
            and any(s.key for s in game.seats.values())
        ):
            raise Refusal("dice were rolled before any player had signed a sheet.")
        if step.rolls and step.orders == last.orders:
            self._unsigned.append(step.step)
        if step.opened and len(step.opened) != len(self._secrets):
            raise Refusal("it opens standing orders that were never committed.")

    def _check_sheets(self, game: Game, step: Step) -> None:
        seats = [sheet.seat for sheet in step.sheets]
        if len(set(seats)) < len(seats) or not set(seats) <= set(game.seats):
            raise Refusal("it has two sheets for one seat, or one for a seat that does not exist.")
        conceded = False
        for signed in step.sheets:
            _check_signature(game, signed)
            sheet = sheet_in(signed.message)
            faults = header_faults(game, sheet) + signing_faults(sheet)
            if faults or sheet.seat != signed.seat or not gives_orders(sheet):
                cause = reason(faults[0], "sheets") if faults else "It is not that seat's orders."
                raise Refusal(f"the sheet of {signed.seat} does not belong here. {cause}")
            conceded |= general.concedes(sheet.orders)
        if not conceded and set(seats) != set(game.step.waiting_for):
            raise Refusal(
                f"it needed a sheet from {' and '.join(game.step.waiting_for)}, and no other."
            )

    def _check_secret(self, game: Game, secret: Secret) -> None:
        seat = game.seats[secret.seat]
        if not seat.staff and not sshsig.verifies_prehash(
            secret.signature, secret.prehash, seat.key, sshsig.ORDERS
        ):
            raise Refusal(
                f"the standing orders of {secret.seat} do not bear that seat's signature."
            )
        self._secrets.append(secret)
        if not self._opened:
            return
        opened = self._opened[len(self._secrets) - 1 : len(self._secrets)]
        if not opened or (opened[0].seat, digest(opened[0].message)) != (
            secret.seat,
            secret.digest,
        ):
            raise Refusal(
                f"the standing orders of {secret.seat} are not the ones opened at the end."
            )
        _check_signature(game, opened[0])
        sheet = sheet_in(opened[0].message)
        if header_faults(game, sheet) or sheet.seat != secret.seat or not sheet.secret:
            raise Refusal(f"the standing orders of {secret.seat} were written for another report.")

    def _counsel(self, game: Game, step: Step) -> Counsel:
        """Until the secrets are open, their answers are taken as recorded, if a seat has any."""
        if self._opened:
            if step.secrets:
                self._standing = standing_orders(game.rules, self._opened[: len(self._secrets)])
            return counsel_from(self._standing)
        seats = {secret.seat for secret in self._secrets}
        recorded = {each.decision: each.lines for each in step.consulted if each.seat in seats}
        return lambda _, number: recorded.get(number)

    def finish(self, game: Game) -> None:
        trusted = self._proof.trusted
        if staff := [name for name, seat in game.seats.items() if seat.staff]:
            trusted.append(f"The referee's staff wrote the sheets of {' and '.join(staff)}.")
        if self._unsigned:
            steps = ", ".join(map(str, self._unsigned))
            trusted.append(
                f"Dice were rolled with no fresh signature from a player in step {steps}."
            )
        if self._secrets and not self._opened:
            seats = " and ".join(dict.fromkeys(secret.seat for secret in self._secrets))
            trusted.append(
                f"The standing orders of {seats} have not been opened, so the answers that they "
                "gave are taken as recorded."
            )


def _check_signature(game: Game, sheet: SignedSheet) -> None:
    seat = game.seats[sheet.seat]
    if sheet.by == "staff" and seat.staff:
        return
    if sheet.by != "player" or not sshsig.verifies(
        sheet.signature, sheet.message, seat.key, sshsig.ORDERS
    ):
        raise Refusal(f"the sheet of {sheet.seat} does not bear that seat's signature.")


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


_WORDS = {
    "consulted": "its standing orders' answers differ",
    "events": "its results differ",
    "orders": "the running hash of its sheets differs",
    "rolls": "its rolls differ",
}


def _shown(value: object) -> str:
    return "nothing" if value is None else msgspec.json.encode(value).decode()[:400]
