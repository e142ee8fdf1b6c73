"""A game played straight through in memory, with no keys, club or record.

The tests and the benchmarks use it to play many games quickly. It runs the same checks and the
same steps as the referee does.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pbm.dice import rolls
from pbm.game.play import Outcome, counsel_from, open_game, play_step
from pbm.game.rehearsal import rehearse
from pbm.game.sitting import Sitting
from pbm.record.entries import Die, Saved
from pbm.rules.protocol import Rules
from pbm.sheets import general
from pbm.sheets.faults import BadSheet, Line

# From the game as it stands and a seat, the lines of that seat's sheet.
Player = Callable[[Sitting, str], Sequence[str]]


@dataclass(frozen=True)
class Mailing:
    seat: str
    lines: list[Line]
    before: Saved
    outcome: Outcome


def numbered(texts: Sequence[str]) -> list[Line]:
    return [Line(number, text) for number, text in enumerate(texts, 1)]


def play_through(
    rules: Rules,
    players: Mapping[str, Player],
    seed: str,
    standing: Mapping[str, Sequence[str]] | None = None,
    checked_in: str = "",
) -> Iterator[Mailing]:
    """Each die depends on `seed` and its label alone, so two paces can be given the same dice.

    With `checked_in`, the name of the rule set, every sheet is checked first and BadSheet raised.
    """
    books = {
        seat: rules.read_standing(seat, [general.for_the_rules(numbered(texts))])
        for seat, texts in (standing or {}).items()
    }

    def dice(label: str, sides: int) -> Die:
        return Die(label, sides, rolls.roll(seed, "", label, sides))

    outcome = open_game(rules)
    while outcome.waiting_for:
        seat, before = outcome.waiting_for[0], outcome.saved
        lines = numbered(players[seat](Sitting(rules, before), seat))
        if checked_in and (
            errors := rehearse(rules, before, seat, general.for_the_rules(lines)).errors
        ):
            raise BadSheet(errors, checked_in)
        outcome = play_step(rules, before, {seat: lines}, counsel_from(books), dice)
        yield Mailing(seat, lines, before, outcome)
