"""What a player needs in order to repeat a step's rolls without pbm."""

import shlex
from dataclasses import dataclass

from pbm.dice import rolls, seeds
from pbm.record.entries import Step


@dataclass(frozen=True)
class Proof:
    """`earlier` is the seed's hash. `command` prints `digest`, which gives the first roll.

    `folded` does the same in short lines, for paper, where a long line would be broken.
    """

    earlier: str
    command: str = ""
    digest: str = ""
    folded: tuple[str, ...] = ()


def proof(step: Step) -> Proof | None:
    """A step that took no seed has nothing to prove."""
    if not step.seed:
        return None
    if not step.rolls:
        return Proof(seeds.sha256(step.seed))
    parts = step.seed, step.orders, step.rolls[0].label
    folded = (
        "printf '%s %s %s' \\",
        f"{step.seed} \\",
        f"{step.orders} \\",
        f"{shlex.quote(step.rolls[0].label)} | sha256sum",
    )
    digest = seeds.sha256(" ".join(parts))
    return Proof(seeds.sha256(step.seed), rolls.command(*parts), digest, folded)
