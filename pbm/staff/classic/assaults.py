"""Massing units against the enemy stacks that are most worth attacking."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pbm.board import Hex
from pbm.rules.classic import compulsion, odds
from pbm.rules.classic.battle import between
from pbm.rules.classic.declaration import cannot_attack
from pbm.rules.classic.field import listed
from pbm.rules.classic.lines import traced
from pbm.rules.classic.mechanisms import paradrops, supply_units
from pbm.rules.classic.pieces import SUPPLY, Piece
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.attacks import aircraft, would_be_caught
from pbm.staff.classic.draft import Draft
from pbm.staff.classic.estimates import Posts, Target, targets

# What a unit could be doing elsewhere, in points. Then the share of the counterblow that is feared.
_ELSEWHERE, _FEARED = 0.08, 0.4
_SUPPLY_SPENT = 0.2


class Depot(NamedTuple):
    """A supply unit, where it would stand, and the hexes that it would serve from there."""

    piece: Piece
    hex: Hex
    serves: Collection[Hex]


class Assault(NamedTuple):
    """The `diversions` attack the other enemies whose zones the `posts` are in (C4.4)."""

    gain: float
    target: Target
    posts: Posts
    diversions: dict[Hex, tuple[Piece, Hex]]
    depot: Depot | None


class Assaults:
    """`attacked` holds the hexes for which attackers have been found."""

    def __init__(self, draft: Draft, view: Appreciation) -> None:
        self.draft, self.view, self.field = draft, view, draft.field
        self.attacked: set[Hex] = set()
        self._busy: set[Piece] = set()
        self._sorties = 0
        self._targets = targets(view)

    def mount(self) -> None:
        """The best first, and then the best that the remaining units can make."""
        hopeful = list(self._targets.values())
        while hopeful:
            able = self._able()
            plans = (plan for each in hopeful for plan in self._plans(each, able))
            if not (good := [plan for plan in plans if plan.gain > 0]):
                return
            self._launch(max(good, key=lambda plan: plan.gain))
            hexes = sorted({plan.target.hex for plan in good} - self.attacked)
            hopeful = [self._targets[h] for h in hexes if self.field.enemies_in(h, self.draft.side)]

    def _able(self) -> dict[Piece, Collection[Hex]]:
        """The units that could attack, strongest first, with the hexes that each can come to."""
        field, draft = self.field, self.draft
        forces = sorted(field.pack.forces[draft.side], key=lambda each: -each.attack)
        return {
            piece: draft.reach(piece)
            for piece in forces
            if piece.attack and piece not in self._busy
            if piece.id in field.position.waiting or not cannot_attack(field, draft.side, piece)
        }

    def _others(self, post: Hex) -> set[Hex]:
        """The enemies that a unit in a hex would oblige its side to attack."""
        if not self.field.pack.rulebook.combat.compulsory:
            return set()
        return set(compulsion.opponents(self.field, self.draft.side, post)) - self.attacked

    def _plans(self, target: Target, able: dict[Piece, Collection[Hex]]) -> Iterator[Assault]:
        around = self.field.pack.going.touching(target.hex)
        open_ = [h for h in around if any(h in reach for reach in able.values())]
        for depot in (None, *self._depots(target, open_)) if open_ else ():
            served = [hex_ for hex_ in open_ if not depot or hex_ in depot.serves]
            clean = [hex_ for hex_ in served if self._others(hex_) <= {target.hex}]
            for hexes in [clean] if clean == served else [clean, served]:
                yield from self._parties(target, able, hexes, depot)

    def _depots(self, target: Target, posts: Sequence[Hex]) -> list[Depot]:
        """The one that would serve the most posts, if any would serve one."""
        field, draft, settings = self.field, self.draft, self.field.pack.has.supply_units
        if not settings:
            return []
        distance, found = field.pack.grid.distance, []
        for piece in (each for each in field.pack.forces[draft.side] if each.kind == SUPPLY):
            near = (h for h in draft.reach(piece) if distance(h, target.hex) <= settings.range + 1)
            for hex_ in sorted(near, key=lambda h: (sum(distance(h, p) for p in posts), h))[:3]:
                serves = traced(field, draft.side, [hex_], settings.range).intersection(posts)
                found += [Depot(piece, hex_, serves)] * bool(serves)
        return sorted(found, key=lambda d: (-len(d.serves), draft.is_free(d.piece)))[:1]

    def _parties(
        self,
        target: Target,
        able: dict[Piece, Collection[Hex]],
        hexes: Sequence[Hex],
        depot: Depot | None,
    ) -> Iterator[Assault]:
        """The attack by the strongest unit, by the two strongest, and so on."""
        posts: dict[Piece, Hex] = {}
        air = len(aircraft(self.field, self.draft.side, target.hex)) > self._sorties
        for piece, reach in able.items():
            near = [hex_ for hex_ in hexes if hex_ in reach or self._could_drop(piece, hex_)]
            if not (open_ := [hex_ for hex_ in near if self._has_room(piece, hex_, posts)]):
                continue
            posts[piece] = min(open_, key=lambda h: self._drawbacks(target, piece, h, posts))
            if (diversions := self._diversions(target, able, posts)) is None:
                del posts[piece]
                continue
            gain = target.gain(posts, bool(depot), air) - self._cost(posts, depot)
            for hex_, (unit, post) in diversions.items():
                gain += self._targets[hex_].gain({unit: post}, bool(depot)) - _ELSEWHERE
            yield Assault(gain, target, dict(posts), diversions, depot)

    def _could_drop(self, piece: Piece, hex_: Hex) -> bool:
        field, draft = self.field, self.draft
        return (
            piece.id in field.position.drops
            and draft.is_free(piece)
            and not draft.march.cannot_travel(piece)
            and not (
                paradrops.cannot_drop(field, piece) or paradrops.cannot_land(field, piece, hex_)
            )
        )

    def _has_room(self, piece: Piece, hex_: Hex, posts: Posts) -> bool:
        coming = [each for each, post in posts.items() if post == hex_]
        return not self.field.no_room([piece, *coming], hex_)

    def _drawbacks(
        self, target: Target, piece: Piece, hex_: Hex, posts: Posts
    ) -> tuple[float, ...]:
        """Of a post, the worst first. One that closes a way of retreat is to be preferred."""
        going, taken = self.field.pack.going, set(posts.values())
        shut = taken.union(*map(going.zone, taken))
        closes = {hex_, *going.zone(hex_)}.intersection(going.touching(target.hex)) - shut
        return (
            self.view.hunger(piece, hex_),
            len(self._others(hex_).difference([target.hex], *map(self._others, taken))),
            target.is_screened(hex_) and all(map(target.is_screened, taken)),
            -len(closes),
            -going.ground(hex_).defence,
        )

    def _diversions(
        self, target: Target, able: dict[Piece, Collection[Hex]], posts: Posts
    ) -> dict[Hex, tuple[Piece, Hex]] | None:
        """The weakest unit that can be found for each, or None if some enemy would be left."""
        others = set[Hex]().union(*map(self._others, set(posts.values()))) - {target.hex}
        taken, found = dict(posts), {}
        for other in sorted(others):
            around = self.field.pack.going.touching(other)
            hexes = [hex_ for hex_ in around if self._others(hex_) <= {target.hex, *others}]
            spare = (
                (piece, hex_)
                for piece in reversed(able)
                for hex_ in hexes
                if piece not in taken and hex_ in able[piece] and self._has_room(piece, hex_, taken)
            )
            if not (first := next(spare, None)):
                return None
            found[other], taken[first[0]] = first, first[1]
        return found

    def _cost(self, posts: Posts, depot: Depot | None) -> float:
        """Units that come up are lost to other work, and may be hungry or exposed."""
        view, draft = self.view, self.draft
        coming = [each for each in posts if draft.is_free(each)]
        cost = sum(_ELSEWHERE + view.hunger(each, posts[each]) for each in coming)
        for hex_ in dict.fromkeys(posts[each] for each in coming):
            cost += _FEARED * view.exposure([p for p in posts if posts[p] == hex_], hex_)
        return cost + _SUPPLY_SPENT * bool(depot and draft.is_free(depot.piece))

    def _launch(self, plan: Assault) -> None:
        draft = self.draft
        for piece, hex_ in (*plan.posts.items(), *plan.diversions.values()):
            if not draft.send(piece, hex_) and self._could_drop(piece, hex_):
                draft.write(f"drop {piece.id} at {hex_}")
            self._busy.add(piece)
        if plan.depot:
            draft.send(plan.depot.piece, plan.depot.hex)
        self.attacked.update([plan.target.hex, *plan.diversions])
        if not self._overrun(plan):
            self._sorties += bool(aircraft(self.field, draft.side, plan.target.hex))

    def _overrun(self, plan: Assault) -> bool:
        """It opens the way for others. A prize is left for the combat phase, and the advance."""
        field, target = self.field, plan.target
        there = [p for p, post in plan.posts.items() if field.position.at.get(p.id) == post]
        defenders = field.enemies_in(target.hex, self.draft.side)
        if not (there and defenders) or target.apart or target.prize >= 1 or plan.diversions:
            return False
        battle = between(field, there, defenders)
        battle.overrun = True
        supply_units.draw(field, battle, [])
        if odds.reckon(field, battle).column != odds.VICTORY or would_be_caught(field, battle):
            return False
        self.draft.write(f"overrun {target.hex} with {listed(there)}")
        return True
