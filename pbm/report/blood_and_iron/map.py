"""What the map's template is given: counters, and marks for what happened in the step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pbm.board import Board, Hex
from pbm.game.game import Game
from pbm.report import overlay
from pbm.report.blood_and_iron import roster
from pbm.report.blood_and_iron.situation import events_of, kind, situation
from pbm.report.curves import Spot
from pbm.report.features import Mark
from pbm.report.terrain import Box, centre, legend_height, legend_svg, terrain_svg, view_box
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

    at: Spot
    leaders: list[roster.Unit]
    units: list[roster.Unit]
    proposed: bool


class Prize(NamedTuple):
    """A victory hex, and the side that wants it. A bridge has no points (17.2)."""

    at: Spot
    label: Spot
    side: str
    points: int


class Volley(NamedTuple):
    """The shots from one hex at another, by their numbers in the report."""

    start: Spot
    end: Spot
    label: Spot
    numbers: list[int]
    harmed: bool


class Clash(NamedTuple):
    number: int
    label: Spot
    hexes: list[Spot]
    thrusts: list[Mark]
    close_up: Box


def view(game: Game) -> dict[str, object]:
    field, decision = situation(game)
    pack, events = field.pack, events_of(game)
    board = pack.board
    setting_up = decision.seat if decision and decision.kind == "set-up" else ""
    action = [hex_ for event in events for hex_ in _scene(event)]
    piles = _piles(field, setting_up)
    pins = overlay.Pinboard(each.at for each in piles)
    return {
        **_ground(pack),
        "title": pack.files.pack.title,
        "piles": piles,
        "graves": _graves(board, events, pins),
        "clashes": {each.number: each for each in _clashes(field, events, pins)},
        "prizes": list(_prizes(pack, pins)),
        "marches": list(_marches(field, events)),
        "volleys": list(_volleys(board, events, pins)),
        "steps": [
            (kind(each), overlay.crossing(board, each.origin, each.to))
            for each in events
            if isinstance(each, Retreated | Advanced)
        ],
        "front": overlay.window(board, action, across=18, down=13) if action else None,
    }


@lru_cache(maxsize=8)
def _ground(pack: Pack) -> dict[str, object]:
    board = pack.board
    if not pack.scenario.fieldworks:
        sides = {way: words - {"fieldwork"} for way, words in board.hexsides.items()}
        board = replace(board, hexsides={way: words for way, words in sides.items() if words})
    return {
        "box": view_box(board),
        "terrain": terrain_svg(board, pack.files.map),
        "legend": legend_svg(board),
        "legend_height": legend_height(board),
    }


def _prizes(pack: Pack, pins: overlay.Pinboard) -> Iterator[Prize]:
    victory = pack.scenario.victory
    wanted = [(hex_, prize.side, prize.points) for hex_, prize in victory.hexes.items()]
    for hex_, side, points in wanted + [(each, PRUSSIA, 0) for each in sorted(pack.bridges)]:
        label = pins.pin(overlay.rim(pack.board, hex_), 18, 18)
        yield Prize(centre(pack.board, hex_), label, side, points)


def _piles(field: Field, setting_up: str) -> list[Pile]:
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
            centre(field.pack.board, hex_),
            [roster.unit(field, each) for each in pieces if each.kind == LEADER],
            [roster.unit(field, each) for each in pieces if each.kind != LEADER],
            hex_ not in taken,
        )
        for hex_, pieces in sorted(held.items())
    ]


def _marches(field: Field, events: Sequence[Event]) -> Iterator[tuple[str, overlay.Arrow]]:
    """Each move under its unit's side, and as `planned` those still to be made under rule 16.5."""
    pack, at = field.pack, field.position.at
    for event in events:
        if isinstance(event, Moved) and not event.by_rail:
            way = [event.origin, *event.path] if event.origin else event.path
            yield pack.pieces[event.unit].side, overlay.arrow(pack.board, way, not event.origin)
        elif isinstance(event, Strayed) and field.position.errant:
            for unit, path in event.paths.items():
                yield "planned", overlay.arrow(pack.board, [at[unit], *path])


def _volleys(board: Board, events: Sequence[Event], pins: overlay.Pinboard) -> Iterator[Volley]:
    lines: dict[tuple[Hex, Hex], dict[int, Shot]] = {}
    for number, shot in enumerate((each for each in events if isinstance(each, Shot)), 1):
        lines.setdefault((shot.origin, shot.hex), {})[number] = shot
    for (origin, target), shots in lines.items():
        spots = overlay.line(board, origin, target)
        # The label goes on the line, clear of the gun, or else beside the gun.
        label = pins.pin([*spots[9:-2], *overlay.rim(board, origin)], 6 + 10 * len(shots), 11)
        harmed = any(each.outcome in ("disrupted", "eliminated") for each in shots.values())
        yield Volley(spots[0], spots[-1], label, list(shots), harmed)


def _graves(board: Board, events: Sequence[Event], pins: overlay.Pinboard) -> list[Spot]:
    hexes = {
        each.hex
        for each in events
        if isinstance(each, Eliminated) or (isinstance(each, Shot) and each.outcome == "eliminated")
    }
    return [pins.pin([centre(board, h), *overlay.rim(board, h)], 14, 14) for h in sorted(hexes)]


def _clashes(field: Field, events: Sequence[Event], pins: overlay.Pinboard) -> Iterator[Clash]:
    board = field.pack.board
    for index, event in enumerate(events):
        if isinstance(event, Declared):
            hexes, origins = event.odds.hexes, {each.hex for each in event.odds.attackers}
        elif isinstance(event, Engaged):
            hexes = event.hexes
            origins = {_stood_in(field, unit, events[index:]) for unit in event.attackers}
        else:
            continue
        yield Clash(
            event.number,
            pins.pin([spot for hex_ in hexes for spot in overlay.rim(board, hex_)], 18, 18),
            [centre(board, hex_) for hex_ in hexes],
            [
                overlay.crossing(board, origin, hex_)
                for hex_ in hexes
                for origin in board.grid.around[hex_]
                if origin in origins
            ],
            overlay.window(board, hexes, across=7, down=5),
        )


def _stood_in(field: Field, unit: str, later: Sequence[Event]) -> Hex:
    """Where a unit was before some events, of which the first to move it knows."""
    for event in later:
        if isinstance(event, Retreated | Advanced | Moved) and event.unit == unit:
            return event.origin
        if isinstance(event, Eliminated) and event.unit == unit:
            return event.hex
    return field.position.at.get(unit, "")


def _scene(event: Event) -> Sequence[Hex]:
    """The hexes that the enlarged map of the fighting must show for an event."""
    if isinstance(event, Shot):
        return event.origin, event.hex
    if isinstance(event, Declared):
        return event.odds.hexes
    return event.hexes if isinstance(event, Engaged) else ()
