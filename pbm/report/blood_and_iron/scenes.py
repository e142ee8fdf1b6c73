"""What one window on the map shows: counters, names, and marks for what happened."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from pbm.board import Board, Hex
from pbm.report import lettering, marks, overlay
from pbm.report.blood_and_iron import roster
from pbm.report.curves import Spot
from pbm.report.features import Mark
from pbm.report.happenings import kind
from pbm.report.marks import Clash, Prize
from pbm.report.pinboard import Pinboard
from pbm.report.terrain import centre
from pbm.report.windows import Window
from pbm.rules.blood_and_iron import setup
from pbm.rules.blood_and_iron.events import (
    Advanced,
    Declared,
    Eliminated,
    Engaged,
    Event,
    Moved,
    Retreated,
    Shot,
    Strayed,
)
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import LEADER, PRUSSIA, Piece


@dataclass(frozen=True)
class Pile:
    """The counters in one hex. Those that are `proposed` are a default set-up, not yet chosen."""

    hex: Hex
    at: Spot
    leaders: list[roster.Unit]
    units: list[roster.Unit]
    proposed: bool

    @property
    def side(self) -> str:
        return (*self.units, *self.leaders)[0].piece.side


class Volley(NamedTuple):
    """The shots from one hex at another, by their numbers in the report.

    They have no `label` if only their line of fire crosses the window.
    """

    start: Spot
    end: Spot
    label: Spot | None
    numbers: list[int]
    harmed: bool


@dataclass(frozen=True)
class Scene:
    """`name` is that of its picture, and is unique in the game.

    `numbers` are those of the empty hexes. The whole map has none here, as its ground has them all.
    """

    name: str
    window: Window
    piles: list[Pile]
    graves: list[Spot]
    clashes: list[Clash]
    prizes: list[Prize]
    marches: list[tuple[str, overlay.Arrow]]
    volleys: list[Volley]
    steps: list[tuple[str, Mark]]
    names: list[lettering.Name]
    numbers: list[tuple[Hex, float, float]]


def scene(
    name: str, window: Window, field: Field, events: Sequence[Event], setting_up: str = ""
) -> Scene:
    """Labels are pinned in the order of the fields, so the earlier get the better places."""
    pack, board, shown = field.pack, field.pack.board, window.hexes
    piles = _piles(field, setting_up, shown)
    pins = Pinboard(window.box, (each.at for each in piles if each.units))
    for x, y in (each.at for each in piles if not each.units):
        # Leaders alone fill only the top of their hex.
        pins.take((x, y - 15), 43, 20)
    return Scene(
        name,
        window,
        piles,
        _graves(board, events, shown, pins),
        list(_clashes(field, events, shown, pins)),
        list(_prizes(pack, shown, pins)),
        list(_marches(field, events, shown)),
        list(_volleys(board, events, shown, pins)),
        [
            (kind(each), overlay.crossing(board, each.origin, each.to))
            for each in events
            if isinstance(each, Retreated | Advanced) and shown & {each.origin, each.to}
        ],
        lettering.names(board, pack.files.map, shown, pins),
        lettering.numbers(board, shown - {each.hex for each in piles}) if window.outline else [],
    )


def _prizes(pack: Pack, shown: Set[Hex], pins: Pinboard) -> Iterator[Prize]:
    """A bridge has no points (17.2)."""
    victory = pack.scenario.victory
    wanted = [(hex_, prize.side, prize.points) for hex_, prize in victory.hexes.items()]
    for hex_, side, points in wanted + [(each, PRUSSIA, 0) for each in sorted(pack.bridges)]:
        if hex_ in shown:
            yield marks.prize(pack.board, hex_, side, points, pins)


def _piles(field: Field, setting_up: str, shown: Set[Hex]) -> list[Pile]:
    at, posts = field.position.at, setup.posts(field.pack, setting_up) if setting_up else {}
    held: dict[Hex, list[Piece]] = {}
    for piece in field.on_map(field.pack.pieces.values()):
        held.setdefault(at[piece.id], []).append(piece)
    taken = set(held)
    for piece, post in posts.items():
        if post.default not in taken:
            held.setdefault(post.default, []).append(piece)
    return [
        Pile(
            hex_,
            centre(field.pack.board, hex_),
            [roster.unit(field, each) for each in pieces if each.kind == LEADER],
            [roster.unit(field, each) for each in pieces if each.kind != LEADER],
            hex_ not in taken,
        )
        for hex_, pieces in sorted(held.items())
        if hex_ in shown
    ]


def _marches(
    field: Field, events: Sequence[Event], shown: Set[Hex]
) -> Iterator[tuple[str, overlay.Arrow]]:
    """Each move under its unit's side, and as `planned` those still to be made under rule 16.5."""
    pack, at = field.pack, field.position.at
    for event in events:
        if isinstance(event, Moved) and not event.by_rail:
            way = [event.origin, *event.path] if event.origin else event.path
            if not shown.isdisjoint(way):
                yield pack.pieces[event.unit].side, overlay.arrow(pack.board, way, not event.origin)
        elif isinstance(event, Strayed) and field.position.errant:
            for unit, path in event.paths.items():
                yield "planned", overlay.arrow(pack.board, [at[unit], *path])


def _volleys(
    board: Board, events: Sequence[Event], shown: Set[Hex], pins: Pinboard
) -> Iterator[Volley]:
    lines: dict[tuple[Hex, Hex], dict[int, Shot]] = {}
    for number, shot in enumerate((each for each in events if isinstance(each, Shot)), 1):
        lines.setdefault((shot.origin, shot.hex), {})[number] = shot
    for (origin, target), shots in lines.items():
        spots = overlay.line(board, origin, target)
        # The label goes on the line, clear of the gun, or else beside one of its ends.
        places = [*spots[9:-2:2], *overlay.rim(board, origin), *overlay.rim(board, target)]
        width = 5 + 5 * len(f"S{','.join(map(str, shots))}")
        label = pins.pin(places, width, 11) if shown & {origin, target} else None
        harmed = any(each.outcome in ("disrupted", "eliminated") for each in shots.values())
        yield Volley(spots[0], spots[-1], label, list(shots), harmed)


def _graves(board: Board, events: Sequence[Event], shown: Set[Hex], pins: Pinboard) -> list[Spot]:
    hexes = {
        each.hex
        for each in events
        if isinstance(each, Eliminated) or (isinstance(each, Shot) and each.outcome == "eliminated")
    }
    return marks.graves(board, hexes & shown, pins)


def _clashes(
    field: Field, events: Sequence[Event], shown: Set[Hex], pins: Pinboard
) -> Iterator[Clash]:
    board = field.pack.board
    for index, event in enumerate(events):
        if isinstance(event, Declared):
            hexes, origins = event.odds.hexes, {each.hex for each in event.odds.attackers}
        elif isinstance(event, Engaged):
            hexes = event.hexes
            origins = {_stood_in(field, unit, events[index:]) for unit in event.attackers}
        else:
            continue
        if not shown.isdisjoint(hexes):
            yield marks.clash(board, event.number, hexes, origins, pins)


def _stood_in(field: Field, unit: str, later: Sequence[Event]) -> Hex:
    """Where a unit was before some events, of which the first to move it knows."""
    for event in later:
        if isinstance(event, Retreated | Advanced | Moved) and event.unit == unit:
            return event.origin
        if isinstance(event, Eliminated) and event.unit == unit:
            return event.hex
    return field.position.at.get(unit, "")
