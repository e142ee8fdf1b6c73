"""A step's events, sorted into phases and battles, and added up for each side."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pbm.report.happenings import kind
from pbm.rules.blood_and_iron.events import (
    Advanced,
    Began,
    Disrupted,
    Eliminated,
    Engaged,
    Event,
    Moved,
    Rallied,
    Retreated,
    Shot,
)
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import SIDES


@dataclass
class Battle:
    """A battle can span steps. Each of them repeats its `Engaged`, and only one has its dice."""

    engaged: Engaged
    events: list[Event] = field(default_factory=list)


@dataclass
class Phase:
    """`events` holds, by kind, all that was not part of a battle. `closing` came after them."""

    began: Began
    events: dict[str, list[Event]] = field(default_factory=dict)
    battles: list[Battle] = field(default_factory=list)
    closing: list[Event] = field(default_factory=list)


def phases(events: Sequence[Event]) -> list[Phase]:
    """The phases in which anything happened. A step's events always open with a `Began`."""
    found: list[Phase] = []
    for event in events:
        if isinstance(event, Began):
            found.append(Phase(event))
            continue
        phase = found[-1]
        if isinstance(event, Engaged):
            phase.battles.append(Battle(event))
        elif not phase.battles:
            phase.events.setdefault(kind(event), []).append(event)
        elif phase.closing or _after_the_battles(event, phase.battles[-1].engaged):
            phase.closing.append(event)
        else:
            phase.battles[-1].events.append(event)
    for phase in found:
        phase.battles = [each for each in phase.battles if each.events]
    return [phase for phase in found if phase.events or phase.battles or phase.closing]


def _after_the_battles(event: Event, last: Engaged) -> bool:
    """Whether the event ends the phase: a retreat from under an R marker (12.7), or the game."""
    if isinstance(event, Eliminated):
        return event.unit not in last.attackers and event.hex not in last.hexes
    return event.rule == "12.7" or kind(event) == "ended"


def fates(pack: Pack, events: Iterable[Event]) -> dict[str, dict[str, list[str]]]:
    """For each side, its units under each thing that they did or suffered."""
    found: dict[str, dict[str, list[str]]] = {side: defaultdict(list) for side in SIDES}

    def note(unit: str, fate: str) -> None:
        if unit not in (units := found[pack.pieces[unit].side][fate]):
            units.append(unit)

    for event in events:
        if isinstance(event, Shot):
            note(event.gun, "fired")
            if event.outcome in ("disrupted", "eliminated"):
                note(event.gun, "hit")
                note(event.target, event.outcome)
        elif isinstance(event, Moved | Disrupted | Eliminated | Retreated | Advanced) or (
            isinstance(event, Rallied) and event.steady
        ):
            note(event.unit, kind(event))
    for units in found.values():
        units["disrupted"] = [
            each for each in units["disrupted"] if each not in units["eliminated"]
        ]
    return found
