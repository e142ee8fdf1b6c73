"""The staff's standing orders."""

from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import CAVALRY, ENEMY, INFANTRY, PRUSSIA
from pbm.rules.blood_and_iron.reinforcements import taking_part


def standing_orders(field: Field, side: str) -> list[str]:
    victory, options = field.pack.scenario.victory, field.pack.options
    brigade = victory.eliminated.get(INFANTRY, 0)
    lines = [
        f"{hex_}: hold"
        for hex_, prize in sorted(victory.hexes.items())
        if prize.side == ENEMY[side] and prize.points > 2 * brigade
    ]
    horse = {each.id for each in field.pack.select(side, [CAVALRY])}
    if "cavalry" in options and horse & taking_part(field.pack):
        lines.append("cavalry: withdraw at 1:1 or worse")
    if "command" in options:
        lines.append("insubordinate corps: staff" if side == PRUSSIA else _reserves(field))
    return lines


def _reserves(field: Field) -> str:
    """Only a corps that costs points by moving is worth keeping out of the battle."""
    costly = (prize.units for prize in field.pack.scenario.victory.moved if prize.side == PRUSSIA)
    corps = [name for name in costly if name in field.pack.corps]
    return f"reserve {', '.join(corps) or 'none'}"
