"""Where the units stood earlier in a step, found by undoing its events."""

from collections.abc import Sequence
from copy import copy

from pbm.rules.blood_and_iron.events import (
    Advanced,
    Caught,
    Deployed,
    Disrupted,
    Eliminated,
    Event,
    Fought,
    Moved,
    Rallied,
    Retreated,
    Shot,
)
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.position import Position


def rewound(field: Field, later: Sequence[Event]) -> Field:
    """The field before the step's last events, for drawing only.

    Places, disruption and leaders' replacements go back. No event tells when the markers for
    retreat and for a gun's move are lifted, so those are left off. Nor does any tell where an army
    commander stood when he was relieved, so he is not put back.
    """
    earlier = copy(field)
    earlier.position = position = field.position.copy()
    position.retreated, position.moved = set(), set()
    for event in reversed(later):
        _undo_move(position, event)
        _undo_harm(earlier, event)
    position.eliminated -= position.at.keys()
    return earlier


def _undo_move(position: Position, event: Event) -> None:
    match event:
        case Moved(origin=""):
            position.at.pop(event.unit, None)
        case Moved() | Retreated() | Advanced():
            position.at[event.unit] = event.origin
        case Eliminated():
            position.at[event.unit] = event.hex
        case Shot(outcome="eliminated"):
            position.at[event.target] = event.hex
        case Caught():
            position.at[event.leader] = event.hex
            if event.casualty and event.to:
                position.replaced.discard(event.leader)
        case Deployed():
            position.at = {unit: hex_ for unit, hex_ in position.at.items() if unit not in event.at}


def _undo_harm(field: Field, event: Event) -> None:
    disrupted, pieces = field.position.disrupted, field.pack.pieces
    match event:
        case Disrupted():
            disrupted.discard(event.unit)
        case Shot(outcome="disrupted"):
            disrupted.discard(event.target)
        case Rallied() | Eliminated(rule="12.4") if pieces[event.unit].troops:
            disrupted.add(event.unit)
        case Shot(outcome="eliminated") if pieces[event.target].troops:
            disrupted.add(event.target)
        case Fought(odds=odds):
            # A unit that was lost for want of a retreat shows only here which side it had up.
            for fighter in (*odds.attackers, *odds.defenders):
                if fighter.printed < pieces[fighter.unit].strength[0]:
                    disrupted.add(fighter.unit)
