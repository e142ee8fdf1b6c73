"""What a chronicle's templates are given: player turns, however many steps each took."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pbm.game.game import Game
from pbm.report import editions, windows
from pbm.report.chronicle import chapters
from pbm.report.chronicle.chapters import Chapter
from pbm.report.classic import report, story
from pbm.report.classic.hindsight import rewound
from pbm.report.classic.scenes import scene
from pbm.report.classic.situation import events_of, situation
from pbm.rules.classic import victory
from pbm.rules.classic.events import Began, Declared, Eliminated, Ended, Engaged, Event, Mended


@dataclass
class _Stretch:
    """The events of one player turn. `later` are the rest of the step in which it ended."""

    turn: int
    side: str
    game: Game
    events: list[Event] = field(default_factory=list)
    later: Sequence[Event] = ()
    # The first report in which its side did anything.
    first: int | None = None


def common_map(game: Game) -> dict[str, Any]:
    return editions.view(game, "map")


def view(games: Sequence[Game]) -> dict[str, object]:
    last, _ = situation(games[-1])
    return chapters.course(list(_chapters(_stretches(games)))) | {
        "final": scene("final", windows.whole(last.pack.board), last),
        "ending": next((e for e in events_of(games[-1]) if isinstance(e, Ended)), None),
    }


def _stretches(games: Sequence[Game]) -> list[_Stretch]:
    """A turn that had only begun when the record ends is left out."""
    found, phase = [_Stretch(games[0].step.status.turn, "", games[0], first=0)], None
    for game in games:
        for index, event in enumerate(events := events_of(game)):
            # A step begins by repeating the phase in which the last one stopped.
            if event == phase or isinstance(event, Mended | Ended):
                continue
            if isinstance(event, Began):
                _begin(found, phase := event, game)
            stretch = found[-1]
            stretch.events.append(event)
            stretch.game, stretch.later = game, events[index + 1 :]
    return [each for each in found if each.first is not None]


def _begin(found: list[_Stretch], began: Began, game: Game) -> None:
    """The end of the turn belongs to its last side."""
    playing = began.side and began.phase not in story.BEFORE_PLAY
    if playing and (began.turn, began.side) != (found[-1].turn, found[-1].side):
        found.append(_Stretch(began.turn, began.side, game))
    if began.phase == "combat" and found[-1].first is None:
        found[-1].first = game.step.step


def _chapters(stretches: Sequence[_Stretch]) -> Iterator[Chapter]:
    pack = situation(stretches[0].game)[0].pack
    lost: dict[str, list[str]] = {side: [] for side in pack.sides}
    for stretch in stretches:
        for event in stretch.events:
            if isinstance(event, Eliminated) and story.is_a_loss(pack, event):
                lost[pack.pieces[event.unit].side].append(event.unit)
        yield _chapter(stretch, {side: tuple(units) for side, units in lost.items()})


def _chapter(stretch: _Stretch, lost: dict[str, tuple[str, ...]]) -> Chapter:
    game, every = stretch.game, stretch.events
    then = rewound(situation(game)[0], stretch.later)
    settled = max((index for index, e in enumerate(every) if isinstance(e, Engaged)), default=0)
    events = [e for index, e in enumerate(every) if index > settled or not isinstance(e, Declared)]
    board, battles = then.pack.board, story.battles(story.accounts(events))
    action = [*then.stacks, *(hex_ for each in battles for hex_ in each.hexes * 20)]
    return Chapter(
        stretch.turn,
        stretch.side,
        (stretch.first or 0, game.step.step),
        # How the points were earned is told once, at the end.
        report.account_of(then, events) | {"game": game, "awards": []},
        scene("whole", windows.whole(board), then, events, battles),
        scene("front", chapters.front(board, action, len(battles)), then, events, battles),
        victory.score(then),
        lost,
    )
