"""An attacker may choose a lower column than his strength has earned (C7.1)."""

from fractions import Fraction

from pbm.rules.classic import odds, tables
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field
from pbm.sheets.faults import Fault, fault


def choose(field: Field, battle: Battle, column: Fraction | None) -> Fault | None:
    """An attack that is fought on a column is no automatic victory, and spends nobody."""
    if column is None:
        return None
    asked, columns = tables.in_words(column), field.pack.files.tables.combat.columns
    if column not in field.pack.columns:
        return fault("no-such-column", "C7.1", odds=asked, columns=" ".join(columns.split()))
    earned = odds.reckon(field, battle)
    if column > max(
        Fraction(earned.attack, earned.defence), Fraction(earned.odds.replace("-", "/"))
    ):
        return fault("higher-odds", "C7.1", odds=asked, earned=earned.odds)
    battle.column = column
    return None
