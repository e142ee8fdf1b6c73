"""A Blood & Iron case as it is written."""

from typing import Literal

from pbm.game.cases.case import Lines, MapParts, Several
from pbm.text.shape import Shape

Weather = Literal["clear", "light rain", "heavy rain"]
Side = Literal["prussia", "austria"]


class Expected(Shape):
    """Whatever is left out is not checked."""

    units: dict[str, str] = {}
    odds: Several | None = None
    refused: Several = []
    replaced: Several | None = None
    reserves: Several | None = None
    score: dict[Side, int] = {}
    winner: Literal["prussia", "austria", "draw", "nobody yet"] | None = None
    weather: Weather | None = None
    next: str | None = None


class Written(Shape):
    phases: Several
    title: str = ""
    rules: Literal["blood-and-iron"] = "blood-and-iron"
    options: Several = []
    scenario: str = ""
    turn: int | None = None
    weather: Weather | None = None
    map: MapParts = {}
    costs: dict[str, str] = {}
    units: dict[str, str] = {}
    result: str = ""
    hit: str = ""
    dice: Several = []
    orders: dict[Side, Lines] = {}
    expect: Expected | None = None
