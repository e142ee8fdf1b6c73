"""What the map's templates are given: the ground, and the scenes that are shown on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pbm.board import Board, Hex
from pbm.game.game import Game
from pbm.report import survey, windows
from pbm.report.blood_and_iron import story
from pbm.report.blood_and_iron.hindsight import rewound
from pbm.report.blood_and_iron.scenes import Scene, scene
from pbm.report.blood_and_iron.situation import events_of, situation
from pbm.report.environment import edition
from pbm.rules.blood_and_iron.events import Declared, Engaged, Event, Fought, Shot
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack


def view(game: Game) -> dict[str, object]:
    field, decision = situation(game)
    pack, events, step = field.pack, events_of(game), game.step.step
    setting_up = decision.seat if decision and decision.kind == "set-up" else ""

    def now(name: str, window: windows.Window) -> Scene:
        return scene(name, window, field, events, setting_up)

    action = [hex_ for event in events for hex_ in _of_note(event)]
    return {
        **_ground(pack, edition("map/")),
        **survey.scenes(pack.board, step, now, action),
        "title": pack.files.pack.title,
        "close_ups": _close_ups(field, events, step),
    }


def board_in_play(pack: Pack) -> Board:
    """Without its fieldworks, in a scenario that has none."""
    if pack.scenario.fieldworks:
        return pack.board
    sides = {way: words - {"fieldwork"} for way, words in pack.board.hexsides.items()}
    return replace(pack.board, hexsides={way: words for way, words in sides.items() if words})


@lru_cache(maxsize=8)
def _ground(pack: Pack, _edition: str) -> dict[str, object]:
    """Clubs with templates of their own draw the same pack differently."""
    return survey.ground(board_in_play(pack), pack.files.map)


def _close_ups(field: Field, events: Sequence[Event], step: int) -> dict[int, Scene]:
    """Each battle by its number, as it stood at its dice, or else as this step took it up."""
    battles: list[tuple[Declared | Engaged, Sequence[Event]]] = [
        *((each, ()) for each in events if isinstance(each, Declared)),
        *((each.engaged, each.events) for phase in story.phases(events) for each in phase.battles),
    ]
    found = {}
    for opening, course in battles:
        moment = next((each for each in course if isinstance(each, Fought)), opening)
        then = rewound(field, events[events.index(moment) :])
        hexes = opening.odds.hexes if isinstance(opening, Declared) else opening.hexes
        window = windows.around(field.pack.board, hexes, columns=2, rows=1.5)
        name = f"battle-{step}-{opening.number}"
        # Crosses and the battle's number would hide counters, and the text beside it has both.
        drawn = scene(name, window, then, [opening, *course])
        unnumbered = [each._replace(label=None) for each in drawn.clashes]
        found[opening.number] = replace(drawn, graves=[], clashes=unnumbered)
    return found


def _of_note(event: Event) -> Sequence[Hex]:
    """The hexes to which an event draws the eye, repeated by how much it matters."""
    if isinstance(event, Shot):
        return event.origin, event.hex
    if isinstance(event, Declared):
        return event.odds.hexes * 12
    return event.hexes * 12 if isinstance(event, Engaged) else ()
