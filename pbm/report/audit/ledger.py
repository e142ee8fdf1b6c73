"""Every roll and battle of some games, as two tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas

from pbm.errors import Refusal
from pbm.game.game import game_of, steps_of
from pbm.record.entries import Act, Start, Step
from pbm.report.audit.battles import Battle, battles_in
from pbm.report.audit.copies import Copy
from pbm.report.audit.spread import MOST_SIDES, faces
from pbm.report.proof import rolls_in

NOBODY = ""
_ROLLS = ("record", "game", "step", "seat", "label", "purpose", "sides", "value", "rolled_back")
_EXPECTED = ("attacker_expected", "defender_expected")
_BATTLES = ("record", "game", *Battle._fields, *_EXPECTED, "rolled_back")
_DRAW = r"[^/]+/(?:take-\d+/)?\d+/[^/]+/draw-\d+-\d+(?:/die-\d+)?"
_LABEL = re.compile(r"(?:take-(\d{1,9})/)?(.*?)(?:/die-\d+)?", re.DOTALL)


class Audited(NamedTuple):
    name: str
    file: str
    spares: tuple[str, ...]
    seats: tuple[str, ...]
    last_step: int


@dataclass(frozen=True)
class Ledger:
    games: list[Audited]
    rolls: pandas.DataFrame
    battles: pandas.DataFrame

    @property
    def dice(self) -> pandas.DataFrame:
        """The rolls without the draws of cards, whose dice have another size each time."""
        return self.rolls[~self.rolls["label"].astype(str).str.fullmatch(_DRAW)]


def ledger_of(copies: Sequence[Copy]) -> Ledger:
    games: list[Audited] = []
    rolls: list[dict[str, Any]] = []
    battles: list[dict[str, Any]] = []
    for copy in copies:
        try:
            game, steps = game_of(copy.links), steps_of(copy.links)
            start = game.start
            origin, standing = {"record": copy.file, "game": start.game}, _standing(steps)
            rolled, fought = _rolls(start, steps, game.acts), _battles(start, steps)
            for rows, found in ((rolls, rolled), (battles, fought)):
                rows += (
                    origin | row | {"rolled_back": row["step"] not in standing} for row in found
                )
        except Refusal as refusal:
            raise Refusal(f"{copy.file}: {refusal}") from None
        games.append(Audited(start.game, copy.file, copy.spares, (*start.seats,), steps[-1].step))
    return Ledger(games, _frame(rolls, _ROLLS), _frame(battles, _BATTLES))


def _frame(rows: list[dict[str, Any]], columns: Sequence[str]) -> pandas.DataFrame:
    return pandas.DataFrame(rows, columns=list(columns)).astype({"rolled_back": bool})


def _standing(steps: Sequence[Step]) -> set[int]:
    """The steps that lead to the present position. A rollback can itself be rolled back."""
    standing, wanted = set(), steps[-1].step
    for step in reversed(steps):
        if step.step <= wanted:
            standing.add(step.step)
            if step.ruling and step.ruling.kind == "rollback":
                wanted = step.ruling.to
    return standing


def _rolls(start: Start, steps: Sequence[Step], acts: Sequence[Act]) -> Iterator[dict[str, Any]]:
    purposes = {
        (step.take, _parted(str(event.get("label")))[1]): str(event.get("purpose", ""))
        for step in steps
        for event in step.events
        if isinstance(event, dict) and event.get("event") == "rolled"
    }
    rolls: list[dict[str, Any]] = rolls_in(steps, acts)
    for roll in rolls:
        label, sides, value = roll["label"], roll["sides"], roll["value"]
        if not (2 <= sides <= MOST_SIDES and value in faces(sides)):
            raise Refusal(
                f"step {roll['step']} has a roll that no die can make: {label} shows {value} "
                f"on {sides} sides. Run pbm verify on it."
            )
        take, stem = _parted(label.removeprefix(f"{start.game}/"))
        # A number that comes first is the turn, even if a seat has it for a name.
        parts = re.sub(r"^\d+/", "", stem).split("/")
        seat = next((part for part in parts if part in start.seats), NOBODY)
        yield roll | {"seat": seat, "purpose": purposes.get((take, stem), "")}


def _parted(label: str) -> tuple[int, str]:
    """How many rollbacks came before a roll, and the stem that its dice share."""
    found = _LABEL.fullmatch(label)
    assert found, "every part of the pattern is optional"
    return int(found[1] or 1) - 1, found[2]


def _battles(start: Start, steps: Sequence[Step]) -> Iterator[dict[str, Any]]:
    for battle in battles_in(start, steps):
        yield battle._asdict() | dict(zip(_EXPECTED, battle.expected(), strict=True))
