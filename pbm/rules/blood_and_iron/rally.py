"""Rally (14)."""

from pbm.rules.blood_and_iron.events import Rallied
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.protocol import Phase


def rally_phase(field: Field, side: str) -> Phase:
    """Every disrupted unit that is far enough from the enemy rolls, without an order (14.2)."""
    pack = field.pack
    needs = next(force.rallies_on for name, force in pack.files.units.items() if name == side)
    for piece in field.units(side):
        if field.steady(piece) or field.gap(field.hex_of(piece), side) < pack.limits.rally_distance:
            continue
        label, dice = yield from field.roll(f"{side}/rally-{piece.id}")
        if dice:
            if dice[0] <= needs:
                field.position.disrupted.remove(piece.id)
            field.events.append(Rallied(piece.id, label, dice, needs, field.steady(piece)))
