"""A rule set's events, under the names by which templates know them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

_Event = TypeVar("_Event")


def kind(event: object) -> str:
    """The name that the record gives an event: `moved`, `shot` and so on."""
    return type(event).__name__.lower()


def by_kind(events: Iterable[_Event]) -> dict[str, list[_Event]]:
    sorted_out = defaultdict(list)
    for event in events:
        sorted_out[kind(event)].append(event)
    return sorted_out
