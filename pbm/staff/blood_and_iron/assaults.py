"""Choosing which enemies to attack this turn, and who goes where to do it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from pbm.board import Hex
from pbm.board.paths import Reach
from pbm.rules.blood_and_iron.pieces import CAVALRY, Piece
from pbm.rules.blood_and_iron.stacking import no_room
from pbm.rules.blood_and_iron.zones import controls, ignores_cavalry
from pbm.staff.blood_and_iron.appreciation import Appreciation
from pbm.staff.blood_and_iron.prospects import prospect

# What it costs to commit a brigade, which might have been of use elsewhere.
_COMMITMENT = 0.12
_RISK = 0.45
_MOST_SIDES = 3
_ENOUGH_ODDS = 4


class Assault(NamedTuple):
    worth: float
    targets: tuple[Hex, ...]
    posts: dict[Piece, Hex]


def assaults(view: Appreciation, reach: Mapping[Piece, Reach]) -> dict[Piece, Hex]:
    """The hex from which each attacker strikes. The most promising target is served first."""
    planner = _Planner(view, reach)
    drafts = filter(None, map(planner.best, planner.targets()))
    for draft in sorted(drafts, key=lambda each: -each.worth):
        target = draft.targets[0]
        if draft.worth > 0 and target not in planner.attacked:
            # Earlier assaults may have taken some of its brigades, or made it easier.
            assault = planner.best(target) if planner.posts else draft
            if assault and assault.worth > 0:
                planner.commit(assault)
    return planner.posts


class _Planner:
    """Works on a field from which the brigades that could attack have been lifted."""

    def __init__(self, view: Appreciation, reach: Mapping[Piece, Reach]) -> None:
        self.view = view
        self.field = field = view.field.copy()
        self.posts: dict[Piece, Hex] = {}
        self.attacked: set[Hex] = set()
        # For each hex next to the enemy, who can get there, the strongest first.
        self.comers: dict[Hex, list[Piece]] = {}
        for piece in sorted(reach, key=lambda each: -field.strength(each)):
            field.lift(piece)
            for hex_ in reach[piece].cost:
                if view.gap(hex_) == 1:
                    self.comers.setdefault(hex_, []).append(piece)

    def targets(self) -> list[Hex]:
        return sorted({near for hex_ in self.comers for near in self._enemies_next_to(hex_)})

    def commit(self, assault: Assault) -> None:
        self.attacked.update(assault.targets)
        self._take_posts(assault.posts)

    def best(self, target: Hex) -> Assault | None:
        """The best attack on a hex, with holding attacks on any neighbours that it disturbs."""
        options = sorted(self._options(target), key=lambda each: -each.worth)
        best = next((each for each in options if len(each.targets) == 1), None)
        for option in [each for each in options if len(each.targets) > 1][:2]:
            if option.worth > (best.worth if best else 0):
                whole = self._with_holding_attacks(option)
                if whole and (best is None or whole.worth > best.worth):
                    best = whole
        return best

    def _with_holding_attacks(self, main: Assault) -> Assault | None:
        """Every enemy in an attacker's zone of control must be attacked by someone (11.1)."""
        worth, posts = main.worth, dict(main.posts)
        self._take_posts(posts)
        self.attacked.update(main.targets)
        complete = True
        for target in main.targets[1:]:
            options = self._options(target, holding=True)
            if not (holding := max(options, key=lambda each: each.worth, default=None)):
                complete = False
                break
            self._take_posts(holding.posts)
            worth, posts = worth + holding.worth, posts | holding.posts
        self.attacked.difference_update(main.targets)
        self._leave_posts(posts)
        return Assault(worth, main.targets, posts) if complete else None

    def _options(self, target: Hex, holding: bool = False) -> Iterator[Assault]:
        """An attack from each choice of sides. A holding attack may disturb no one else."""
        field, view = self.field, self.view
        sides = {}
        for hex_ in field.pack.going.touching(target):
            if comers := [each for each in self.comers.get(hex_, ()) if each not in self.posts]:
                others = self._disturbed(comers[0], hex_) - self.attacked - {target}
                if not (holding and others):
                    sides[hex_] = others
        for count in range(1, 2 if holding else _MOST_SIDES + 1):
            for hexes in combinations(sides, count):
                others = {other for hex_ in hexes for other in sides[hex_]}
                if len(others) > 2:
                    continue
                posts = self._fill(target, hexes, holding)
                if len(posts) >= count:
                    worth = prospect(field, target, list(posts), view.prizes.get(target, 0))
                    worth -= sum(self._cost(piece, hex_) for piece, hex_ in posts.items())
                    option = Assault(worth, (target, *sorted(others)), posts)
                else:
                    option = None
                self._leave_posts(posts)
                if option:
                    yield option

    def _fill(self, target: Hex, hexes: Sequence[Hex], holding: bool) -> dict[Piece, Hex]:
        """Post a brigade in each hex, and then a second until the odds are good enough."""
        field = self.field
        posts: dict[Piece, Hex] = {}
        lacking = _ENOUGH_ODDS * sum(map(field.strength, field.stacks[target]))
        scarcest_first = sorted(hexes, key=lambda hex_: len(self.comers[hex_]))
        for turn, hex_ in enumerate(scarcest_first * (1 if holding else 2)):
            if turn >= len(hexes) and (lacking <= 0 or len(posts) < len(hexes)):
                break
            comers = reversed(self.comers[hex_]) if holding else self.comers[hex_]
            free = (p for p in comers if p not in self.posts and not no_room(field, p, hex_))
            if piece := next(free, None):
                posts[piece] = hex_
                self._take_posts({piece: hex_})
                lacking -= field.strength(piece)
        return posts

    def _cost(self, piece: Piece, hex_: Hex) -> float:
        view, origin = self.view, self.view.field.position.at.get(piece.id, hex_)
        forgone = max(view.earnings(piece, origin) - view.earnings(piece, hex_), 0)
        return _COMMITMENT + _RISK * view.danger(hex_) + forgone

    def _enemies_next_to(self, hex_: Hex) -> list[Hex]:
        field = self.field
        return [h for h in field.pack.going.touching(hex_) if field.enemies_in(h, self.view.side)]

    def _disturbed(self, piece: Piece, hex_: Hex) -> set[Hex]:
        """The enemy hexes that would have to be attacked, were the piece to stand in a hex."""
        field = self.field
        if field.pack.board.terrain[hex_] == "town":
            return set()
        return {
            near
            for near in self._enemies_next_to(hex_)
            for enemy in field.stacks[near]
            if controls(field, piece, enemy, near)
            and not (enemy.kind == CAVALRY and ignores_cavalry(field, piece))
        }

    def _take_posts(self, posts: Mapping[Piece, Hex]) -> None:
        for piece, hex_ in posts.items():
            self.field.put(piece, hex_)
        self.posts |= posts

    def _leave_posts(self, posts: Mapping[Piece, Hex]) -> None:
        for piece in posts:
            self.field.lift(piece)
            del self.posts[piece]
