"""The state of the battle as one side sees it before moving: where it is strong, and in danger."""

from collections import Counter, defaultdict

from pbm.board import Hex
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import ARTILLERY, AUSTRIA, ENEMY, Piece
from pbm.rules.blood_and_iron.victory import score
from pbm.staff.blood_and_iron import objectives

# Friends this near can come to a unit's help.
_SUPPORT = 4
# Beyond this distance the enemy makes no difference to a hex.
FAR = 9
_OUTNUMBERED = 0.8
_MOST_OUTNUMBERED = 4.0
_UNDER_A_GUN = 0.3


class Appreciation:
    """`field` goes on changing as moves are tried, but the maps made here do not."""

    def __init__(self, field: Field, side: str) -> None:
        self.field = field
        self.side = side
        self.prizes = objectives.prizes(field)
        self.ground = objectives.scoring_ground(field, side)
        points = score(field)
        self.ahead = points[side] > points[ENEMY[side]]
        self.gaps = _gaps(field, side)
        self.threat: defaultdict[Hex, int] = defaultdict(int)
        self.guns: Counter[Hex] = Counter()
        self.support: defaultdict[Hex, int] = defaultdict(int)
        pack = field.pack
        # Nobody moves after the last Austrian turn.
        last_word = side == AUSTRIA and field.position.turn == pack.scenario.last_turn
        for enemy in () if last_word else field.units(ENEMY[side]):
            if enemy.kind == ARTILLERY:
                self.guns.update(pack.grid.within(field.hex_of(enemy), pack.limits.defensive_range))
            elif field.steady(enemy):
                self._spread(self.threat, enemy, min(enemy.movement[0], FAR - 2))
        for friend in field.units(side):
            if friend.troops:
                self._spread(self.support, friend, _SUPPORT)

    def _spread(self, strengths: defaultdict[Hex, int], piece: Piece, radius: int) -> None:
        strength = self.field.strength(piece)
        for hex_ in self.field.pack.grid.within(self.field.hex_of(piece), radius):
            strengths[hex_] += strength

    def gap(self, hex_: Hex) -> int:
        return self.gaps.get(hex_, FAR)

    def danger(self, hex_: Hex) -> float:
        """What a unit stands to lose by ending its move in a hex."""
        pressure = self.threat[hex_] / (self.support[hex_] + 6)
        return _OUTNUMBERED * min(pressure, _MOST_OUTNUMBERED) + _UNDER_A_GUN * self.guns[hex_]

    def earnings(self, piece: Piece, hex_: Hex) -> float:
        return sum(
            each.points for each in self.ground if hex_ in each.hexes and piece in each.units
        )


def _gaps(field: Field, side: str) -> dict[Hex, int]:
    """The distance to the nearest enemy, for each hex that is not far from one."""
    around = field.pack.grid.around
    ring = {hex_ for hex_, stack in field.stacks.items() if stack[0].side != side}
    gaps: dict[Hex, int] = {}
    for distance in range(FAR):
        gaps |= dict.fromkeys(ring, distance)
        ring = {near for hex_ in ring for near in around[hex_] if near not in gaps}
    return gaps
