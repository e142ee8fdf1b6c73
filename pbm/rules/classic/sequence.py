"""The sequence of play (C1.1), as a pack orders it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pbm.rules.classic.combat import combat_phase
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import (
    allies,
    disruption,
    new_supply,
    objectives,
    railways,
    replacements,
    supply_lines,
    weather,
    withdrawals,
)
from pbm.rules.classic.movement_phase import movement_phase
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.setup import ready_phase, setup_phase
from pbm.rules.classic.victory import end_of_turn
from pbm.rules.protocol import Phase

ORDINALS = ("", "second ", "third ")
_OPENING = ("ready", "set-up")


class Stage(NamedTuple):
    """One phase, the side that acts in it, and the impulse that it belongs to."""

    side: str
    title: str
    play: Callable[[Field, str], Phase | None]
    impulse: int = 1

    @property
    def name(self) -> str:
        return f"{self.side} {self.title}".strip()


def _weather(field: Field, _: str) -> Phase:
    yield from weather.roll(field)
    yield from objectives.reveal(field)


def _arrivals(field: Field, side: str) -> None:
    replacements.credit(field, side, forfeit=withdrawals.recall(field, side))


_PHASES: dict[str, Callable[[Field, str], Phase | None]] = {
    "arrivals": _arrivals,
    "movement": movement_phase,
    "combat": combat_phase,
    "recovery": disruption.recover,
    "new supply": new_supply.create,
    "railways": railways.convert,
    "supply": supply_lines.starve,
}


def stages(pack: Pack) -> dict[str, Stage]:
    """The set-up and then a game turn, by name."""
    in_order = [*dict.fromkeys([*pack.scenario.set_up, *pack.sides])]
    paradrops = pack.has.paradrops
    every = [
        *[Stage(in_order[0], "ready", ready_phase)] * bool(paradrops and paradrops.rolled),
        *(Stage(side, "set-up", setup_phase) for side in in_order),
        *(stage for side in pack.sides for stage in _player_turn(pack, side)),
        Stage("", "end of turn", end_of_turn),
    ]
    return {stage.name: stage for stage in every}


def _player_turn(pack: Pack, side: str) -> Iterator[Stage]:
    """The first side rolls the weather for both."""
    rolls = side == pack.sides[0] and bool(pack.has.weather or pack.has.objectives)
    impulse, moved = 1, False
    if rolls:
        yield Stage(side, "weather", _weather)
    for phase in pack.rulebook.sequence:
        if phase == "movement" and moved:
            impulse += 1
            if rolls and pack.has.weather_each_impulse:
                yield Stage(side, f"{ORDINALS[impulse - 1]}weather", _weather, impulse)
        moved |= phase == "movement"
        ordinal = ORDINALS[impulse - 1] if phase in ("movement", "combat") else ""
        yield Stage(side, ordinal + phase, _PHASES[phase], impulse)


def enter(field: Field, stage: Stage) -> None:
    position = field.position
    position.phase, position.impulse = stage.name, stage.impulse
    position.side = "" if stage.title in _OPENING else stage.side


def move_on(field: Field, order: dict[str, Stage]) -> None:
    position, every = field.position, list(order.values())
    following = every[every.index(order[position.phase]) + 1 :]
    if not following:
        following = [each for each in every if each.title not in _OPENING]
        position.turn += 1
        position.weather = []
    if following[0].side != position.side:
        _end_player_turn(field)
    enter(field, following[0])


def _end_player_turn(field: Field) -> None:
    position = field.position
    allies.capitulate(field, end_of_turn=True)
    for marks in (position.tally, position.spent, position.shaken, position.claimed):
        marks.clear()
