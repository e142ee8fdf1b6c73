"""What a player needs in order to repeat a step's rolls without pbm."""

from dataclasses import dataclass

from pbm.dice import rolls, seeds
from pbm.record.entries import Step


@dataclass(frozen=True)
class Proof:
    """`earlier` is the seed's hash. `command` prints `digest`, which gives the first roll."""

    earlier: str
    command: str = ""
    digest: str = ""


def proof(step: Step) -> Proof | None:
    """A step that took no seed has nothing to prove."""
    if not step.seed:
        return None
    if not step.rolls:
        return Proof(seeds.sha256(step.seed))
    parts = step.seed, step.orders, step.rolls[0].label
    return Proof(seeds.sha256(step.seed), rolls.command(*parts), seeds.sha256(" ".join(parts)))
