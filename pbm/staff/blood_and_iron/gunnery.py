"""Choosing targets for the guns."""

from pbm.rules.blood_and_iron.artillery import Aim, chances
from pbm.rules.blood_and_iron.bombardment import Cannonade
from pbm.rules.blood_and_iron.field import Field
from pbm.staff.blood_and_iron.prospects import DISRUPTION, elimination


def bombardments(cannonade: Cannonade) -> list[str]:
    """Guns with the fewest targets choose first, as only two may fire at a hex (13.3)."""
    field = cannonade.field
    open_to = {gun: cannonade.shots(gun) for gun in cannonade.ready()}
    planned: list[Aim] = []
    for shots in sorted(open_to.values(), key=len):
        useful = [shot for shot in shots if _has_room(cannonade, shot, planned)]
        if useful:
            planned.append(max(useful, key=lambda shot: _promise(field, shot, planned)))
    guns_at: dict[str, list[str]] = {}
    for shot in planned:
        guns_at.setdefault(shot.target.id, []).append(shot.gun.id)
    return [f"bombard {target} with {' '.join(guns)}" for target, guns in guns_at.items()]


def _has_room(cannonade: Cannonade, shot: Aim, planned: list[Aim]) -> bool:
    field = cannonade.field
    guns = cannonade.guns_at[shot.hex] + sum(each.hex == shot.hex for each in planned)
    return guns < field.pack.limits.guns_at_a_hex and chances(field, shot) > 0


def _promise(field: Field, shot: Aim, planned: list[Aim]) -> float:
    """The harm to be expected, allowing for the guns that may have done it already."""
    target = shot.target
    if target.troops and field.steady(target):
        harm = DISRUPTION * (0.5 + field.strength(target) / 10)
    else:
        harm = elimination(target)
    for earlier in planned:
        if earlier.target is target:
            harm *= 1 - chances(field, earlier) / 6
    return harm * chances(field, shot)
