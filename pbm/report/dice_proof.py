"""What a player needs in order to repeat a step's rolls without pbm."""

import shlex
from dataclasses import dataclass, replace

from pbm.dice import rolls, seeds
from pbm.game.game import Game
from pbm.game.luck import day_in_figures
from pbm.game.seals import can_exist_from
from pbm.record.entries import Die, Seal
from pbm.timing.zones import moment_in_words


@dataclass(frozen=True)
class Proof:
    """`earlier` is the seed's hash. `command` prints `digest`, which gives `first`, a hashed roll.

    `folded` does the same in short lines, for paper, where a long line would be broken. `seal` is
    the one that the step kept to, and `figures` the text whose hash is a day's seed.
    """

    earlier: str
    seal: Seal | None
    figures: str
    # When the seal's number could first exist.
    drawn: str
    first: Die | None = None
    command: str = ""
    digest: str = ""
    folded: tuple[str, ...] = ()


def proof(game: Game) -> Proof | None:
    """A step that took no seed and no figure has nothing to prove."""
    step = game.step
    if not (step.seed or step.quotes):
        return None
    seal = next((a.seal for a in reversed(game.acts) if a.seal and a.step == step.step - 1), None)
    volumes = {each.stock: each.volume for each in step.quotes}
    figures = day_in_figures(seal.day, volumes) if seal and seal.day and step.seed else ""
    drawn = moment_in_words(can_exist_from(seal), "UTC") if seal else ""
    plain = Proof(seeds.sha256(step.seed), seal, figures, drawn)
    if not (first := next((die for die in step.rolls if not die.stock), None)):
        return plain
    parts = step.seed, step.orders, first.label
    folded = (
        "printf '%s %s %s' \\",
        f"{step.seed} \\",
        f"{step.orders} \\",
        f"{shlex.quote(first.label)} | sha256sum",
    )
    digest = seeds.sha256(" ".join(parts))
    return replace(plain, first=first, command=rolls.command(*parts), digest=digest, folded=folded)
