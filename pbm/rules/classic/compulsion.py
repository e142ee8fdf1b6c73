"""Compulsory combat (C4.4): finding the attacks that a sheet lacks, and making them."""

from collections.abc import Sequence

from pbm.board import Hex
from pbm.rules.classic.battle import Battle, between
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.mechanisms import separate_attacks
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Fault, amended, fault


def opponents(field: Field, side: str, hex_: Hex) -> list[Hex]:
    """The enemy's hexes whose zones of control reach this one."""
    if hex_ not in field.zones[field.pack.enemy[side]]:
        return []
    return [near for near in field.pack.going.zone(hex_) if field.enemies_in(near, side)]


def complete(field: Field, side: str, able: Sequence[Piece], battles: list[Battle]) -> None:
    """Change and add to the battles, as little as will do. No arrangement excuses a unit."""
    facing = {each: hexes for each in able if (hexes := opponents(field, side, field.hex_of(each)))}
    made: list[tuple[Fault, Battle]] = []
    for hex_ in sorted({hex_ for hexes in facing.values() for hex_ in hexes}):
        fought = {each for battle in battles for each in battle.defenders}
        if spared := [each for each in field.enemies_in(hex_, side) if each not in fought]:
            near = [each for each, hexes in facing.items() if hex_ in hexes]
            cause = fault("must-be-attacked", "C4.4", hex=hex_, units=listed(spared))
            made.append((cause, _find_attacker(field, spared, near, battles)))
    for piece, hexes in facing.items():
        if not any(piece in battle.attackers for battle in battles):
            enemy = field.enemies_in(hexes[0], side)[0].id
            cause = fault("must-attack", "C4.4", unit=piece.id, enemy=enemy)
            made.append((cause, _find_target(field, piece, hexes, battles)))
    told = set()
    for cause, battle in made:
        if battle not in told:
            field.mend(side, None, amended(cause, knock_on=True), battle.as_order(field))
        told.add(battle)


def _find_attacker(
    field: Field, spared: list[Piece], near: Sequence[Piece], battles: list[Battle]
) -> Battle:
    """An idle unit, else the weakest that another battle can spare, else a wider battle."""
    busy = {each: battle for battle in battles for each in battle.attackers}
    weakest_first = sorted(near, key=lambda each: each.attack)
    if idle := [each for each in near if each not in busy]:
        chosen = idle[0]
    elif spare := [each for each in weakest_first if len(busy[each].attackers) > 1]:
        busy[chosen := spare[0]].attackers.remove(chosen)
    else:
        chosen, battle = near[0], busy[near[0]]
        if not separate_attacks.applies(field.pack, battle.hexes[0]):
            battle.defenders += spared
            battle.hexes = list(dict.fromkeys(map(field.hex_of, battle.defenders)))
            battle.air = None
            return battle
        battles[:] = [each for each in battles if each.hexes != battle.hexes]
    battles.append(between(field, [chosen], spared))
    return battles[-1]


def _find_target(field: Field, piece: Piece, hexes: Sequence[Hex], battles: list[Battle]) -> Battle:
    """A battle that it can join, else the part of one that it is next to."""
    touching = set(field.pack.going.touching(field.hex_of(piece)))
    near = [battle for battle in battles if not set(battle.hexes).isdisjoint(hexes)]
    for battle in near:
        if touching.issuperset(battle.hexes):
            battle.attackers.append(piece)
            return battle
    wide = near[0]
    taken = [each for each in wide.defenders if field.hex_of(each) in touching]
    wide.defenders = [each for each in wide.defenders if each not in taken]
    wide.hexes = [hex_ for hex_ in wide.hexes if hex_ not in touching]
    battles.append(between(field, [piece], taken))
    return battles[-1]
