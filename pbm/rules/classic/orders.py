"""The orders of a classic game, once they have been read.

`names` are ids, in capitals, and the lower-case names of groups.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from pbm.board import Hex
from pbm.rules.hex_words import Goings
from pbm.rules.protocol import Order

Names = tuple[str, ...]
# In place of a unit's id: whichever can serve, or none at all.
ANY, NONE = "any", "none"


@dataclass(frozen=True, slots=True)
class Place(Order):
    placings: tuple[tuple[Names, Hex], ...]


@dataclass(frozen=True, slots=True)
class Route:
    """`path` names each hex entered. `to` names any hexes on the way, and then the goal."""

    how: Literal["path", "to", "toward"]
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Move(Order):
    names: Names
    route: Route


@dataclass(frozen=True, slots=True)
class ForcedMarch(Order):
    """It halts on the OP numbers of `halt_on`."""

    names: Names
    route: Route
    supply: str = ""
    halt_on: tuple[int, ...] = ()
    halt_at: Hex = ""


@dataclass(frozen=True, slots=True)
class Journey(Order):
    """A move that is no march. By sea with no `hex`, it leaves the map."""

    names: Names
    by: Literal["rail", "sea", "air", "patrol"]
    hex: Hex


@dataclass(frozen=True, slots=True)
class Embark(Order):
    names: Names


@dataclass(frozen=True, slots=True)
class Replace(Order):
    """With no `hex`, the first that is open."""

    names: Names
    hex: Hex


@dataclass(frozen=True, slots=True)
class Partisans(Order):
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Assault(Order):
    """Targets are hexes or enemy units. With no word of `supply`, it is used if it helps."""

    targets: Names
    names: Names
    supply: str = ""
    air: str = ""
    column: Fraction | None = None
    advance: bool = False


@dataclass(frozen=True, slots=True)
class Attack(Assault):
    pass


@dataclass(frozen=True, slots=True)
class Overrun(Assault):
    pass


@dataclass(frozen=True, slots=True)
class Going(Order):
    """One line can speak for units in several battles."""

    lasts: ClassVar[bool] = True
    goings: Goings

    @property
    def names(self) -> Names:
        return tuple(unit for unit, _ in self.goings)


@dataclass(frozen=True, slots=True)
class Withdraw(Going):
    pass


@dataclass(frozen=True, slots=True)
class Retreat(Going):
    pass


@dataclass(frozen=True, slots=True)
class Advance(Going):
    pass


@dataclass(frozen=True, slots=True)
class Stand(Order):
    """Neither withdraw nor advance, whatever the standing orders say."""

    lasts: ClassVar[bool] = True
    names: Names


@dataclass(frozen=True, slots=True)
class Lose(Order):
    """Losses fall on these units, in this order."""

    lasts: ClassVar[bool] = True
    names: Names


@dataclass(frozen=True, slots=True)
class Supply(Order):
    """For the defence of a hex, or of the battle that has a `number`."""

    lasts: ClassVar[bool] = True
    hex: Hex
    unit: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class Create(Order):
    hex: Hex


@dataclass(frozen=True, slots=True)
class Objective(Order):
    """The text of an envelope."""

    text: str


Movement = Move | ForcedMarch | Journey | Embark | Replace | Partisans | Overrun
