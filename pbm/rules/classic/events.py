"""What can happen in a game. Records hold these, and reports are written from them.

`roll` is the label of the dice that decided an event. In a rehearsal, `dice` is empty.
"""

from typing import ClassVar, Literal

import msgspec

from pbm.board import Hex
from pbm.rules.protocol import Source
from pbm.sheets.faults import Fault

Dice = tuple[int, ...]
How = Literal["march", "forced march", "rail", "sea", "air", "patrol"]
Cause = Literal[
    "combat", "exchange", "surrender", "no retreat", "overrun", "captured", "straggling",
    "lost at sea", "patrol", "isolation", "caught spent", "capitulation", "withdrawal", "used up",
]  # fmt: skip
MarchOutcome = Literal["arrived", "failed", "halted", "disrupted", "eliminated"]
When = Literal["before movement", "after movement", "during combat"]


class Happening(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="event", tag=str.lower):
    pass


class Began(Happening, frozen=True):
    """The events that follow belong to this phase."""

    rule: ClassVar[str] = "C1.1"
    turn: int
    side: str
    phase: str
    impulse: int


class Trained(Happening, frozen=True):
    rule: ClassVar[str] = "C6.8"
    unit: str
    roll: str
    dice: Dice
    drops: str


class Deployed(Happening, frozen=True):
    """`chosen` are the units that the player placed; the rest took the default."""

    rule: ClassVar[str] = "C1.2"
    side: str
    at: dict[str, Hex]
    chosen: tuple[str, ...]


class WeatherSet(Happening, frozen=True):
    """Some turns have only one weather, and need no die."""

    rule: ClassVar[str] = "C9.1"
    weather: str
    roll: str = ""
    dice: Dice = ()


class Revealed(Happening, frozen=True):
    """A side that opened no valid objective is left out."""

    rule: ClassVar[str] = "C9.6"
    year: str
    objectives: dict[str, Hex]


class Due(Happening, frozen=True):
    rule: ClassVar[str] = "C2.6"
    units: tuple[str, ...]
    at: str


class Recalled(Happening, frozen=True):
    """If any of the `units` were `missing`, their side has no replacements this turn."""

    rule: ClassVar[str] = "C9.3"
    units: tuple[str, ...]
    missing: tuple[str, ...]


class Credited(Happening, frozen=True):
    rule: ClassVar[str] = "C9.2"
    pool: str
    gained: int
    holds: int


class Replaced(Happening, frozen=True):
    rule: ClassVar[str] = "C9.2"
    unit: str
    hex: Hex
    pool: str
    cost: int
    left: int


class Created(Happening, frozen=True):
    rule: ClassVar[str] = "C8.2"
    unit: str
    hex: Hex


class Moved(Happening, frozen=True):
    """`origin` is empty for a unit that entered the map. Costs are in half points.

    By sea, by air or on patrol, the `path` is only the hex that it came to.
    """

    rule: str
    unit: str
    origin: Hex
    path: tuple[Hex, ...]
    how: How = "march"
    spent: int = 0
    allowance: int = 0


class Forced(Happening, frozen=True):
    """A forced march along `path`, for `extra` points. Its units' own events follow it.

    `halt_on` are the OP numbers at which it was to stop in `halt_at`. `straggling` is the second
    table's result, if that was read.
    """

    rule: ClassVar[str] = "C6.1"
    number: int
    units: tuple[str, ...]
    origin: Hex
    path: tuple[Hex, ...]
    extra: int
    supply: str
    halt_on: tuple[int, ...]
    halt_at: Hex
    roll: str
    dice: Dice
    result: str
    straggling: str
    outcome: MarchOutcome


class Sailed(Happening, frozen=True):
    """It arrives if the die less `ports` is at most `safe_on`. With no `to`, it left the map."""

    rule: ClassVar[str] = "C6.5"
    unit: str
    origin: Hex
    to: Hex
    sea: str
    invasion: bool
    ports: int
    safe_on: int
    roll: str
    dice: Dice
    arrived: bool


class Embarked(Happening, frozen=True):
    rule: ClassVar[str] = "C6.6"
    unit: str
    hex: Hex


class Patrolled(Happening, frozen=True):
    rule: ClassVar[str] = "C6.9"
    unit: str
    to: Hex
    roll: str
    dice: Dice
    outcome: str


class PartisansMoved(Happening, frozen=True):
    rule: ClassVar[str] = "C9.4"
    placed: tuple[Hex, ...]
    removed: tuple[Hex, ...]


class Fighter(msgspec.Struct, frozen=True, array_like=True):
    """A unit in a battle. `rules` say, in order, why its `strength` is not the `printed` one."""

    unit: str
    hex: Hex
    printed: int
    strength: int
    rules: tuple[str, ...]


class Odds(msgspec.Struct, frozen=True, omit_defaults=True):
    """Everything about a battle that is known before its dice are rolled.

    `ratio` is that of the strengths, rounded for the defender, and `odds` the same after any `air`
    support. `column` is the table's, or else `victory` or `worse` if no roll is needed. It may have
    been `lowered` under some rule. The `supply` and `their_supply` are supply units.
    """

    hexes: tuple[Hex, ...]
    attackers: tuple[Fighter, ...]
    defenders: tuple[Fighter, ...]
    attack: int
    defence: int
    ratio: str
    odds: str
    column: str
    lowered: str = ""
    air: str = ""
    supply: str = ""
    their_supply: str = ""


class Overran(Happening, frozen=True):
    rule: ClassVar[str] = "C6.2"
    odds: Odds


class Declared(Happening, frozen=True):
    """A battle on which a player is asked to write. It is `final` once the defender has replied."""

    rule: ClassVar[str] = "C4.1"
    number: int
    odds: Odds
    final: bool = False


class Evaded(Happening, frozen=True):
    """Some defenders of a battle retreat before it. Their own events follow."""

    rule: ClassVar[str] = "C7.7"
    number: int
    hexes: tuple[Hex, ...]
    units: tuple[str, ...]
    source: Source


class Supplied(Happening, frozen=True):
    """The defender of a battle, who had a supply unit in range, used this `unit` or none."""

    rule: ClassVar[str] = "C8.1"
    number: int
    unit: str
    source: Source


class Engaged(Happening, frozen=True):
    """The events that follow, up to the next battle or phase, belong to this battle."""

    rule: ClassVar[str] = "C4.1"
    number: int
    hexes: tuple[Hex, ...]
    attackers: tuple[str, ...]
    # Whether all its defenders have gone.
    empty: bool = False


class Fought(Happening, frozen=True):
    """`result` is the table's code, and `effects` what that comes to in this game."""

    rule: ClassVar[str] = "C4.5"
    number: int
    odds: Odds
    roll: str = ""
    dice: Dice = ()
    result: str = ""
    effects: tuple[str, ...] = ()


class Eliminated(Happening, frozen=True):
    """It has no `hex` if it was off the map. A supply unit that is used up has a `when`."""

    rule: str
    unit: str
    hex: Hex
    cause: Cause
    source: Source = "forced"
    when: When | None = None


class Disrupted(Happening, frozen=True):
    rule: str
    unit: str


class Recovered(Happening, frozen=True):
    rule: ClassVar[str] = "C7.8"
    unit: str


class Retreated(Happening, frozen=True):
    """`by` is the side that chose the way."""

    rule: str
    unit: str
    origin: Hex
    path: tuple[Hex, ...]
    by: str
    source: Source


class StoodFirm(Happening, frozen=True):
    rule: ClassVar[str] = "C7.6"
    unit: str


class Advanced(Happening, frozen=True):
    rule: ClassVar[str] = "C5.5"
    unit: str
    origin: Hex
    to: Hex
    source: Source


class Taken(Happening, frozen=True):
    """With no `side`, the hex is disputed. `was` is who held it before."""

    rule: ClassVar[str] = "C1.4"
    hex: Hex
    side: str
    was: str


class Converted(Happening, frozen=True):
    rule: ClassVar[str] = "C6.4"
    side: str
    hexes: tuple[Hex, ...]


class Isolated(Happening, frozen=True):
    """The unit will be eliminated if it has no supply line for `turns_left` more."""

    rule: ClassVar[str] = "C8.3"
    unit: str
    turns_left: int


class Capitulated(Happening, frozen=True):
    rule: ClassVar[str] = "C9.5"
    nation: str


class Ended(Happening, frozen=True):
    rule: str
    winner: str | None
    how: Literal["points", "outright", "objectives", "concession", "forfeit", "agreement", "ruling"]


class Mended(Happening, frozen=True):
    """An order could not be carried out as written. The fault's `fix` is what was done instead."""

    rule: ClassVar[str] = ""
    fault: Fault


Event = (
    Began | Trained | Deployed | WeatherSet | Revealed | Due | Recalled | Credited | Replaced
    | Created | Moved | Forced | Sailed | Embarked | Patrolled | PartisansMoved | Overran | Declared
    | Evaded | Supplied | Engaged | Fought | Eliminated | Disrupted | Recovered | Retreated
    | StoodFirm | Advanced | Taken | Converted | Isolated | Capitulated | Ended | Mended
)  # fmt: skip
