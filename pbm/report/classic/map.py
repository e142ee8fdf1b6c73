"""What the map's templates are given: the ground, and the scenes that are shown on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pbm.game.game import Game
from pbm.report import survey, windows
from pbm.report.classic import story
from pbm.report.classic.hindsight import rewound
from pbm.report.classic.scenes import Scene, scene
from pbm.report.classic.situation import events_of, situation
from pbm.report.environment import edition
from pbm.rules.classic.events import Event
from pbm.rules.classic.field import Field
from pbm.rules.classic.pack import Pack


def view(game: Game) -> dict[str, object]:
    field, decision = situation(game)
    pack, events, step = field.pack, events_of(game), game.step.step
    battles = story.battles(story.accounts(events, decision))
    setting_up = decision.seat if decision and decision.kind == "set-up" else ""

    def now(name: str, window: windows.Window) -> Scene:
        return scene(name, window, field, events, battles, setting_up)

    return {
        **_ground(pack, edition("map/")),
        **survey.scenes(pack.board, step, now, [hex_ for each in battles for hex_ in each.hexes]),
        "title": pack.files.pack.title,
        "close_ups": {each.name: _close_up(field, events, each, step) for each in battles},
    }


@lru_cache(maxsize=8)
def _ground(pack: Pack, _edition: str) -> dict[str, object]:
    """Clubs with templates of their own draw the same pack differently."""
    return survey.ground(pack.board, pack.files.map, pack=pack)


def _close_up(field: Field, events: Sequence[Event], battle: story.Battle, step: int) -> Scene:
    """A battle as it stood when its odds were worked out, or else as this step took it up."""
    then = rewound(field, events[battle.moment :])
    window = windows.around(field.pack.board, battle.hexes, columns=2, rows=1.5)
    course = [*battle.withdrawals, *battle.aftermath]
    drawn = scene(f"battle-{step}-{battle.name}", window, then, course, [battle])
    # Crosses and the battle's number would hide counters, and the text beside it has both.
    unnumbered = [each._replace(label=None) for each in drawn.clashes]
    return replace(drawn, graves=[], clashes=unnumbered)
