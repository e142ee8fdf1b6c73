"""How one side sees the position: what is at stake, and what the enemy could do in his turn."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from pbm.board import Hex
from pbm.rules.classic import movement, odds, tables
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import disruption, supply_lines
from pbm.rules.classic.movement import Mover
from pbm.rules.classic.pieces import SUPPLY, Piece
from pbm.staff.classic import stakes
from pbm.staff.classic.prospects import Party, Prospects

# The enemy cannot bring all that is in reach against every hex at once.
_BROUGHT = 0.7
_LIKELY = 0.45


def is_cornered(field: Field, hex_: Hex, posts: Collection[Hex]) -> bool:
    """Whether enemies in some hexes would leave a stack no way of retreat."""
    going = field.pack.going
    return set(posts).union(*map(going.zone, posts)).issuperset(going.touching(hex_))


class Appreciation:
    def __init__(self, field: Field, side: str) -> None:
        self.field, self.side, self.enemy = field, side, field.pack.enemy[side]
        self.stakes, self.worth = stakes.of_hexes(field), stakes.of_units(field)
        self.prospects = Prospects(field.pack)
        self._exposure: dict[tuple[object, ...], float] = {}

    def foes(self) -> list[Piece]:
        return [each for each in self.field.units(self.enemy) if each.fights]

    def party(self, strength: int, units: Sequence[Piece], cornered: bool = False) -> Party:
        return Party(strength, [self.worth[each] for each in units], cornered)

    @cached_property
    def enemy_moves_again(self) -> bool:
        return stakes.turns_left(self.field) > 1 or self.side == self.field.pack.sides[0]

    @cached_property
    def _enemy_reach(self) -> dict[Piece, dict[Hex, int]]:
        field, zone, found = self.field, self.field.enemy_zone(self.enemy), {}
        for piece in self.foes() if self.enemy_moves_again else ():
            points = 2 * disruption.slowed(field, piece, piece.movement)
            found[piece] = movement.reach(
                Mover(field, piece, field.hex_of(piece), points, zone)
            ).cost
        return found

    @cached_property
    def threat(self) -> Counter[Hex]:
        """The strength that could attack each hex."""
        field, touching, found = self.field, self.field.pack.going.touching, Counter[Hex]()
        for piece, reach in self._enemy_reach.items():
            if piece.id not in field.position.disrupted:
                attack = odds.attacking(field, piece, self._could_be_supplied(piece)).strength
                found.update(dict.fromkeys({h for end in reach for h in touching(end)}, attack))
        return found

    def _could_be_supplied(self, piece: Piece) -> bool:
        field, settings = self.field, self.field.pack.has.supply_units
        return not settings or any(
            field.pack.grid.distance(field.hex_of(each), field.hex_of(piece))
            <= each.movement + settings.range
            for each in field.units(piece.side)
            if each.kind == SUPPLY
        )

    @cached_property
    def supplied(self) -> set[Hex]:
        """The hexes with a supply line, in a game that has them."""
        settings = self.field.pack.has.supply_lines
        return supply_lines.supplied_hexes(self.field, settings, self.side) if settings else set()

    def hunger(self, piece: Piece, hex_: Hex) -> float:
        """What it costs a unit to end its move in a hex with no supply line."""
        pack, settings = self.field.pack, self.field.pack.has.supply_lines
        if not settings or hex_ in self.supplied or piece.id in pack.named(settings.except_):
            return 0
        if "cities" in settings.to and hex_ in pack.cities:
            return 0
        last = self.field.position.isolated.get(piece.id, 0) + 1 >= settings.turns
        return self.worth[piece] * (1 if last else 0.3)

    def defence(self, units: Sequence[Piece], hex_: Hex) -> int:
        """What some units would defend a hex with, if they were in it and had supply."""
        field, by_kind = self.field, self.field.pack.has.terrain_by_kind
        times = by_kind.defence.get(field.pack.board.terrain[hex_], {}) if by_kind else {}
        return sum(
            max(1, tables.part_of(each.defence, disruption.share(field, each)))
            * times.get(each.kind, field.pack.going.ground(hex_).defence)
            for each in units
        )

    def exposure(self, units: Sequence[Piece], hex_: Hex) -> float:
        """What the side can expect to lose at a hex in the enemy's turn, with these units in it."""
        if not (threat := self.threat[hex_]):
            return 0
        stake = self.stakes.get(hex_, 0)
        if not units:
            return stake
        if (key := (hex_, *units)) not in self._exposure:
            attack, defence = max(1, round(threat * _BROUGHT)), self.defence(units, hex_)
            usual = self._usual_foe
            attackers = Party(attack, [self.worth[usual]] * -(-attack // max(usual.attack, 1)))
            column = self.prospects.column(attack, defence)
            defenders = self.party(defence, units, self._could_be_cornered(hex_))
            gain = self.prospects.gain(column, attackers, defenders, stake)
            self._exposure[key] = _LIKELY * max(gain, 0)
        return self._exposure[key]

    def _could_be_cornered(self, hex_: Hex) -> bool:
        around = self.field.pack.going.touching(hex_)
        near = [each for each in self._enemy_reach.values() if not each.keys().isdisjoint(around)]
        posts = {post for post in around if any(post in reach for reach in near)}
        return len(near) > 1 and is_cornered(self.field, hex_, posts)

    @cached_property
    def _usual_foe(self) -> Piece:
        foes = sorted(self._enemy_reach, key=lambda each: each.attack)
        return foes[len(foes) // 2]

    def risk(self, piece: Piece, friends: Sequence[Piece], hex_: Hex) -> float:
        """What a unit adds to the exposure of a hex. It is less than nothing where it protects."""
        return self.exposure([*friends, piece], hex_) - self.exposure(friends, hex_)
