"""What can happen in a game. Records hold these, and reports are written from them.

`roll` is the label of the dice that decided an event. In a rehearsal, `dice` may be empty.
"""

from typing import ClassVar, Literal

import msgspec

from pbm.board import Hex
from pbm.rules.blood_and_iron.position import Obedience
from pbm.rules.protocol import Source
from pbm.sheets.faults import Fault

Dice = tuple[int, ...]


class Happening(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="event", tag=str.lower):
    pass


class Began(Happening, frozen=True):
    """The events that follow belong to this phase."""

    rule: ClassVar[str] = "5.2"
    turn: int
    side: str
    phase: str


class Deployed(Happening, frozen=True):
    """`chosen` are the units that the player placed; the rest took the default."""

    rule: ClassVar[str] = "3.2"
    side: str
    at: dict[str, Hex]
    chosen: tuple[str, ...]


class WeatherRolled(Happening, frozen=True):
    rule: ClassVar[str] = "6.2"
    roll: str
    dice: Dice
    weather: str


class Arrived(Happening, frozen=True):
    """A group may now enter by `gates`. With no gates, its roll failed."""

    rule: str
    group: str
    units: tuple[str, ...]
    gates: tuple[str, ...]
    roll: str = ""
    dice: Dice = ()
    by_rail: bool = False


class Rerouted(Happening, frozen=True):
    rule: ClassVar[str] = "10.3"
    units: tuple[str, ...]
    area: str


class Reserved(Happening, frozen=True):
    rule: ClassVar[str] = "16.7"
    corps: tuple[str, ...]
    source: Source


class Commanded(Happening, frozen=True):
    """`bonus` was taken off the dice (16.8) before they were compared with the two ratings."""

    rule: ClassVar[str] = "16.3"
    corps: str
    leader: str
    roll: str
    dice: Dice
    bonus: int
    rating: int
    insubordination: int
    obedience: Obedience


class Strayed(Happening, frozen=True):
    """Where the Prussian has sent insubordinate corps, when their movement phase comes."""

    rule: ClassVar[str] = "16.5"
    corps: tuple[str, ...]
    paths: dict[str, tuple[Hex, ...]]
    source: Source


class Moved(Happening, frozen=True):
    """`origin` is empty for a unit that entered the map. Costs are in half points."""

    rule: ClassVar[str] = "9.1"
    unit: str
    origin: Hex
    path: tuple[Hex, ...]
    spent: int
    allowance: int
    line: int = 0
    errant: bool = False
    by_rail: bool = False


class Shot(Happening, frozen=True):
    """The shot hits if the die plus `added`, for the weather, is at most `needs`."""

    rule: ClassVar[str] = "13.2"
    gun: str
    origin: Hex
    target: str
    hex: Hex
    range: int
    needs: int
    deadly: bool
    fieldwork: bool
    added: int
    roll: str
    dice: Dice
    outcome: Literal["miss", "no effect", "disrupted", "eliminated", "unrolled"]
    source: Source


class Fighter(msgspec.Struct, frozen=True, array_like=True):
    """A unit in a battle. `rule` says why its `strength` is not the `printed` one."""

    unit: str
    hex: Hex
    printed: int
    strength: int
    rule: str


class Effect(msgspec.Struct, frozen=True, array_like=True):
    """Loss points that terrain adds to one side's result."""

    terrain: str
    points: int
    rule: str


class Odds(msgspec.Struct, frozen=True, omit_defaults=True):
    """Everything about a battle that is known before its dice are rolled."""

    hexes: tuple[Hex, ...]
    attackers: tuple[Fighter, ...]
    defenders: tuple[Fighter, ...]
    attack: int
    defence: int
    column: str
    on_attacker: Effect | None = None
    on_defender: Effect | None = None
    death_ride: bool = False


class Declared(Happening, frozen=True):
    """A battle that the defender is asked to answer, at the `postal` pace."""

    rule: ClassVar[str] = "11.1"
    number: int
    odds: Odds


class Engaged(Happening, frozen=True):
    """The events that follow, up to the next battle or phase, belong to this battle."""

    rule: ClassVar[str] = "11.2"
    number: int
    hexes: tuple[Hex, ...]
    attackers: tuple[str, ...]


class Fought(Happening, frozen=True):
    """`result` is the table's cell, and `losses` the same after terrain."""

    rule: ClassVar[str] = "11.6"
    number: int
    odds: Odds
    roll: str
    dice: Dice
    result: str = ""
    losses: str = ""


class Stood(Happening, frozen=True):
    """Cavalry that could have withdrawn did not."""

    rule: ClassVar[str] = "15.2"
    units: tuple[str, ...]
    source: Source


class Disrupted(Happening, frozen=True):
    rule: str
    unit: str
    source: Source


class Eliminated(Happening, frozen=True):
    """By a second disruption (12.4), for lack of a retreat (12.5), or with its escort (13.12)."""

    rule: str
    unit: str
    hex: Hex
    source: Source


class Retreated(Happening, frozen=True):
    """As a loss point (12.5), from under an R marker (12.7), or before combat (15.2).

    `chosen` is false if the hex was the default one.
    """

    rule: str
    unit: str
    origin: Hex
    to: Hex
    source: Source
    chosen: bool


class Advanced(Happening, frozen=True):
    rule: ClassVar[str] = "12.8"
    unit: str
    origin: Hex
    to: Hex
    source: Source


class Rallied(Happening, frozen=True):
    rule: ClassVar[str] = "14.2"
    unit: str
    roll: str
    dice: Dice
    needs: int
    steady: bool


class Caught(Happening, frozen=True):
    """`to` is empty if the leader, having no replacement or no refuge, has left the game."""

    rule: ClassVar[str] = "16.9"
    leader: str
    hex: Hex
    roll: str
    dice: Dice
    casualty: bool
    to: Hex
    source: Source


class TookCommand(Happening, frozen=True):
    rule: ClassVar[str] = "17.6"
    leader: str


class Scored(Happening, frozen=True):
    """Points at the end of a game turn, as only `count` of the enemy's `units` are in `area`."""

    rule: ClassVar[str] = "17.1"
    side: str
    points: int
    units: str
    area: str
    count: int


class Ended(Happening, frozen=True):
    rule: str
    winner: str | None
    how: Literal["points", "bridges", "concession", "forfeit", "agreement", "ruling"]


class Mended(Happening, frozen=True):
    """An order could not be carried out as written. The fault's `fix` is what was done instead."""

    rule: ClassVar[str] = ""
    fault: Fault


Event = (
    Began | Deployed | WeatherRolled | Arrived | Rerouted | Reserved | Commanded | Strayed | Moved
    | Shot | Declared | Engaged | Fought | Stood | Disrupted | Eliminated | Retreated | Advanced
    | Rallied | Caught | TookCommand | Scored | Ended | Mended
)  # fmt: skip
