"""What a sound record still cannot show."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pbm.game.envelopes import never_opened
from pbm.game.game import Game
from pbm.record.entries import Act, Envelope, Step
from pbm.rules.protocol import REFEREE

_CLAIMS = {
    "agree": "the referee vouched that {} agreed to a result or a take-back.",
    "envelopes": "the referee vouched for an envelope of {}.",
    "bind": "the referee bound a key to {}. Pin it, if you know whose it is.",
    "draw": "the referee vouched that {} agreed to a draw.",
    "leave": "the referee says that the player of {} left.",
    "missed": "the referee says that {} missed the deadline.",
    "rekey": "the referee vouched that {} asked for a new key.",
    "replace": "the player or key of {} was replaced without the old key.",
    "resolve": "the referee ran the step without the sheet of {}.",
}
_REPLACED = {
    "late": "the referee says that its notice could not be sent in time",
    "closed": "the referee says that none of the stocks traded on its day",
}


def on_trust(game: Game, steps: Sequence[Step], unopened: Sequence[str]) -> Iterator[str]:
    """`unopened` are the seats whose standing orders are still secret."""
    yield from _unsigned_sheets(game, steps)
    yield from (f"After report {act.step}, {claim}" for act in game.acts if (claim := _claim(act)))
    yield from filter(None, map(_ruling, steps))
    stale = [b.step for a, b in pairwise(steps) if b.rolls and a.orders == b.orders]
    if stale and game.start.dice == "seeds":
        yield f"Dice were rolled with no fresh signature from a player in step {_listed(stale)}."
    yield from _seals(game, steps)
    yield from (_unopened(game, each) for each in never_opened(game, steps))
    dealt = any(each.seat == REFEREE for step in steps for each in step.consulted)
    if dealt and not any(step.salt for step in steps):
        yield "The referee's salt is still secret, so face-down cards are taken as recorded."
    if unopened:
        yield (
            f"The standing orders of {' and '.join(unopened)} have not been opened, so the "
            "answers that they gave are taken as recorded."
        )


def _unopened(game: Game, envelope: Envelope) -> str:
    status, which = game.step.status, f"{envelope.name} of {envelope.seat}"
    state = "was never opened" if status.over else "has not been opened"
    late = f", though it was due on turn {envelope.turn}" * (0 < envelope.turn <= status.turn)
    return f"The envelope {which}, sealed at report {envelope.step}, {state}{late}."


def _ruling(step: Step) -> str:
    if not (ruling := step.ruling) or ruling.agreed:
        return ""
    return {
        "rollback": f"In step {step.step}, the referee rolled the game back to step {ruling.to}.",
        "restore": f"In step {step.step}, the club was restored"
        + (", and made a new chain of seeds." if step.chain else "."),
        "result": f"In step {step.step}, the referee ruled on the result.",
    }.get(ruling.kind, "")


def _seals(game: Game, steps: Sequence[Step]) -> Iterator[str]:
    ruled = {step.step - 1 for step in steps if step.ruling}
    for act in (each for each in game.acts if each.seal):
        if act.detail:
            yield f"After report {act.step}, a seal was replaced: {_REPLACED.get(act.detail, '?')}."
        elif act.step in ruled:
            yield f"After report {act.step}, a step was sealed and then never played."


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
