"""Games in memory in which sealed envelopes answer the rules too, as standing orders do."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pbm.dice import rolls
from pbm.game.play import Counsel, Dice, counsel_from, open_game, play_step
from pbm.game.sitting import Sitting
from pbm.game.table_top import Mailing, Player, numbered
from pbm.record.entries import Die
from pbm.rules.classic.mechanisms import objectives
from pbm.rules.classic.rule_set import Classic
from pbm.rules.protocol import Decision, Rules

Standing = Mapping[str, Sequence[str]]


def dice_of(seed: str) -> Dice:
    return lambda label, sides: Die(label, sides, rolls.roll(seed, "", label, sides))


def counsel_for(rules: Rules, seed: str, standing: Standing) -> Counsel:
    """Standing orders, and for each objective an envelope that was filled by lot."""
    books = {seat: rules.read_standing(seat, [numbered(standing[seat])]) for seat in standing}

    def counsel(decision: Decision, number: int) -> list[str] | None:
        if (name := decision.opens()) and isinstance(rules, Classic):
            texts = objectives.envelopes(rules.pack, decision.seat)[name]
            return [f"{name}: {Random(f'{seed}/{decision.seat}/{name}').choice(texts)}"]
        return counsel_from(books)(decision, number)

    return counsel


def counselled(
    rules: Rules, players: Mapping[str, Player], seed: str, counsel: Counsel
) -> Iterator[Mailing]:
    outcome = open_game(rules)
    while outcome.waiting_for:
        seat, before = outcome.waiting_for[0], outcome.saved
        lines = numbered(players[seat](Sitting(rules, before), seat))
        outcome = play_step(rules, before, {seat: lines}, counsel, dice_of(seed))
        yield Mailing(seat, lines, before, outcome)
