"""One battle: who is in it."""

from collections import Counter
from dataclasses import dataclass
from dataclasses import field as default

from pbm.board import Hex
from pbm.rules.blood_and_iron.field import Field, listed
from pbm.rules.blood_and_iron.pieces import ARTILLERY, ENEMY, Piece
from pbm.sheets.faults import Line


@dataclass
class Battle:
    """Units drop out of the lists as they withdraw, retreat or fall."""

    side: str
    hexes: list[Hex]
    attackers: list[Piece]
    death_ride: bool = False
    # The attack line that said `then advance`, if one did.
    advance: Line | None = None
    defenders: list[Piece] = default(default_factory=list)
    # Guns that share a hex with a defender: they share its fate, and take no other part (13.12).
    escorted: list[Piece] = default(default_factory=list)
    # Hexes that defenders left by retreat or withdrawal, into which attackers may advance (12.8).
    vacated: list[Hex] = default(default_factory=list)
    # The column of the combat table, once it is known.
    ratio: tuple[int, int] = (1, 1)
    # How many loss points each `losses` line has taken.
    planned: Counter[Line] = default(default_factory=Counter)

    def man(self, field: Field) -> "Battle":
        """Fix the defenders now, so that a unit that retreats into a hex later takes no part."""
        for hex_ in self.hexes:
            stack = field.stacks[hex_]
            escort = any(each.troops for each in stack)
            for each in stack:
                (self.escorted if escort and each.kind == ARTILLERY else self.defenders).append(
                    each
                )
        return self

    @property
    def defender(self) -> str:
        return ENEMY[self.side]

    def fighters(self, side: str) -> list[Piece]:
        return self.attackers if side == self.side else self.defenders

    def party(self, side: str) -> list[Piece]:
        """Everyone who goes if the side retreats."""
        return self.attackers if side == self.side else self.defenders + self.escorted

    def drop(self, piece: Piece) -> None:
        for units in (self.attackers, self.defenders, self.escorted):
            if piece in units:
                units.remove(piece)

    def as_order(self) -> str:
        return f"attack {' '.join(self.hexes)} with {listed(self.attackers)}"
