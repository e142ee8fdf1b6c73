"""The sums behind a battle's odds, and the chances that it holds."""

from collections.abc import Iterator
from typing import NamedTuple

from pbm.rules.classic import odds, tables
from pbm.rules.classic.battle import between
from pbm.rules.classic.events import Fighter, Odds
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import supply_units
from pbm.rules.classic.pack import Pack


class Chance(NamedTuple):
    code: str
    effects: list[str]
    percent: int


def factors(pack: Pack, fighter: Fighter, attacking: bool) -> Iterator[str]:
    """What each of a fighter's rules multiplied its strength by."""
    shares = {"C8.4": "1/2"}
    if disruption := pack.has.disruption:
        shares["C7.8"] = disruption.defence
    if supply := pack.has.supply_units:
        shares["C8.1"] = supply.attack_without if attacking else supply.defence_without
    strength = fighter.printed
    for rule in fighter.rules:
        if rule in shares:
            strength = max(1, tables.part_of(strength, shares[rule]))
        yield shares.get(rule, str(fighter.strength // strength))


def other_choice(field: Field, reckoned: Odds) -> Odds | None:
    """The odds if the defender does the opposite about supply, where he has that choice."""
    if not field.pack.supplies_defence:
        return None
    pieces = field.pack.pieces
    sides = (reckoned.attackers, reckoned.defenders)
    attackers, defenders = ([pieces[each.unit] for each in side] for side in sides)
    if not (near := supply_units.in_range(field, defenders)):
        return None
    battle = between(field, attackers, defenders)
    battle.supply, battle.air = pieces.get(reckoned.supply), pieces.get(reckoned.air)
    battle.column = tables.ratio(reckoned.column) if reckoned.lowered == "C7.1" else None
    battle.their_supply = None if reckoned.their_supply else near[0]
    return odds.reckon(field, battle)


def chances(pack: Pack, column: str) -> list[Chance]:
    ways = odds.chances(pack, column)
    return [
        Chance(code, list(map(str, odds.effects(pack, code))), round(100 * count / ways.total()))
        for code, count in ways.items()
    ]
