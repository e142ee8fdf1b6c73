"""What one window on the map shows: counters, possession, names, and marks for what happened."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pbm.board import Board, Hex
from pbm.report import lettering, marks, overlay
from pbm.report.classic import roster
from pbm.report.classic.story import Battle
from pbm.report.curves import Spot
from pbm.report.features import Mark
from pbm.report.pinboard import Pinboard
from pbm.report.terrain import centre
from pbm.report.windows import Window
from pbm.rules.classic import setup
from pbm.rules.classic.events import Advanced, Eliminated, Event, How, Moved, Retreated
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import railways
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece

_STRAIGHT = ("sea", "air", "patrol")


@dataclass(frozen=True)
class Pile:
    """The counters in one hex. Those that are `proposed` are a default set-up, not yet chosen."""

    hex: Hex
    at: Spot
    side: str
    units: list[roster.Unit]
    proposed: bool


class Journey(NamedTuple):
    side: str
    how: How
    arrow: overlay.Arrow


@dataclass(frozen=True)
class Scene:
    """`name` is that of its picture, and is unique in the game. The first of the `sides` is dark.

    `flags` and `railways` pair a side with a spot that it holds. `numbers` are those of the empty
    hexes. The whole map has none here, as its ground has them all.
    """

    name: str
    window: Window
    sides: tuple[str, ...]
    piles: list[Pile]
    partisans: list[Spot]
    flags: list[tuple[str, Spot]]
    graves: list[Spot]
    clashes: list[marks.Clash]
    prizes: list[marks.Prize]
    railways: list[tuple[str, Spot]]
    journeys: list[Journey]
    steps: list[tuple[str, Mark]]
    names: list[lettering.Name]
    numbers: list[tuple[Hex, float, float]]


def scene(
    name: str,
    window: Window,
    field: Field,
    events: Sequence[Event] = (),
    battles: Sequence[Battle] = (),
    setting_up: str = "",
) -> Scene:
    """Labels are pinned in the order of the fields, so the earlier get the better places."""
    pack, board, shown = field.pack, field.pack.board, window.hexes
    piles = _piles(field, setting_up, shown)
    empty = shown - {each.hex for each in piles}
    pins = Pinboard(window.box, (each.at for each in piles))
    fallen = (each for each in events if isinstance(each, Eliminated))
    graves = {each.hex for each in fallen if each.cause not in ("used up", "withdrawal")}
    return Scene(
        name,
        window,
        pack.sides,
        piles,
        [_pinned(board, hex_, 0, pins) for hex_ in field.position.partisans if hex_ in shown],
        [
            (s, _pinned(board, h, 17, pins))
            for h, s in sorted(field.position.held.items())
            if h in empty
        ],
        marks.graves(board, graves & shown, pins),
        [_clash(field, each, pins) for each in battles if not shown.isdisjoint(each.hexes)],
        list(_prizes(pack, shown, pins)),
        list(_railways(field, empty)),
        list(_journeys(pack, events, shown)),
        list(_steps(board, events, shown)),
        lettering.names(board, pack.files.map, shown, pins),
        lettering.numbers(board, empty) if window.outline else [],
    )


def _pinned(board: Board, hex_: Hex, aside: int, pins: Pinboard) -> Spot:
    x, y = centre(board, hex_)
    return pins.pin([(x + aside, y)], 14, 16)


def _piles(field: Field, setting_up: str, shown: Set[Hex]) -> list[Pile]:
    """Units that do not fight come last."""
    held: dict[Hex, list[Piece]] = {hex_: list(stack) for hex_, stack in field.stacks.items()}
    for piece, post in setup.posts(field.pack, setting_up).items():
        if post.default not in field.stacks:
            held.setdefault(post.default, []).append(piece)
    return [
        Pile(
            hex_,
            centre(field.pack.board, hex_),
            pieces[0].side,
            [roster.unit(field, each) for each in sorted(pieces, key=lambda p: not p.fights)],
            hex_ not in field.stacks,
        )
        for hex_, pieces in sorted(held.items())
        if hex_ in shown
    ]


def _prizes(pack: Pack, shown: Set[Hex], pins: Pinboard) -> Iterator[marks.Prize]:
    victory = pack.scenario.victory
    wanted = {(h, each.side): 0 for each in victory.outright for h in pack.hexes(each.holds)}
    wanted |= {(h, side): n for side, hexes in victory.hexes.items() for h, n in hexes.items()}
    for (hex_, side), points in wanted.items():
        if hex_ in shown:
            yield marks.prize(pack.board, hex_, side, points, pins)


def _railways(field: Field, empty: Set[Hex]) -> Iterator[tuple[str, Spot]]:
    """A city's flag says all that its railway would."""
    pack = field.pack
    for hex_ in pack.going.railways if pack.has.railways else ():
        if hex_ in empty and hex_ not in pack.cities:
            yield railways.owner(field, hex_), centre(pack.board, hex_)


def _journeys(pack: Pack, events: Sequence[Event], shown: Set[Hex]) -> Iterator[Journey]:
    for move in (each for each in events if isinstance(each, Moved)):
        way = [move.origin, *move.path] if move.origin else move.path
        if shown.isdisjoint(way):
            continue
        if move.origin and move.how in _STRAIGHT and move.origin != way[-1]:
            arrow = overlay.flight(pack.board, move.origin, way[-1])
        else:
            arrow = overlay.arrow(pack.board, way, entering=not move.origin)
        yield Journey(pack.pieces[move.unit].side, move.how, arrow)


def _steps(board: Board, events: Sequence[Event], shown: Set[Hex]) -> Iterator[tuple[str, Mark]]:
    """Each hexside that was crossed in a retreat or an advance, once."""
    crossed: dict[tuple[Hex, Hex], str] = {}
    for event in events:
        if isinstance(event, Retreated):
            crossed |= dict.fromkeys(pairwise([event.origin, *event.path]), "retreated")
        elif isinstance(event, Advanced):
            crossed[event.origin, event.to] = "advanced"
    for way, sign in crossed.items():
        if not shown.isdisjoint(way):
            yield sign, overlay.crossing(board, *way)


def _clash(field: Field, battle: Battle, pins: Pinboard) -> marks.Clash:
    if battle.odds:
        origins = {each.hex for each in battle.odds.attackers}
    else:
        origins = {field.position.at.get(unit, "") for unit in battle.attackers}
    return marks.clash(field.pack.board, battle.number, battle.hexes, origins, pins)
