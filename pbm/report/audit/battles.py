"""A battle as the audit sees it, under any rule set.

A rule set that has battles offers `battles(start, steps)` in the module `luck` of its package in
`pbm.report`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

import msgspec

from pbm.errors import Refusal
from pbm.record.entries import Start, Step


class Battle(NamedTuple):
    """`ways` says how many throws give each pair of losses, the attacker's and the defender's."""

    step: int
    label: str
    attacker: str
    defender: str
    place: str
    attacking_units: str
    defending_units: str
    odds: str
    roll: int
    attacker_losses: int
    defender_losses: int
    ways: Mapping[tuple[int, int], int]

    def expected(self) -> tuple[float, float]:
        throws = sum(self.ways.values())
        attacker, defender = (
            sum(losses[side] * ways for losses, ways in self.ways.items()) / throws
            for side in (0, 1)
        )
        return attacker, defender


def fought_in(
    steps: Sequence[Step], read: Callable[[int, object], Battle | None]
) -> Iterator[Battle]:
    """`read` makes a battle of a step's `fought` event, and fails on one that cannot have been."""
    for step in steps:
        for event in step.events:
            if isinstance(event, dict) and event.get("event") == "fought":
                try:
                    yield from filter(None, [read(step.step, event)])
                except (LookupError, ValueError, msgspec.ValidationError):
                    raise Refusal(
                        f"step {step.step} has a battle that its pack does not allow. "
                        "Run pbm verify on it."
                    ) from None


def battles_in(start: Start, steps: Sequence[Step]) -> list[Battle]:
    name = start.rules.replace("-", "_")
    package = find_spec(f"pbm.report.{name}") if name.isidentifier() else None
    if package and package.submodule_search_locations and find_spec(f"{package.name}.luck"):
        return list(import_module(f"{package.name}.luck").battles(start, steps))
    return []
