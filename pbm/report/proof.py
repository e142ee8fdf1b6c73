"""What `verify` and `dice` print."""

from collections.abc import Sequence
from itertools import groupby

from pbm.dice.rolls import command
from pbm.game.game import steps_of
from pbm.game.verify import Proof
from pbm.record.entries import Act, Step
from pbm.report.letters import letter
from pbm.signing.signatures import fingerprint

_MOST_TALLIED = 12


def verdict(proof: Proof, confirmed: Sequence[str] = ()) -> str:
    steps = steps_of(proof.links)
    entries: list[Step | Act] = [*steps, *proof.game.acts]
    return letter(
        "verified",
        game=proof.game,
        sheets=sum(sheet.by == "player" for step in steps for sheet in step.sheets),
        dice=sum(len(step.rolls) for step in steps),
        opened=sum(len(each.openings) for each in entries),
        keys={name: fingerprint(key) for name, key in proof.keys.items()},
        pinned=proof.pinned,
        confirmed=confirmed,
        trusted=proof.trusted,
    )


def rolls_in(steps: Sequence[Step], acts: Sequence[Act] = ()) -> list[dict[str, object]]:
    """A secret roll is among them once it is opened, under the step in which it was made."""
    entries: list[Step | Act] = [*steps, *acts]
    secret = {each.envelope: each.rolls for entry in entries for each in entry.openings}
    groups = [(step.step, step.seed, step.orders, step.rolls) for step in steps]
    groups += [(each.step + 1, each.seed, each.orders, dice) for each, dice in secret.items()]
    return [
        {
            "step": step,
            "label": die.label,
            "sides": die.sides,
            "value": die.value,
            "seed": "" if die.stock else seed,
            "orders": orders,
            **({"stock": die.stock} if die.stock else {}),
        }
        for step, seed, orders, dice in sorted(groups, key=lambda group: group[0])
        for die in dice
    ]


def dice_list(steps: Sequence[Step], acts: Sequence[Act]) -> str:
    """Every roll, and then how often each face has come up."""
    import pandas

    rolls = rolls_in(steps, acts)
    frame = pandas.DataFrame(rolls, columns=["sides", "value"]).query(f"sides <= {_MOST_TALLIED}")
    tally = pandas.crosstab(
        frame["sides"].map("d{}".format), frame["value"], rownames=[""], colnames=["face"]
    )
    by_number = {step.step: step for step in steps}
    return letter(
        "dice",
        steps=[
            (by_number[n], list(own))
            for n, own in groupby(rolls, lambda die: int(str(die["step"])))
        ],
        last=next((each for each in reversed(rolls) if each["seed"]), None),
        command=command,
        tally=tally.to_string() if len(frame) else "",
    )
