"""Where the bars, lines and scales of an audit's charts lie."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from pbm.report.audit.fortune import Fortune
from pbm.report.audit.spread import Band, Spread
from pbm.report.curves import Box, Spot

# Two of these stand side by side on a printed page.
BOX = Box(0, 0, 356, 236)
PLOT = Box(40, 34, 308, 156)
_MOST_RULES = 5


class Scale(NamedTuple):
    low: int
    high: int
    gap: int

    def up(self, figure: float) -> float:
        return round(PLOT.y + PLOT.height * (self.high - figure) / (self.high - self.low), 1)

    @property
    def rules(self) -> list[tuple[int, float]]:
        return [(figure, self.up(figure)) for figure in range(self.low, self.high + 1, self.gap)]


class Bar(NamedTuple):
    """The last four are heights: the count, the fair count, and the ends of its usual range."""

    band: Band
    middle: float
    top: float
    expected: float
    most: float
    least: float


@dataclass(frozen=True)
class Bars:
    """Each bar has `room` across."""

    rules: list[tuple[int, float]]
    room: float
    bars: list[Bar]


@dataclass(frozen=True)
class Course:
    """`usual` is the outline of the ground within which fair luck mostly stays."""

    rules: list[tuple[int, float]]
    ticks: list[tuple[int, float]]
    line: list[Spot]
    usual: list[Spot]


def bars(spread: Spread) -> Bars:
    scale = _scale(0, max(max(each.seen, each.expected + each.margin) for each in spread.bands))
    room = PLOT.width / len(spread.bands)

    def bar(index: int, band: Band) -> Bar:
        usual = band.expected + band.margin, max(band.expected - band.margin, 0)
        heights = map(scale.up, (band.seen, band.expected, *usual))
        return Bar(band, round(PLOT.x + room * (index + 0.5), 1), *heights)

    return Bars(scale.rules, round(room, 1), [bar(*each) for each in enumerate(spread.bands)])


def course(fortune: Fortune) -> Course:
    points = [(0.0, 0.0), *fortune.course]
    reach = max(1, *(max(abs(luck), usual) for luck, usual in points))
    scale = _scale(-reach, reach)
    across = [round(PLOT.x + PLOT.width * n / fortune.battles, 1) for n in range(len(points))]
    placed = list(zip(across, points, strict=True))
    return Course(
        scale.rules,
        list(enumerate(across))[:: _scale(0, fortune.battles).gap],
        [(x, scale.up(luck)) for x, (luck, _) in placed],
        [(x, scale.up(usual)) for x, (_, usual) in placed]
        + [(x, scale.up(-usual)) for x, (_, usual) in reversed(placed)],
    )


def _scale(low: float, high: float) -> Scale:
    gaps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if high - low <= gap * (_MOST_RULES + 1))
    return Scale(int(low // gap) * gap, -int(-high // gap) * gap, gap)
