"""A minor ally surrenders when its capital falls, or its country is overrun (C9.5)."""

from pbm.rules.classic.events import Capitulated
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms.settings import Ally


def capitulate(field: Field, end_of_turn: bool = False) -> bool:
    """All its units leave the game, on the map or off it. Returns whether any nation gave up."""
    pack, position, any_ = field.pack, field.position, False
    for nation, ally in pack.has.allies.nations.items() if pack.has.allies else ():
        if nation not in position.surrendered and _beaten(field, ally, end_of_turn):
            any_ = True
            position.surrendered.add(nation)
            field.events.append(Capitulated(nation))
            for piece in field.on_map(pack.in_order(units := pack.named(ally.units))):
                field.eliminate(piece, "C9.5", "capitulation")
            position.gone |= units
            position.eliminated -= units
            position.waiting = {u: each for u, each in position.waiting.items() if u not in units}
    return any_


def _beaten(field: Field, ally: Ally, end_of_turn: bool) -> bool:
    """Invaders are counted only at the end of their own turn."""
    pack = field.pack
    if not (units := pack.named(ally.units)):
        return False
    enemy = pack.enemy[pack.pieces[min(units)].side]
    if field.holds(enemy, [ally.capital]):
        return True
    if not (ally.invaders and end_of_turn and field.position.side == enemy):
        return False
    there = (each for hex_ in pack.hexes(ally.country) for each in field.stacks.get(hex_, ()))
    return sum(each.side == enemy and each.fights for each in there) >= ally.invaders
