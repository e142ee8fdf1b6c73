"""Places for labels on the map, where they hide the least of the counters and of each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from pbm.report.curves import Box, Spot

_COUNTERS = 43.0, 50.0
# What is taken is filed by squares of this size, so that a label meets only its neighbours.
_SQUARE = 64
# So much shared area is only a touch at a corner.
_GRAZE = 20

_Patch = tuple[float, float, float, float]


class Pinboard:
    """Spots are the centres of labels. What would stick out of the `frame` counts as hidden."""

    def __init__(self, frame: Box, counters: Iterable[Spot] = ()) -> None:
        self.frame = frame
        self._taken: dict[tuple[int, int], list[_Patch]] = defaultdict(list)
        for spot in counters:
            self.take(spot, *_COUNTERS)

    def pin(self, spots: Sequence[Spot], width: float, height: float) -> Spot:
        """Of equally good spots, the first is taken."""
        best, least = spots[0], inf
        for spot in spots:
            if (hidden := self._hidden(spot, width, height)) < least:
                best, least = spot, hidden
            if not least:
                break
        self.take(best, width, height)
        return best

    def is_free(self, spot: Spot, width: float, height: float) -> bool:
        """Whether a label there would lie inside the frame, and at most graze anything else."""
        left, top, right, bottom = patch = _patch(spot, width, height)
        x, y, wide, high = self.frame
        if left < x - 1 or top < y or right > x + wide + 1 or bottom > y + high:
            return False
        near = (other for square in _squares(patch) for other in self._taken.get(square, ()))
        return all(_shared(patch, other) <= _GRAZE for other in near)

    def take(self, spot: Spot, width: float, height: float) -> None:
        patch = _patch(spot, width, height)
        for square in _squares(patch):
            self._taken[square].append(patch)

    def _hidden(self, spot: Spot, width: float, height: float) -> float:
        patch = _patch(spot, width, height)
        near = {other for square in _squares(patch) for other in self._taken.get(square, ())}
        x, y, wide, high = self.frame
        outside = width * height - _shared(patch, (x, y, x + wide, y + high))
        return round(outside + sum(_shared(patch, other) for other in near), 1)


def _patch(spot: Spot, width: float, height: float) -> _Patch:
    x, y = spot
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _squares(patch: _Patch) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = patch
    for column in range(int(left // _SQUARE), int(right // _SQUARE) + 1):
        for row in range(int(top // _SQUARE), int(bottom // _SQUARE) + 1):
            yield column, row


def _shared(a: _Patch, b: _Patch) -> float:
    if a[0] >= b[2] or b[0] >= a[2] or a[1] >= b[3] or b[1] >= a[3]:
        return 0
    return (min(a[2], b[2]) - max(a[0], b[0])) * (min(a[3], b[3]) - max(a[1], b[1]))
