"""An attacker may choose a lower column than his strength has earned (C7.1)."""

from dataclasses import replace
from fractions import Fraction

from pbm.rules.classic import odds, tables
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import supply_units
from pbm.sheets.faults import Fault, fault


def choose(field: Field, battle: Battle, column: Fraction | None) -> Fault | None:
    """An attack that is fought on a column is no automatic victory, and spends nobody.

    In any game, a line may state the odds that it has earned.
    """
    if column is None:
        return None
    supply_units.draw(field, supplied := replace(battle), [])
    pack, asked, earned = field.pack, tables.in_words(column), odds.reckon(field, supplied)
    if not (pack.has.lower_odds and column in pack.columns):
        if asked in (earned.odds, earned.column):
            return None
        if not pack.has.lower_odds:
            return fault("no-lower-odds", "C7.1", earned=earned.odds)
        columns = " ".join(pack.files.tables.combat.columns.split())
        return fault("no-such-column", "C7.1", odds=asked, columns=columns)
    best = max(Fraction(earned.attack, earned.defence), Fraction(earned.odds.replace("-", "/")))
    if column > best:
        return fault("higher-odds", "C7.1", odds=asked, earned=earned.odds)
    battle.column = column
    return None
