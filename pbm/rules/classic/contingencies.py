"""Judging lines that wait on a battle's result, in a rehearsal that has no dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbm.rules.classic import advance, orders, retreats
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Choice, Field, ids
from pbm.rules.classic.tables import ATTACKER, DEFENDER
from pbm.rules.protocol import Answer, Order, Phase
from pbm.sheets.faults import Fault, fault


@dataclass(frozen=True)
class Plans(Choice):
    """Every line that some result of a battle could call for."""

    kind = "plans"
    battle: Battle

    def pick(self, hand: Sequence[Order]) -> list[Order]:
        own = ids(self.battle.party(self.seat))
        moved = ids(retreats.moved_by(self.field, self.battle, self.seat))
        attacking = own if self.seat == self.battle.side else ()
        concerned = {orders.Lose: own, orders.Retreat: moved, orders.Advance: attacking}
        return [
            order
            for order in hand
            if not set(getattr(order, "names", ())).isdisjoint(concerned.get(type(order), ()))
            or (isinstance(order, orders.Stand) and attacking)
        ]


def vet(field: Field, battle: Battle) -> Phase:
    for seat in field.pack.sides:
        answer: Answer = yield Plans(seat, False, field, battle)
        for order in answer.orders:
            for unit, hexes in order.goings if isinstance(order, orders.Going) else ():
                for cause in filter(None, (_never(field, battle, order, unit, h) for h in hexes)):
                    field.mend(seat, order.line, cause)


def _never(field: Field, battle: Battle, order: Order, unit: str, hex_: str) -> Fault | None:
    """Why no result could let the unit go there."""
    piece = field.pack.pieces[unit]
    if piece not in battle.party(piece.side):
        return None
    if isinstance(order, orders.Advance):
        return advance.never(field, piece, hex_, battle.hexes)
    who = ATTACKER if piece.side == battle.side else DEFENDER
    far = field.pack.grid.distance(field.hex_of(piece), hex_)
    if far not in (lengths := retreats.lengths(field.pack, who)):
        spans = " or ".join(map(str, sorted(lengths))) or "0"
        return fault("retreat-length", "C5.4", unit=unit, hex=hex_, far=far, hexes=spans)
    return None
