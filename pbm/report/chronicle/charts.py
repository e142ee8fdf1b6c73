"""Where the lines, ticks and labels of a chart lie."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from pbm.report.curves import Box, Spot

BOX = Box(0, 0, 440, 350)
# The rest of the box holds the title, the scales and the sides' names.
_PLOT = Box(36, 36, 296, 268)
_MOST_RULES, _MOST_TICKS, _LABEL_HEIGHT = 6, 14, 17


@dataclass(frozen=True)
class Series:
    """`label` is the height at which the side's name and `last` value stand."""

    side: str
    seat: int
    spots: list[Spot]
    last: int
    label: float


@dataclass(frozen=True)
class Chart:
    """`rules` pair a value with its height, and `ticks` a turn with its place along the foot."""

    box: Box
    plot: Box
    rules: list[tuple[int, float]]
    ticks: list[tuple[str, float]]
    series: list[Series]


def chart(turns: Sequence[str], values: Sequence[Mapping[str, int]]) -> Chart:
    """`values` has each side's figure at each of the `turns`."""
    figures = [figure for each in values for figure in each.values()]
    low, high = min(0, *figures), max(1, *figures)
    gaps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if high - low <= gap * (_MOST_RULES - 1))
    low, high = low // gap * gap, -(-high // gap) * gap

    def across(index: int) -> float:
        return round(_PLOT.x + _PLOT.width * (index + 0.4) / (len(turns) - 0.4), 1)

    def up(figure: int) -> float:
        return round(_PLOT.y + _PLOT.height * (high - figure) / (high - low), 1)

    series: list[Series] = []
    label = -float(_LABEL_HEIGHT)
    for side in sorted(values[-1], key=lambda side: -values[-1][side]):
        label = max(up(values[-1][side]), label + _LABEL_HEIGHT)
        spots = [(across(index), up(each[side])) for index, each in enumerate(values)]
        series.append(Series(side, list(values[-1]).index(side), spots, values[-1][side], label))
    every = -(-len(turns) // _MOST_TICKS)
    return Chart(
        BOX,
        _PLOT,
        [(figure, up(figure)) for figure in range(low, high + 1, gap)],
        [(turn, across(index)) for index, turn in enumerate(turns) if index % every == 0],
        series,
    )
