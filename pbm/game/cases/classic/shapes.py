"""A classic case as it is written."""

from typing import Any

from pbm.game.cases.case import Lines, MapParts, Several
from pbm.rules.classic.mechanisms.settings import Side
from pbm.rules.classic.shapes import Cost, Ground, Victory
from pbm.rules.protocol import Pace
from pbm.text.shape import Shape


class Expected(Shape):
    """Whatever is left out is not checked."""

    units: dict[str, str] = {}
    odds: Several | None = None
    strengths: Several | None = None
    refused: Several = []
    holds: dict[Side, Several] = {}
    railways: dict[Side, Several] = {}
    partisans: Several | None = None
    pools: dict[str, int] = {}
    drops: dict[str, str] = {}
    weather: str = ""
    score: dict[Side, int] = {}
    winner: str = ""
    asked: Several | None = None
    next: str = ""


class Written(Shape):
    """`rulebook` and `mechanisms` take their shapes once they are laid over the pack's."""

    phases: Several
    title: str = ""
    rules: str = ""
    pack: str = ""
    options: Several = []
    pace: Pace = "strict"
    rulebook: dict[str, Any] = {}
    mechanisms: dict[str, Any] = {}
    terrain: dict[str, Ground | Cost] = {}
    columns: Several = []
    map: MapParts = {}
    areas: dict[str, Several] = {}
    places: dict[str, str] = {}
    turn: int = 1
    last_turn: int = 99
    victory: Victory | None = None
    weather: str = ""
    holds: dict[Side, Several] = {}
    railways: dict[Side, Several] = {}
    partisans: Several = []
    pools: dict[str, int] = {}
    envelopes: dict[Side, dict[str, str]] = {}
    units: dict[str, str] = {}
    result: Several = []
    dice: Several = []
    orders: dict[Side, Lines] = {}
    expect: Expected | None = None
