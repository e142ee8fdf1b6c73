"""What `verify` and `dice` print."""

from collections.abc import Sequence

from pbm.dice.rolls import command
from pbm.game.game import steps_of
from pbm.game.verify import Proof
from pbm.record.entries import Step
from pbm.report.letters import letter
from pbm.signing.signatures import fingerprint


def verdict(proof: Proof, confirmed: Sequence[str] = ()) -> str:
    steps = steps_of(proof.links)
    return letter(
        "verified",
        game=proof.game,
        sheets=sum(sheet.by == "player" for step in steps for sheet in step.sheets),
        dice=sum(len(step.rolls) for step in steps),
        keys={name: fingerprint(key) for name, key in proof.keys.items()},
        pinned=proof.pinned,
        confirmed=confirmed,
        trusted=proof.trusted,
    )


def rolls_in(steps: Sequence[Step]) -> list[dict[str, object]]:
    return [
        {
            "step": step.step,
            "label": die.label,
            "sides": die.sides,
            "value": die.value,
            "seed": step.seed,
            "orders": step.orders,
        }
        for step in steps
        for die in step.rolls
    ]


def dice_list(steps: Sequence[Step]) -> str:
    """Every roll, and then how often each face has come up."""
    import pandas

    rolls = pandas.DataFrame(rolls_in(steps), columns=["sides", "value"])
    tally = pandas.crosstab(
        rolls["sides"].map("d{}".format), rolls["value"], rownames=[""], colnames=["face"]
    )
    rolled = [step for step in steps if step.rolls]
    return letter("dice", steps=rolled, command=command, tally=tally.to_string() if rolled else "")
