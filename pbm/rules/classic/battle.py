"""One battle, from its declaration to its end."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from pbm.board import Hex
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Line


@dataclass(eq=False)
class Battle:
    """`hexes` are the defenders' as it was declared. `column` is a lower one that was asked for.

    With `wants_supply`, it takes a supply unit if one is in range and would help.
    """

    side: str
    hexes: list[Hex]
    attackers: list[Piece]
    defenders: list[Piece]
    # Where each attacker stood as the fighting began.
    origins: Mapping[Piece, Hex]
    line: Line | None = None
    number: int = 0
    air: Piece | None = None
    # What its line said of air support: a unit, any, or nothing.
    air_asked: str = ""
    column: Fraction | None = None
    advance: bool = False
    wants_supply: bool = True
    supply: Piece | None = None
    their_supply: Piece | None = None
    # In the movement phase, when the defender has no say.
    overrun: bool = False

    def party(self, side: str) -> list[Piece]:
        return self.attackers if side == self.side else self.defenders

    def as_order(self, field: Field) -> str:
        """Whole stacks are named by their hexes."""
        there = sum(len(field.enemies_in(hex_, self.side)) for hex_ in self.hexes)
        targets = " ".join(self.hexes) if there == len(self.defenders) else listed(self.defenders)
        return f"attack {targets} with {listed(self.attackers)}"


def between(field: Field, attackers: list[Piece], defenders: list[Piece]) -> Battle:
    hexes = list(dict.fromkeys(map(field.hex_of, defenders)))
    return Battle(attackers[0].side, hexes, attackers, defenders, {})
