"""A battle's strengths and odds (C4.5, C4.6), and what its column can bring."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from pbm.rules.classic import tables
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.events import Fighter, Odds
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import (
    air_support,
    combat_supply,
    disruption,
    single_losses,
    terrain_by_kind,
)
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.tables import DEFENDER, Effect

# In place of a column, when the odds need no roll.
VICTORY, WORSE = "victory", "worse"


def reckon(field: Field, battle: Battle) -> Odds:
    attackers = tuple(attacking(field, each, bool(battle.supply)) for each in battle.attackers)
    supplied = bool(battle.their_supply) or battle.overrun
    defenders = tuple(
        defending(field, each, supplied, _ground(field, each, battle)) for each in battle.defenders
    )
    attack, defence = (sum(each.strength for each in side) for side in (attackers, defenders))
    ratio = rounded(attack, defence)
    odds = air_support.raised(field.pack, ratio) if battle.air else Fraction(attack, defence)
    ceilings = [(odds, "")]
    if (supply := field.pack.has.supply_units) and supply.best_odds_without and not battle.supply:
        ceilings.append((tables.ratio(supply.best_odds_without), "C8.1"))
    if battle.column:
        ceilings.append((battle.column, "C7.1"))
    fought_at, rule = min(ceilings)
    found = column(field.pack, fought_at)
    return Odds(
        hexes=tuple(battle.hexes),
        attackers=attackers,
        defenders=defenders,
        attack=attack,
        defence=defence,
        ratio=tables.in_words(ratio),
        odds=tables.in_words(odds if battle.air else ratio),
        column=found,
        lowered=rule if rule and found != column(field.pack, odds) else "",
        air=battle.air.id if battle.air else "",
        supply=battle.supply.id if battle.supply else "",
        their_supply=battle.their_supply.id if battle.their_supply else "",
    )


def rounded(attack: int, defence: int) -> Fraction:
    """To whole odds, in the defender's favour."""
    return Fraction(attack // defence) if attack >= defence else Fraction(1, -(-defence // attack))


def column(pack: Pack, odds: Fraction) -> str:
    if (automatic := pack.has.automatic_victory) and odds >= tables.ratio(automatic.odds):
        return VICTORY
    reached = bisect_right(pack.columns, odds)
    if not reached and pack.files.tables.combat.worse:
        return WORSE
    return tables.in_words(pack.columns[max(reached - 1, 0)])


def attacking(field: Field, piece: Piece, supplied: bool) -> Fighter:
    supply = field.pack.has.supply_units
    shares = [
        ("C8.1", supply.attack_without if supply and not supplied else "1"),
        ("C8.4", combat_supply.share(field, piece)),
    ]
    return _fighter(field, piece, piece.attack, shares, (1, ""))


def defending(field: Field, piece: Piece, supplied: bool, ground: tuple[int, str]) -> Fighter:
    """`ground` is what terrain multiplies it by, and under which rule."""
    supply = field.pack.has.supply_units
    shares = [
        ("C7.8", disruption.share(field, piece)),
        ("C8.1", supply.defence_without if supply and not supplied else "1"),
        ("C8.4", combat_supply.share(field, piece)),
    ]
    return _fighter(field, piece, piece.defence, shares, ground)


def _fighter(
    field: Field,
    piece: Piece,
    printed: int,
    shares: Iterable[tuple[str, str]],
    ground: tuple[int, str],
) -> Fighter:
    """Each unit is halved alone and rounded up, and only then multiplied (C4.5)."""
    strength, rules = printed, []
    for rule, share in shares:
        if share != "1":
            strength = max(1, tables.part_of(strength, share))
            rules.append(rule)
    times, rule = ground
    rules += [rule] * (times != 1)
    hex_ = field.position.at.get(piece.id, "")
    return Fighter(piece.id, hex_, printed, strength * times, tuple(rules))


def cover(field: Field, piece: Piece) -> tuple[int, str]:
    """What a unit's own hex multiplies its defence by, and under which rule."""
    if times := terrain_by_kind.multiplier(field, piece):
        return times, "C7.4"
    return field.pack.going.ground(field.hex_of(piece)).defence, "C4.6"


def _ground(field: Field, piece: Piece, battle: Battle) -> tuple[int, str]:
    """The better of its hex, and of hexsides that every attacker must cross (C4.6)."""
    screens, at = field.pack.going.screens(field.hex_of(piece)), field.position.at
    behind = min(screens.get(at.get(p.id, ""), 1) for p in battle.attackers) if screens else 1
    own = cover(field, piece)
    return (behind, "C4.6") if behind > own[0] else own


def result(pack: Pack, column_: str, roll: int) -> str:
    """The code of a column's result. An automatic victory has none."""
    if column_ in (VICTORY, WORSE):
        return pack.files.tables.combat.worse if column_ == WORSE else ""
    return pack.rows[roll][pack.columns.index(tables.ratio(column_))]


def effects(pack: Pack, code: str) -> tuple[Effect, ...]:
    if not code:
        return (Effect(DEFENDER, "eliminated"),)
    return single_losses.softened(pack, pack.results[code])


def chances(pack: Pack, column_: str) -> Counter[str]:
    """How many throws give each result, in the order of the table's rows."""
    found: Counter[str] = Counter()
    for roll, ways in tables.throws(pack.files.tables.combat.dice).items():
        found[result(pack, column_, roll)] += ways
    return found
