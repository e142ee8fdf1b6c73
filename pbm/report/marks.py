"""The marks that any battlefield bears: its prizes, its battles, and where units fell."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from pbm.board import Board, Hex
from pbm.report import overlay
from pbm.report.curves import Spot
from pbm.report.features import Mark
from pbm.report.pinboard import Pinboard
from pbm.report.terrain import centre


class Prize(NamedTuple):
    """A victory hex, and a side that wants it. One that only wins outright has no points."""

    at: Spot
    label: Spot
    side: str
    points: int


class Clash(NamedTuple):
    number: int | str
    label: Spot | None
    hexes: list[Spot]
    thrusts: list[Mark]


def prize(board: Board, hex_: Hex, side: str, points: int, pins: Pinboard) -> Prize:
    return Prize(centre(board, hex_), pins.pin(overlay.rim(board, hex_), 18, 18), side, points)


def clash(
    board: Board, number: int | str, hexes: Sequence[Hex], origins: Container[Hex], pins: Pinboard
) -> Clash:
    """An attack on some hexes from some `origins`."""
    return Clash(
        number,
        pins.pin([spot for hex_ in hexes for spot in overlay.rim(board, hex_)], 18, 18),
        [centre(board, hex_) for hex_ in hexes],
        [
            overlay.crossing(board, origin, hex_)
            for hex_ in hexes
            for origin in board.grid.around[hex_]
            if origin in origins
        ],
    )


def graves(board: Board, hexes: Iterable[Hex], pins: Pinboard) -> list[Spot]:
    found = []
    for hex_ in sorted(hexes):
        x, y = centre(board, hex_)
        found.append(pins.pin([(x, y), (x, y + 6), *overlay.rim(board, hex_)], 14, 14))
    return found
