"""A game as it stands at one report, which is all that the next step needs of its record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

import msgspec

from pbm.errors import Refusal, did_you_mean
from pbm.game.sitting import Sitting
from pbm.record.chain import Link, code
from pbm.record.entries import Act, AnyEntry, Seal, Seat, Start, Step
from pbm.rules.catalogue import rule_set
from pbm.rules.protocol import Rules, Terms


@dataclass(frozen=True)
class Game:
    start: Start
    seats: dict[str, Seat]
    report: Link[Step]
    # The record's last link, which the next must follow.
    tip: Link[AnyEntry]
    acts: tuple[Act, ...] = ()

    def after(self, link: Link[AnyEntry]) -> "Game":
        """The game with one more entry in its record."""
        if not isinstance(act := link.entry, Act):
            return replace(self, report=cast(Link[Step], link), tip=link)
        seats = self.seats if act.holder is None else {**self.seats, act.seat: act.holder}
        return replace(self, seats=seats, tip=link, acts=(*self.acts, act))

    def acts_since(self, step: int) -> list[Act]:
        """What has been done since the report of a step was made."""
        return [act for act in self.acts if act.step >= step]

    @property
    def name(self) -> str:
        return self.start.game

    @property
    def step(self) -> Step:
        return self.report.entry

    @property
    def code(self) -> str:
        return code(self.report)

    @property
    def in_play(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.step.out]

    @property
    def seal(self) -> Seal | None:
        """What is in force while the next step waits for its number."""
        return next((a.seal for a in reversed(self.acts_since(self.step.step)) if a.seal), None)

    @property
    def title(self) -> str:
        return self.start.terms.title or str(self.start.pack["pack"]["title"])

    @property
    def rules(self) -> Rules:
        return rules_of(self.start)

    def sitting(self) -> Sitting:
        """The position as the report shows it, with the decision that it waits on."""
        return Sitting(self.rules, self.step.saved)

    def seat(self, name: str) -> str:
        """A seat's name as the game spells it."""
        if (seat := name.strip().lower()) not in self.seats:
            seats = " and ".join(self.seats)
            raise Refusal(
                f"{self.name} has no seat {name!r}; it has {seats}.{did_you_mean(name, self.seats)}"
            )
        return seat


def game_of(links: Sequence[Link[AnyEntry]], step: int | None = None) -> Game:
    """The game at one of its reports, or its newest. Earlier steps may be missing from `links`."""
    start = links[0].entry
    reports = [cast(Link[Step], link) for link in links if isinstance(link.entry, Step)]
    if not isinstance(start, Start) or not reports:
        raise Refusal("The record is cut off before its first report.")
    chosen = (
        reports[-1] if step is None else next((r for r in reports if r.entry.step == step), None)
    )
    if chosen is None:
        raise Refusal(
            f"The record has no step {step}; its steps are 0 to {reports[-1].entry.step}."
        )
    game = Game(start, start.seats, chosen, chosen)
    for link in links:
        if link is chosen or (isinstance(link.entry, Act) and link.entry.step <= chosen.entry.step):
            game = game.after(link)
    return game


def steps_of(links: Iterable[Link[AnyEntry]]) -> list[Step]:
    return [link.entry for link in links if isinstance(link.entry, Step)]


def rules_of(start: Start) -> Rules:
    return _rules(start.rules, start.terms, msgspec.json.encode(start.pack))


@lru_cache(maxsize=16)
def _rules(name: str, terms: Terms, pack: bytes) -> Rules:
    """Games with the same pack and terms share their rules, and all that those have worked out."""
    chosen = rule_set(name)
    if terms.revision > chosen.revision:
        raise Refusal(
            f"The game is played under revision {terms.revision} of {name}, and this pbm has "
            f"revision {chosen.revision}. Install a newer pbm."
        )
    return chosen.rules(msgspec.json.decode(pack), terms)
