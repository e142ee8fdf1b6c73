"""A game on a battlefield, told as one chapter for each player turn."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pbm.board import Board, Hex
from pbm.report import windows
from pbm.report.chronicle.charts import chart

# A turn of few battles leaves room on its page for a deeper map.
_COLUMNS, _ROWS, _QUIET_ROWS, _FEW = 23, 17, 20, 2


@dataclass(frozen=True)
class Chapter:
    """The set-up has no `side`. `report` is what a report of just these events would be given.

    `whole` and `front` are scenes. `lost` has each side's units that have fallen so far, each as
    often as it has.
    """

    turn: int
    side: str
    reports: tuple[int, int]
    report: dict[str, Any]
    whole: Any
    front: Any
    score: dict[str, int]
    lost: Mapping[str, Sequence[str]]


class Tally(NamedTuple):
    """How things stood after a turn, or after the set-up, which is turn 0, and who fell in it."""

    turn: int
    score: dict[str, int]
    losses: dict[str, int]
    fallen: dict[str, list[str]]


def front(board: Board, action: Sequence[Hex], battles: int) -> windows.Window:
    rows = _ROWS if battles > _FEW else _QUIET_ROWS
    return windows.busiest(board, action, _COLUMNS, rows) if action else windows.whole(board)


def course(chapters: Sequence[Chapter]) -> dict[str, object]:
    """What a chronicle's template is given of all its chapters together."""
    tallies: list[Tally] = []
    earlier: Mapping[str, Sequence[str]] = {}
    for turn, last in {each.turn if each.side else 0: each for each in chapters}.items():
        new = {s: Counter(units) - Counter(earlier.get(s, ())) for s, units in last.lost.items()}
        losses = {side: len(units) for side, units in last.lost.items()}
        tallies.append(Tally(turn, last.score, losses, {side: [*new[side]] for side in new}))
        earlier = last.lost
    turns = [str(each.turn or "") for each in tallies]
    return {
        "chapters": chapters,
        "thickest": max(reversed(chapters), key=lambda each: len(each.front.clashes)),
        "tallies": tallies,
        "charts": {
            "score": chart(turns, [each.score for each in tallies]),
            "losses": chart(turns, [each.losses for each in tallies]),
        },
        "fell": {u: each.turn for each in tallies for units in each.fallen.values() for u in units},
    }
