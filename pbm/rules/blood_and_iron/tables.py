"""The cells of the game's tables (2.11), read from the words in which a pack writes them.

Each reader raises ValueError, with the form to use, for a cell that it cannot read.
"""

import re
from typing import NamedTuple

from pbm.rules.cells import faces

# Loss points for the attacker and the defender. None is the dash of rule 12.2.
Result = tuple[int | None, int | None]


class Hit(NamedTuple):
    """A hit number. An asterisk makes it deadly (13.9)."""

    number: int
    deadly: bool


def result(cell: str) -> Result:
    if not (found := re.fullmatch(r"([-\d])/([-\d])", cell.strip())):
        raise ValueError(f"{cell} is not a combat result such as 1/1 or -/2")
    attacker, defender = (None if points == "-" else int(points) for points in found.groups())
    return attacker, defender


def written(points: Result) -> str:
    return "/".join("-" if side is None else str(side) for side in points)


def hits(cell: str) -> tuple[Hit, Hit]:
    """The hit number in the open, and the one from a fieldwork (13.10)."""
    if not (found := re.fullmatch(r"(\d)(\*?)\s*(?:\((\d)(\*?)\))?", cell.strip())):
        raise ValueError(f"{cell} is not a hit number such as 3, 3* or 3 (5)")
    in_the_open = Hit(int(found[1]), bool(found[2]))
    return in_the_open, Hit(int(found[3]), bool(found[4])) if found[3] else in_the_open


def entries(cell: str) -> dict[int, str]:
    """The entry area for each face that brings a group (10.7). Face 0 stands for no roll."""
    areas = {}
    for part in cell.split(","):
        if not (found := re.fullmatch(r"([\d-]*)\s*([A-Z])", part.strip())):
            raise ValueError(f"{cell} is not an arrival such as C, or 1-3 G, 4-5 F")
        areas.update(dict.fromkeys(faces(found[1]) or [0], found[2]))
    return areas
