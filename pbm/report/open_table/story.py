"""A step's events, sorted by the sheet that they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pbm.report.open_table.situation import kind
from pbm.rules.open_table.events import Began, Declared, Ended, Event, Left, Mended, Moved


@dataclass(frozen=True)
class Account:
    """What one seat's sheet did."""

    began: Began
    events: list[Event] = field(default_factory=list)

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if kind(event) in kinds]

    def passages(self) -> list[tuple[bool, list[Event]]]:
        """Runs of the player's own words (True), and of what the referee did."""
        runs = groupby(joined(self.events), lambda event: isinstance(event, Declared))
        return [(spoken, list(run)) for spoken, run in runs]


def accounts(events: Iterable[Event]) -> list[Account]:
    told: list[Account] = []
    for event in events:
        if isinstance(event, Began):
            told.append(Account(event))
        elif told and not isinstance(event, Left | Ended):
            # A clash between two sheets is found only after the last of them.
            seat = event.fault.seat if isinstance(event, Mended) else told[-1].began.seat
            own = next((each for each in reversed(told) if each.began.seat == seat), told[-1])
            own.events.append(event)
    return told


def joined(events: Sequence[Event]) -> list[Event]:
    """Units that go the same way together make one move, which lists their names."""
    shorter: list[Event] = []
    for event in events:
        last = shorter[-1] if shorter else None
        if (
            isinstance(event, Moved)
            and isinstance(last, Moved)
            and (last.seat, last.origin, last.path) == (event.seat, event.origin, event.path)
        ):
            shorter[-1] = Moved(last.seat, f"{last.unit}, {event.unit}", last.origin, last.path)
        else:
            shorter.append(event)
    return shorter
