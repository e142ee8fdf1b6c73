"""A board's grid as it is printed: by `CCRR`, or by a letter and a number such as `AA-39`."""

import re
from collections.abc import Iterator
from math import sqrt

import msgspec

# A column and a row.
Cell = tuple[int, int]

_DIGITS = re.compile(r"([0-9]{2})([0-9]{2})")
_LETTERED = re.compile(r"(([A-Z])\2{0,2})[- ]?([0-9]{1,3})")
_DEPTH = sqrt(3) / 2


class Numbering(msgspec.Struct, frozen=True, omit_defaults=True):
    """Letters run from A to Z, and then from AA to ZZ. They name `rows` or `columns`, if any.

    The numbered lines may `slant` to the right (1) or left (-1). Otherwise every second line is
    shifted by half a hex: the even ones, unless `odd_shifted`.
    """

    first: Cell
    last: Cell
    lettered: str = ""
    slant: int = 0
    odd_shifted: bool = False
    squares: bool = False

    @property
    def pointed(self) -> bool:
        """Lettered rows are straight, so their hexes have a point at the top."""
        return self.lettered == "rows" and not self.squares

    def __len__(self) -> int:
        return (self.last[0] - self.first[0] + 1) * (self.last[1] - self.first[1] + 1)

    def cells(self) -> Iterator[Cell]:
        for column in range(self.first[0], self.last[0] + 1):
            yield from ((column, row) for row in range(self.first[1], self.last[1] + 1))

    def cell(self, name: str) -> Cell | None:
        found = read_cell(name, self.lettered)
        inside = found and all(self.first[n] <= found[n] <= self.last[n] for n in (0, 1))
        return found if inside else None

    def name(self, cell: Cell) -> str:
        if not self.lettered:
            return f"{cell[0]:02}{cell[1]:02}"
        number, letter = cell if self.lettered == "rows" else cell[::-1]
        repeats, place = divmod(letter - 1, 26)
        return f"{chr(ord('A') + place) * (repeats + 1)}-{number}"

    def centre(self, cell: Cell) -> tuple[float, float]:
        """East and south, where neighbours are 1 apart."""
        if self.squares:
            return cell
        along, line = cell if self.pointed else cell[::-1]
        shift = self.slant * line / 2 if self.slant else (line % 2 == self.odd_shifted) / 2
        return (along + shift, line * _DEPTH) if self.pointed else (line * _DEPTH, along + shift)


def read_cell(name: str, lettered: str) -> Cell | None:
    if not lettered:
        found = _DIGITS.fullmatch(name)
        return (int(found[1]), int(found[2])) if found else None
    if not (found := _LETTERED.fullmatch(name.upper())):
        return None
    letter, number = 26 * (len(found[1]) - 1) + ord(found[2]) - ord("A") + 1, int(found[3])
    return (number, letter) if lettered == "rows" else (letter, number)
