"""The staff's standing orders."""

from pbm.rules.classic.field import Field


def standing_orders(field: Field, side: str) -> list[str]:
    """Where units may retreat before combat, they do so at long odds, except from a prize."""
    pack = field.pack
    if not pack.has.retreat_before_combat:
        return []
    prizes = sorted({hex_ for hexes in pack.scenario.victory.hexes.values() for hex_ in hexes})
    return [f"{side}: withdraw at 3-1 or worse", *(f"{hex_}: hold" for hex_ in prizes)]
