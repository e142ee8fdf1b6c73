"""How the field stood earlier in a step, found by undoing its events."""

from collections.abc import Sequence

from pbm.report.classic.story import is_a_loss
from pbm.rules.classic import events as told
from pbm.rules.classic.events import Event
from pbm.rules.classic.field import Field
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.position import Position


def rewound(field: Field, later: Sequence[Event]) -> Field:
    """The field before the step's last events, to be shown and not played on.

    Places, disruption, losses and possession go back. Weather, pools and waiting units do not.
    """
    position = field.position.copy()
    for event in reversed(later):
        _undo_move(position, event)
        _undo_harm(field.pack, position, event)
        _undo_possession(position, event)
    return Field(field.pack, position)


def _undo_move(position: Position, event: Event) -> None:
    match event:
        case told.Moved(origin=""):
            position.at.pop(event.unit, None)
        case told.Replaced() | told.Created():
            position.at.pop(event.unit, None)
            position.eliminated.add(event.unit)
        case told.Moved() | told.Retreated() | told.Advanced() | told.Sailed() if event.origin:
            position.at[event.unit] = event.origin
        case told.Eliminated() | told.Embarked() if event.hex:
            position.at[event.unit] = event.hex
        case told.Deployed():
            position.at = {unit: hex_ for unit, hex_ in position.at.items() if unit not in event.at}


def _undo_harm(pack: Pack, position: Position, event: Event) -> None:
    match event:
        case told.Disrupted():
            position.disrupted.discard(event.unit)
        case told.Recovered():
            position.disrupted.add(event.unit)
        case told.Fought(odds=odds) | told.Overran(odds=odds):
            # Only here does a unit that was lost show that it had been disrupted.
            position.disrupted.update(each.unit for each in odds.defenders if "C7.8" in each.rules)
        case told.Eliminated():
            position.eliminated.discard(event.unit)
            position.gone.discard(event.unit)
            if is_a_loss(pack, event):
                side = pack.pieces[event.unit].side
                position.losses[side] = position.losses.get(side, 0) - 1


def _undo_possession(position: Position, event: Event) -> None:
    match event:
        case told.Taken(was=""):
            position.held.pop(event.hex, None)
        case told.Taken():
            position.held[event.hex] = event.was
        case told.Converted():
            position.railways.symmetric_difference_update(event.hexes)
        case told.PartisansMoved():
            stayed = (each for each in position.partisans if each not in event.placed)
            position.partisans = [*stayed, *event.removed]
