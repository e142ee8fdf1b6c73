"""How each seat's counters look."""

from collections.abc import Iterable
from itertools import cycle
from typing import Literal, NamedTuple


class Colours(NamedTuple):
    """In black and white, a face is only dark or light. Its `style` tells the rest apart."""

    face: str
    ink: str
    style: Literal["plain", "round", "striped", "cut"]


_DARK, _LIGHT = "#211b12", "#ffffff"
_SEATS = (
    Colours("#1f3a68", _LIGHT, "plain"),
    Colours("#ffffff", _DARK, "plain"),
    Colours("#8f1d14", _LIGHT, "round"),
    Colours("#f7d560", _DARK, "round"),
    Colours("#1d5232", _LIGHT, "striped"),
    Colours("#bfe0f5", _DARK, "striped"),
    Colours("#53286e", _LIGHT, "cut"),
    Colours("#f9c9a3", _DARK, "cut"),
)


def colours_of(seats: Iterable[str]) -> dict[str, Colours]:
    """`seats` are in the order of play."""
    return dict(zip(seats, cycle(_SEATS)))
