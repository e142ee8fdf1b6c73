"""What a sound record still cannot show."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pbm.game.game import Game
from pbm.record.entries import Act, Step

_CLAIMS = {
    "bind": "the referee bound a key to {}. Pin it, if you know whose it is.",
    "draw": "the referee vouched that {} agreed to a draw.",
    "leave": "the referee says that the player of {} left.",
    "missed": "the referee says that {} missed the deadline.",
    "rekey": "the referee vouched that {} asked for a new key.",
    "replace": "the player or key of {} was replaced without the old key.",
    "resolve": "the referee ran the step without the sheet of {}.",
}


def on_trust(game: Game, steps: Sequence[Step], unopened: Sequence[str]) -> Iterator[str]:
    """`unopened` are the seats whose standing orders are still secret."""
    yield from _unsigned_sheets(game, steps)
    yield from (f"After report {act.step}, {claim}" for act in game.acts if (claim := _claim(act)))
    for step in steps:
        if step.ruling and step.ruling.kind == "rollback":
            yield f"In step {step.step}, the referee rolled the game back to step {step.ruling.to}."
        elif step.ruling and step.ruling.kind == "restore":
            yield f"In step {step.step}, the club was restored, and made a new chain of seeds."
    if stale := [b.step for a, b in pairwise(steps) if b.rolls and a.orders == b.orders]:
        yield f"Dice were rolled with no fresh signature from a player in step {_listed(stale)}."
    if unopened:
        yield (
            f"The standing orders of {' and '.join(unopened)} have not been opened, so the "
            "answers that they gave are taken as recorded."
        )


def _claim(act: Act) -> str:
    """What an act takes on the referee's word."""
    if not act.seat or (act.command and act.command.by == "player"):
        return ""
    return _CLAIMS[act.act].format(act.seat) if act.act in _CLAIMS else ""


def _unsigned_sheets(game: Game, steps: Sequence[Step]) -> Iterator[str]:
    for seat in game.seats:
        by = [
            (sheet.by, step.step) for step in steps for sheet in step.sheets if sheet.seat == seat
        ]
        if game.seats[seat].staff and all(author == "staff" for author, _ in by):
            yield f"The referee's staff wrote the sheets of {seat}."
        elif numbers := [number for author, number in by if author == "staff"]:
            yield f"The referee's staff wrote the sheet of {seat} in step {_listed(numbers)}."
        if numbers := [number for author, number in by if author == "vouched"]:
            yield f"The referee vouched for the sheet of {seat} in step {_listed(numbers)}."


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
