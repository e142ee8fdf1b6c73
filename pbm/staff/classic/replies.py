"""Answers in the enemy's turn: whether to stand, and which way to go."""

from dataclasses import replace

from pbm.board import Hex
from pbm.rules.classic import odds
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.mechanisms import retreat_before_combat, supply_units
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.retreats import WayBack
from pbm.staff.classic.appreciation import Appreciation

# As a share of the units' worth: what they give up by withdrawing, and by being disrupted in it.
_GROUND, _DISORDER = 0.1, 0.2


def withdrawal(field: Field, side: str, battle: Battle) -> list[str]:
    """The whole stack goes, if the battle would cost more than going does."""
    settings, defenders = field.pack.has.retreat_before_combat, battle.defenders
    if not settings or any(
        retreat_before_combat.cannot_withdraw(field, battle, p) for p in defenders
    ):
        return []
    view = Appreciation(field, side)
    supply = next(iter(supply_units.in_range(field, defenders)), None)
    reckoned = odds.reckon(field, replace(battle, their_supply=supply))
    prize = sum(view.stakes.get(hex_, 0) for hex_ in battle.hexes)
    parties = view.party(reckoned.attack, battle.attackers), view.party(reckoned.defence, defenders)
    slow = [p for p in defenders if retreat_before_combat.is_slower(battle, p)]
    cost = prize + _GROUND * sum(view.worth[each] for each in defenders)
    cost += _DISORDER * sum(view.worth[each] for each in slow) * (settings.slower == "disrupted")
    if view.prospects.gain(reckoned.column, *parties, prize) <= cost:
        return []
    return [f"withdraw {listed(defenders)}"]


def retreat(decision: WayBack) -> list[str]:
    """Its own units go to safety, and the enemy's into danger."""
    field, owner = decision.field, decision.party[0].side
    view, lines = Appreciation(field, owner), []
    for piece in decision.party:

        def peril(hex_: Hex, piece: Piece = piece) -> float:
            friends = [each for each in field.stacks.get(hex_, ()) if each.fights]
            return view.risk(piece, friends, hex_) + view.hunger(piece, hex_) if piece.fights else 0

        if ways := sorted(decision.ways(piece), key=peril, reverse=owner != decision.seat):
            lines.append(f"retreat {piece.id} to {' or '.join(ways)}")
    return lines
