"""The counters of both armies, and the names by which players call groups of them (2.6)."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pbm.rules.blood_and_iron.shapes import Corps, Counter, Force

PRUSSIA, AUSTRIA = SIDES = ("prussia", "austria")
ENEMY = {PRUSSIA: AUSTRIA, AUSTRIA: PRUSSIA}
INFANTRY, CAVALRY, ARTILLERY, LEADER = "infantry", "cavalry", "artillery", "leader"

_TROOPS = re.compile(r"(\d{1,2})-(\d{1,2})/(\d{1,2})-(\d{1,2})")
_GUNS = re.compile(r"([A-Z])-(\d{1,2})-(\d{1,2})")
_LEADER = re.compile(r"\d{1,2}-\d{1,2}-\d{1,2}(/\d{1,2}-\d{1,2}-\d{1,2})?")


class Leadership(NamedTuple):
    command: int
    range: int
    insubordination: int


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """What is printed on a counter. Pairs hold its front and then its back."""

    id: str
    name: str
    side: str
    kind: str
    horse: bool
    values: str
    army: str
    corps: str
    division: str
    role: str
    stacks_with: str
    retreats: str
    strength: tuple[int, int] = (0, 0)
    movement: tuple[int, int] = (0, 0)
    rating: str = ""
    leadership: tuple[Leadership, ...] = ()

    @property
    def troops(self) -> bool:
        """Infantry and cavalry: the units that attack, and that can be disrupted."""
        return self.kind == INFANTRY or self.kind == CAVALRY


def piece(unit: str, counter: Counter, side: str, corps_name: str, corps: Corps) -> Piece:
    """Raises ValueError, with the form to use, if the counter's values cannot be read."""
    kind = counter.kind.removeprefix("horse ")
    values = counter.values.replace(" ", "").upper()
    strength = movement = (0, 0)
    rating = ""
    leadership: tuple[Leadership, ...] = ()
    if kind == LEADER:
        if not _LEADER.fullmatch(values):
            raise ValueError("write a leader's values like 7-3-12, or 7-3-12/5-2-11")
        leadership = tuple(Leadership(*map(int, face.split("-"))) for face in values.split("/"))
    elif kind == ARTILLERY:
        if not (found := _GUNS.fullmatch(values)):
            raise ValueError("write a gun's values like B-1-6")
        rating, strength, movement = found[1], (int(found[2]),) * 2, (int(found[3]),) * 2
    else:
        if not (found := _TROOPS.fullmatch(values)):
            raise ValueError("write a brigade's values like 9-5/5-5, the front and then the back")
        strength, movement = (int(found[1]), int(found[3])), (int(found[2]), int(found[4]))
    if kind != LEADER and 0 in strength + movement:
        raise ValueError("strength and movement must be at least 1")
    return Piece(
        id=unit,
        name=counter.name,
        side=side,
        kind=kind,
        horse=counter.kind != kind,
        values=values,
        army=corps.army,
        corps=corps_name,
        division=counter.division,
        role=corps.role,
        stacks_with=counter.division if corps.stacks_by == "division" else corps_name,
        retreats=corps.retreats,
        strength=strength,
        movement=movement,
        rating=rating,
        leadership=leadership,
    )


def pieces_of(side: str, force: Force) -> Iterator[Piece]:
    for corps_name, corps in force.corps.items():
        for unit, counter in corps.units.items():
            yield piece(unit, counter, side, corps_name, corps)


def formations(pieces: Iterable[Piece]) -> Mapping[str, tuple[str, ...]]:
    """One side's units under each lower-case name: `2nd corps`, `2nd corps infantry` and so on."""
    members: dict[str, dict[str, None]] = {}
    for each in pieces:
        for name in filter(None, (each.division, each.corps, each.army)):
            members.setdefault(name.lower(), {})[each.id] = None
            members.setdefault(f"{name.lower()} {each.kind}", {})[each.id] = None
    return {name: tuple(units) for name, units in members.items()}
