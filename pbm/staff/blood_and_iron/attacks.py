"""Sharing out the units in contact among the battles, and following up a victory."""

from functools import cache

from pbm.board import Hex
from pbm.rules.blood_and_iron import retreats
from pbm.rules.blood_and_iron.advance import Pursuit
from pbm.rules.blood_and_iron.declaration import contacts, declare, obligations
from pbm.rules.blood_and_iron.field import Field, ids
from pbm.rules.blood_and_iron.orders import Attack
from pbm.rules.blood_and_iron.pieces import Piece
from pbm.sheets.faults import Line
from pbm.staff.blood_and_iron.objectives import prizes
from pbm.staff.blood_and_iron.prospects import prospect

# Leaving out a compulsory target is worse than any battle, as the rules would then choose for us.
_NEGLECT = -20.0


def attacks(field: Field, side: str) -> list[str]:
    """The rules add whatever they still compel, so the lines are always legal (11.1)."""
    wanted = prizes(field)
    teams = _teams(field, side, wanted)
    orders = [Attack(Line(0, ""), (hex_,), ids(team), False, False) for hex_, team in teams.items()]
    lines = []
    for battle in declare(field.copy(), side, orders):
        advance = not field.pack.strict and any(hex_ in wanted for hex_ in battle.hexes)
        lines.append(battle.as_order() + " then advance" * advance)
    return lines


def advances(pursuit: Pursuit) -> list[str]:
    """Only ground that is worth points is worth breaking the line for."""
    wanted = prizes(pursuit.field)
    plan = pursuit.leading([each for each in pursuit.able if each.troops])
    ways = {piece.id: [hex_] for piece, hex_ in plan.items() if hex_ in wanted}
    party = [piece for piece in plan if piece.id in ways]
    return [retreats.as_order("advance", party, ways)] if party else []


def _teams(field: Field, side: str, wanted: dict[Hex, float]) -> dict[Hex, list[Piece]]:
    """Everyone starts on his weakest neighbour, and changes target while that does better."""
    adjacent = contacts(field, side)
    bound, due = obligations(field, side)

    def in_order(team: frozenset[Piece]) -> list[Piece]:
        return [each for each in adjacent if each in team]

    @cache
    def worth(hex_: Hex, team: frozenset[Piece]) -> float:
        if not team:
            return _NEGLECT if hex_ in due else 0
        return prospect(field, hex_, in_order(team), wanted.get(hex_, 0))

    teams = {hex_: frozenset[Piece]() for hexes in adjacent.values() for hex_ in hexes}
    for piece, hexes in adjacent.items():
        teams[min(hexes, key=lambda h: sum(map(field.strength, field.stacks[h])))] |= {piece}
    for piece in [*adjacent] * 3:
        for hex_ in adjacent[piece]:
            teams[hex_] -= {piece}
        gains = {h: worth(h, teams[h] | {piece}) - worth(h, teams[h]) for h in adjacent[piece]}
        best = max(gains, key=gains.__getitem__)
        if piece in bound or gains[best] >= 0:
            teams[best] |= {piece}
    fought = [
        hex_
        for hex_, team in teams.items()
        if team and (hex_ in due or worth(hex_, team) > 0 or not team.isdisjoint(bound))
    ]
    # The best battles come first, before a retreat elsewhere can open a way out of them.
    fought.sort(key=lambda hex_: -worth(hex_, teams[hex_]))
    return {hex_: in_order(teams[hex_]) for hex_ in fought}
