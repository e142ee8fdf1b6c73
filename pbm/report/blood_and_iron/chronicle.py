"""What a chronicle's templates are given: player turns, however many steps each took."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from pbm.board import Hex
from pbm.game.game import Game
from pbm.report import editions, windows
from pbm.report.blood_and_iron import report
from pbm.report.blood_and_iron.hindsight import rewound
from pbm.report.blood_and_iron.scenes import scene
from pbm.report.blood_and_iron.situation import events_of, situation
from pbm.report.chronicle import chapters
from pbm.report.chronicle.chapters import Chapter
from pbm.rules.blood_and_iron import victory
from pbm.rules.blood_and_iron.events import (
    Began,
    Declared,
    Ended,
    Engaged,
    Event,
    Mended,
    Moved,
    Shot,
)
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import LEADER, SIDES
from pbm.rules.blood_and_iron.sequence import STAGES

# These come before a side has done anything in its turn.
_PRELUDE = ("weather", "orders")


@dataclass
class _Stretch:
    """The events of one player turn. `later` are the rest of the step in which it ended."""

    turn: int
    side: str
    game: Game
    first: int = 0
    events: list[Event] = field(default_factory=list)
    later: Sequence[Event] = ()
    # Whether it got beyond its prelude.
    played: bool = False


def common_map(game: Game) -> dict[str, Any]:
    return editions.view(game, "map")


def view(games: Sequence[Game]) -> dict[str, object]:
    last, _ = situation(games[-1])
    return chapters.course([_chapter(each) for each in _stretches(games)]) | {
        "final": scene("final", windows.whole(last.pack.board), last, ()),
        "ending": next((e for e in events_of(games[-1]) if isinstance(e, Ended)), None),
    }


def _stretches(games: Sequence[Game]) -> list[_Stretch]:
    """A turn that had only begun when the record ends is left out."""
    found = [_Stretch(games[0].step.status.turn, "", games[0], played=True)]
    phase, battle = None, 0
    for game in games:
        for index, event in enumerate(events := events_of(game)):
            # A step begins by repeating the phase, and the battle, in which the last one stopped.
            if event == phase or (isinstance(event, Engaged) and event.number == battle):
                continue
            if isinstance(event, Began):
                phase, battle = event, 0
                _begin(found, event, game)
            elif isinstance(event, Engaged):
                battle = event.number
            stretch = found[-1]
            if not isinstance(event, Mended | Ended):
                stretch.events.append(event)
                stretch.game, stretch.later = game, events[index + 1 :]
            if phase and phase.phase not in _PRELUDE and not isinstance(event, Began | Ended):
                stretch.played = True
    *earlier, last = found
    return found if last.played else earlier


def _begin(found: list[_Stretch], began: Began, game: Game) -> None:
    """The weather belongs to the turn's first side, and the end of the turn to its last."""
    side, last = STAGES[f"{began.side} {began.phase}".strip()].turn_of, found[-1]
    if began.phase == "weather" or (side in SIDES and last.side not in (side, "weather")):
        found.append(last := _Stretch(began.turn, side or "weather", game))
    if side in SIDES:
        last.side = side
    if began.phase not in _PRELUDE and last.side and not last.first:
        last.first = game.step.step


def _chapter(stretch: _Stretch) -> Chapter:
    game, (then, _) = stretch.game, situation(stretch.game)
    if any(isinstance(each, Shot | Moved | Engaged) for each in stretch.later):
        then = rewound(then, stretch.later)
    fought = {each.number for each in stretch.events if isinstance(each, Engaged)}
    events = [e for e in stretch.events if not (isinstance(e, Declared) and e.number in fought)]
    step = msgspec.structs.replace(game.step, events=tuple(msgspec.to_builtins(events)))
    condensed = replace(game, report=replace(game.report, entry=step))
    board, score = then.pack.board, victory.score(then)
    whole = scene("whole", windows.whole(board), then, events)
    action = [*(each.hex for each in whole.piles), *_of_note(events)]
    window = chapters.front(board, action, len(fought))
    # How the points were earned is told once, at the end.
    facts = {"game": condensed, "score": score, "awards": []}
    return Chapter(
        stretch.turn,
        stretch.side,
        (min(stretch.first, step.step), step.step),
        report.view(condensed) | facts,
        whole,
        scene("front", window, then, events),
        score,
        _lost(then),
    )


def _lost(then: Field) -> dict[str, list[str]]:
    fallen = then.position.eliminated
    return {
        side: [
            each.id for each in then.pack.forces[side] if each.id in fallen and each.kind != LEADER
        ]
        for side in SIDES
    }


def _of_note(events: Sequence[Event]) -> Iterator[Hex]:
    """Each hex as often as it deserves a place on the page."""
    for event in events:
        if isinstance(event, Engaged):
            yield from event.hexes * 20
        elif isinstance(event, Shot):
            yield event.hex
        elif isinstance(event, Moved):
            yield from event.path[-1:]
