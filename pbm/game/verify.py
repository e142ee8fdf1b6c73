"""Proving a record: every hash, signature, seed, roll and result, from the first entry on."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from pbm.errors import Refusal
from pbm.game.game import Game, game_of, steps_of
from pbm.game.replay import Replay
from pbm.game.trust import on_trust
from pbm.record.chain import Link, broken_link, read_links
from pbm.record.entries import Act, AnyEntry, Start, Step
from pbm.rules.protocol import REFEREE
from pbm.sheets.faults import Unreadable
from pbm.signing import sshsig
from pbm.signing.signatures import fingerprint, same_key


class Unproven(Refusal):
    """A record fails at one entry, which the message names."""


@dataclass(frozen=True)
class Proof:
    """A record that holds. `trusted` says what it cannot show."""

    links: list[Link[AnyEntry]]
    game: Game
    trusted: list[str]
    # Those whose present key is the one that was pinned, or was named by it.
    pinned: list[str]

    @property
    def keys(self) -> dict[str, str]:
        game = self.game
        return {REFEREE: game.start.referee} | {n: s.key for n, s in game.seats.items() if s.key}


def verify(lines: Sequence[bytes], pinned: Mapping[str, str] | None = None) -> Proof:
    """Raises Refusal for the first entry that fails. `pinned` are keys that the caller knows."""
    links = _signed_links(lines)
    game, steps = game_of(links[:2]), steps_of(links)
    held = [name for name, key in (pinned or {}).items() if _holds(game_of(links), name, key)]
    replay = Replay(game, steps)
    with _blaming(links[1]):
        replay.check_first(game)
    for link in links[2:]:
        with _blaming(link):
            if isinstance(link.entry, Act):
                replay.check_act(game, link.entry)
            else:
                replay.check_step(game, cast(Step, link.entry))
        game = game.after(link)
    return Proof(links, game, list(on_trust(game, steps, replay.sealed.unopened)), held)


@contextmanager
def _blaming(link: Link[AnyEntry]) -> Iterator[None]:
    try:
        yield
    except (Refusal, Unreadable) as failure:
        cause = str(failure) or "it holds an order that cannot be read."
        raise Unproven(f"{link.place}: {cause}") from None
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as failure:
        # Only a forged pack or answer leads the rules astray like this.
        raise Unproven(f"{link.place}: it cannot be replayed ({failure!r}).") from None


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


def _holds(game: Game, name: str, key: str) -> bool:
    """False if the referee has since taken the seat from the key. Raises if it never had it."""
    had, holds = [], False
    for each, by_its_own_word in _keys_of(game, name):
        had.append(each)
        holds = same_key(each, key) or (holds and by_its_own_word)
    if not any(same_key(each, key) for each in had):
        has = f"the key {fingerprint(had[-1])}" if had[-1] else "no key"
        raise Unproven(f"entry 1: {name} has {has} here, and not yours, {fingerprint(key)}.")
    return holds


def _keys_of(game: Game, name: str) -> Iterator[tuple[str, bool]]:
    if name == REFEREE:
        yield game.start.referee, False
        return
    yield game.start.seats[seat := game.seat(name)].key, False
    for act in game.acts:
        if act.holder is not None and act.seat == seat:
            yield act.holder.key, act.act == "rekey"
