"""The cells of a classic pack's tables, read from the words in which it writes them.

Each reader raises ValueError, with the form to use, for a cell that it cannot read.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pbm.rules import cells

# For each way of rolling, how many dice and of how many sides. A digit runs from 0 to 9.
DICE = {"one die": (1, 6), "two dice": (2, 6), "digit": (1, 10)}
ATTACKER, DEFENDER = "attacker", "defender"

_EFFECT = re.compile(
    r"(attacker|defender) "
    r"(?:(eliminated|surrenders|loses one|disrupted)|retreats ([1-9])(?:-([1-9]))?)"
)


class Effect(NamedTuple):
    """A part of a combat result. A retreat is of `least` to `most` hexes."""

    who: str
    what: str
    least: int = 0
    most: int = 0

    def __str__(self) -> str:
        far = "-".join(str(hexes) for hexes in dict.fromkeys((self.least, self.most)) if hexes)
        return " ".join(filter(None, (self.who, self.what, far)))


def effects(cell: str) -> tuple[Effect, ...]:
    found = []
    for part in (" ".join(each.lower().split()) for each in cell.split(",")):
        read = _EFFECT.fullmatch(part)
        if read and read[2]:
            found.append(Effect(read[1], read[2]))
        elif read and read[3] <= (read[4] or read[3]):
            found.append(Effect(read[1], "retreats", int(read[3]), int(read[4] or read[3])))
        elif part == "exchange":
            found.append(Effect("", part))
        elif part != "no effect":
            raise ValueError(
                f"`{part[:40]}` is not an effect. Write exchange or no effect, or attacker or "
                "defender and then eliminated, surrenders, loses one, disrupted or retreats 2"
            )
    return tuple(found)


def throws(dice: str) -> Counter[int]:
    """In how many ways each row of a table can be rolled."""
    count, sides = DICE[dice]
    faces = range(10) if sides == 10 else range(1, sides + 1)
    return Counter(map(sum, product(faces, repeat=count)))


@lru_cache(maxsize=256)
def ratio(cell: str) -> Fraction:
    return Fraction(*cells.odds(cell))


def in_words(odds: Fraction) -> str:
    return f"{odds.numerator}-{odds.denominator}"


@lru_cache(maxsize=64)
def share(cell: str) -> Fraction:
    found = re.fullmatch(r"(\d)(?:/([1-9]))?", cell.strip().replace("½", "1/2"))
    if not found or (part := Fraction(int(found[1]), int(found[2] or 1))) > 1:
        raise ValueError(f"{cell[:40]} is not a share such as 1/2, 0 or 1")
    return part


def part_of(whole: int, cell: str) -> int:
    """A share of a number, rounded up."""
    part = share(cell)
    return -(-whole * part.numerator // part.denominator)


def by_face(cell: str) -> dict[int, str]:
    """What each face of a die brings."""
    if len(cell.split()) == 1:
        return dict.fromkeys(range(1, 7), cell.strip().lower())
    parts = (part.lower().split(None, 1) or [""] for part in cell.split(","))
    found = [(face, words[-1].strip()) for words in parts for face in cells.faces(words[0])]
    if sorted(face for face, _ in found) != list(range(1, 7)):
        raise ValueError(
            f"{cell[:60]} must give each face of the die once, as in 1-2 mud, 3-6 clear"
        )
    return dict(found)
