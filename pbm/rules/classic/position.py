"""Everything that changes in a game, as plain data."""

import msgspec

from pbm.board import Hex
from pbm.rules.classic.mechanisms.settings import Where

_MUTABLE = {dict, set, list}


class Waiting(msgspec.Struct, frozen=True, omit_defaults=True):
    """A unit that may come on to the map: a reinforcement, or one at sea."""

    at: Where
    else_at: Where = ""
    may_wait: bool = True
    at_sea: bool = False


class Position(msgspec.Struct, omit_defaults=True):
    """Sets and mappings come back from a record in another order, so no rule may rely on theirs."""

    turn: int
    phase: str
    # Whose player turn it is, and which of its impulses.
    side: str = ""
    impulse: int = 1
    at: dict[str, Hex] = {}
    waiting: dict[str, Waiting] = {}
    disrupted: set[str] = set()
    # Units that could be replaced, and those that have left the game.
    eliminated: set[str] = set()
    gone: set[str] = set()
    # How many fighting units each side has lost, replaced or not.
    losses: dict[str, int] = {}
    # A hex that is left out is held by neither side.
    held: dict[Hex, str] = {}

    # Of each impulse so far, or of the whole turn.
    weather: list[str] = []
    # The first side's railway hexes.
    railways: set[Hex] = set()
    partisans: list[Hex] = []
    # What each pool of replacements holds, and those that have ended.
    pools: dict[str, int] = {}
    ended: set[str] = set()
    # The drops that each unit has left, and the last turn on which it was in an enemy zone.
    drops: dict[str, int] = {}
    engaged: dict[str, int] = {}
    # For how many turns running each unit has had no supply line.
    isolated: dict[str, int] = {}
    invasions: dict[str, int] = {}
    surrendered: set[str] = set()
    revealed: set[str] = set()

    # These last for one player turn. `tally` counts the uses of whatever is limited in one.
    tally: dict[str, int] = {}
    # Units that cannot attack, each with the cause: `victory` or `rail`.
    spent: dict[str, str] = {}
    # Supply units that are being used up, each with when it first served.
    serving: dict[str, str] = {}
    # Units that were disrupted or lost in it, and so cannot yet recover or be replaced.
    shaken: set[str] = set()
    # Railway hexes that change hands at its end.
    claimed: set[Hex] = set()

    over: bool = False
    winner: str | None = None

    def copy(self) -> "Position":
        values = msgspec.structs.astuple(self)
        return Position(*[each.copy() if type(each) in _MUTABLE else each for each in values])
