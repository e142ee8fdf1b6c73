"""An audit's tests taken together, and the verdict on each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

import pandas

from pbm.report.audit.fortune import Fortune, fortune_of
from pbm.report.audit.ledger import NOBODY, Ledger
from pbm.report.audit.spread import Spread, spread_of

# From the mildest to the gravest.
Verdict = Literal["few", "fair", "unusual", "suspect"]
# How often a whole audit of fair dice may come to each of the graver verdicts.
UNUSUAL, SUSPECT = 1 / 100, 1 / 10_000


@dataclass(frozen=True)
class Account:
    """What one seat rolled; or what `nobody` did; or `everybody`, for dice that several rolled."""

    whose: Literal["seat", "nobody", "everybody"]
    seat: str
    spreads: list[Spread]
    fortune: Fortune | None = None

    @property
    def subjects(self) -> list[Spread | Fortune]:
        return [*self.spreads, *([self.fortune] if self.fortune else [])]


@dataclass(frozen=True)
class Findings:
    """`tests` is how many were made in all."""

    accounts: list[Account]
    tests: int

    def chance(self, subject: Spread | Fortune) -> float:
        """Bonferroni's bound on the chance that any of the tests finds something so odd."""
        return min([1.0, *(self.tests * chance for chance in subject.chances)])

    def verdict_on(self, subject: Spread | Fortune) -> Verdict:
        """A few rolls can be damning, but they cannot clear a die."""
        if (chance := self.chance(subject)) < UNUSUAL:
            return "suspect" if chance < SUSPECT else "unusual"
        enough = subject.fit if isinstance(subject, Spread) else subject.chances
        return "fair" if enough else "few"

    @property
    def verdict(self) -> Verdict:
        """The gravest of all. Ordinary luck in battle does not by itself clear the dice."""
        found = (
            verdict
            for account in self.accounts
            for each in account.subjects
            if (verdict := self.verdict_on(each)) != "fair" or isinstance(each, Spread)
        )
        return max(found, key=get_args(Verdict).index, default="few")


def findings_of(ledger: Ledger) -> Findings:
    accounts = list(_accounts(ledger))
    tests = sum(len(each.chances) for account in accounts for each in account.subjects)
    return Findings(accounts, tests)


def _accounts(ledger: Ledger) -> Iterator[Account]:
    """Dice that were rolled back still tell of their source, but such battles cost nothing."""
    rolls, battles = ledger.dice, ledger.battles[~ledger.battles["rolled_back"]]
    for seat in dict.fromkeys(seat for game in ledger.games for seat in game.seats):
        spreads = _spreads(rolls[rolls["seat"] == seat])
        yield Account("seat", seat, spreads, fortune_of(battles, seat))
    if unowned := _spreads(rolls[rolls["seat"] == NOBODY]):
        yield Account("nobody", NOBODY, unowned)
    if shared := _spreads(rolls[rolls.groupby("sides")["seat"].transform("nunique") > 1]):
        yield Account("everybody", NOBODY, shared)


def _spreads(rolls: pandas.DataFrame) -> list[Spread]:
    by_die = rolls.groupby("sides")
    return [spread_of(each["value"], int(each["sides"].iloc[0])) for _, each in by_die]
