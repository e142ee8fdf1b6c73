"""Where the units that do not attack end their move."""

from collections.abc import Collection

from pbm.board import Hex
from pbm.rules.classic import compulsion
from pbm.rules.classic.declaration import cannot_attack
from pbm.rules.classic.pieces import Piece
from pbm.staff.classic import transport
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.draft import Draft
from pbm.staff.classic.estimates import targets
from pbm.staff.classic.goals import goals, turns_to

# What a turn's march toward its goal is worth, as a share of the unit.
_PROGRESS = 0.3
_WORTH_A_GUARD = 1.0


class Stations:
    def __init__(self, draft: Draft, view: Appreciation) -> None:
        self.draft, self.view, self.field = draft, view, draft.field
        self._targets = targets(view)
        self._attacked: Collection[Hex] = ()

    def post_guards(self) -> None:
        """A prize that is free to take, or that the enemy could reach, gets the best guard."""
        draft, view = self.draft, self.view
        for hex_ in sorted(view.stakes, key=lambda each: -view.stakes[each]):
            if view.stakes[hex_] < _WORTH_A_GUARD or draft.staying(hex_):
                continue
            able = [p for p in draft.free() if p.fights and hex_ in draft.ends(p)]
            merits = {p: self._merit(p, hex_) - _PROGRESS * view.worth[p] for p in able}
            if merits and merits[best := max(merits, key=merits.__getitem__)] > 0:
                draft.send(best, hex_)

    def march(self, attacked: Collection[Hex]) -> None:
        """Those nearest to their goals go first, and make room for the rest."""
        draft, self._attacked = self.draft, attacked
        free = [each for each in draft.free() if each.fights]
        aims = goals(draft, self.view, free)
        for piece in dict.fromkeys([*aims, *free]):
            if draft.is_free(piece):
                self._march(piece, aims.get(piece, ""))

    def _march(self, piece: Piece, goal: Hex) -> None:
        draft, pull = self.draft, _PROGRESS * self.view.worth[piece]

        def merit(hex_: Hex) -> float:
            way = turns_to(self.field, piece, hex_, goal) if goal else 0
            return self._merit(piece, hex_) - pull * way

        if not (ends := draft.ends(piece)):
            return
        end = max(ends, key=merit)
        rides = transport.rides(draft, self.view, piece, merit)
        if (ride := max(rides, default=None)) and ride.merit > merit(end) + pull / 10:
            draft.write(ride.line)
            draft.settled.add(piece)
        else:
            draft.send(piece, end)

    def _merit(self, piece: Piece, hex_: Hex) -> float:
        """Of a hex in itself."""
        view, friends = self.view, self.draft.staying(hex_)
        taken = 0 if self.field.holds(view.side, [hex_]) else view.stakes.get(hex_, 0)
        risk = view.risk(piece, friends, hex_) + view.hunger(piece, hex_)
        if taken and view.threat[hex_]:
            # The risk already counts the stake, as one that an empty hex would leave to the enemy.
            taken = 0
        return taken - risk + self._contact(piece, hex_)

    def _contact(self, piece: Piece, hex_: Hex) -> float:
        """What would come of the attacks that a unit in a hex would be compelled to make."""
        field, side = self.field, self.draft.side
        if hex_ not in self.draft.march.zone or not field.pack.rulebook.combat.compulsory:
            return 0
        facing = [h for h in compulsion.opponents(field, side, hex_) if h not in self._attacked]
        if not piece.attack or (
            piece.id in field.position.at and cannot_attack(field, side, piece)
        ):
            return -self.view.worth[piece] * bool(facing and piece.id in field.position.spent)
        supplied = not field.pack.has.supply_units
        gains = [self._targets[each].gain({piece: hex_}, supplied) for each in facing]
        return min(0, *gains) if len(gains) == 1 else -self.view.worth[piece] * bool(gains)
