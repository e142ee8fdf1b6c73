"""What an attack on one hex would gain, from where its units stand or could stand."""

from collections.abc import Mapping, Sequence

from pbm.board import Hex
from pbm.rules.classic import advance, odds, tables
from pbm.rules.classic.mechanisms import combat_supply, separate_attacks, supply_units
from pbm.rules.classic.pieces import Piece
from pbm.staff.classic.appreciation import Appreciation, is_cornered

# Each attacker, and the hex that it attacks from.
Posts = Mapping[Piece, Hex]
# Attackers and defenders.
Pairing = tuple[list[Piece], list[Piece]]
IMPOSSIBLE = -1000.0
# The chance that a prize, once taken, is not won back.
_KEPT = 0.6


class Target:
    """An enemy stack."""

    def __init__(self, view: Appreciation, hex_: Hex) -> None:
        field, pack = view.field, view.field.pack
        self.view, self.hex = view, hex_
        self.defenders = field.enemies_in(hex_, view.side)
        self.apart = separate_attacks.applies(pack, hex_) and len(self.defenders) > 1
        self.prize = view.stakes.get(hex_, 0) * (1 if advance.allowed(field, hex_) else 0.5)
        self.prize *= _KEPT if view.enemy_moves_again else 1
        fed = bool(pack.has.supply_units and supply_units.in_range(field, self.defenders))
        self._bare = {p: odds.defending(field, p, fed, (1, "")).strength for p in self.defenders}
        self._cover = {each: odds.cover(field, each)[0] for each in self.defenders}
        self._behind = {
            near: max((each.defence for each in pack.going.hexsides(near, hex_)), default=1)
            for near in pack.going.touching(hex_)
        }
        self._strengths: dict[tuple[Piece, Hex, bool], int] = {}
        firm = pack.has.firm_ground
        self._firm = bool(firm and pack.board.terrain[hex_] in firm.terrain)

    def is_screened(self, post: Hex) -> bool:
        """Whether a hexside would help the defenders against an attack from here alone."""
        return self._behind[post] > min(self._cover.values())

    def pairings(self, attackers: Sequence[Piece]) -> list[Pairing]:
        """Where each defender is fought alone, the weakest attackers keep all but one busy."""
        if not self.apart:
            return [(list(attackers), self.defenders)]
        weakest, *rest = sorted(self.defenders, key=lambda p: self._bare[p] * self._cover[p])
        own = sorted(attackers, key=lambda each: each.attack)
        if len(own) <= len(rest):
            return []
        return [
            (own[len(rest) :], [weakest]),
            *(([a], [d]) for a, d in zip(own, rest, strict=False)),
        ]

    def gain(self, posts: Posts, supplied: bool, air: bool = False) -> float:
        if not (pairings := self.pairings(list(posts))):
            return IMPOSSIBLE
        view, total = self.view, 0.0
        settings = view.field.pack.has.supply_units
        best = settings.best_odds_without if settings and not supplied else ""
        cornered = not self._firm and is_cornered(view.field, self.hex, posts.values())
        for attackers, defenders in pairings:
            attack = sum(self._strength(each, posts[each], supplied) for each in attackers)
            behind = min(self._behind[posts[each]] for each in attackers)
            defence = sum(self._bare[each] * max(behind, self._cover[each]) for each in defenders)
            column = view.prospects.column(
                attack, defence, air, tables.ratio(best) if best else None
            )
            parties = view.party(attack, attackers), view.party(defence, defenders, cornered)
            prize = 0 if self._firm else self.prize / len(pairings)
            total += view.prospects.gain(column, *parties, prize)
        return total

    def _strength(self, piece: Piece, post: Hex, supplied: bool) -> int:
        if (key := (piece, post, supplied)) not in self._strengths:
            field, strength = self.view.field, piece.attack
            if (settings := field.pack.has.supply_units) and not supplied:
                strength = tables.part_of(strength, settings.attack_without)
            line = combat_supply.length(field, piece)
            if line is not None and not combat_supply.reaches(field, piece.side, post, line):
                strength = tables.part_of(strength, "1/2")
            self._strengths[key] = max(strength, 1)
        return self._strengths[key]


def targets(view: Appreciation) -> dict[Hex, Target]:
    hexes = sorted({view.field.hex_of(each) for each in view.foes()})
    return {hex_: Target(view, hex_) for hex_ in hexes}
