"""Where each unit is, and in what state, and which are still to come."""

from collections.abc import Iterator
from dataclasses import dataclass

from pbm.board import Hex
from pbm.rules.classic import reinforcements, setup
from pbm.rules.classic.field import Field, ids
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.position import Waiting
from pbm.rules.classic.shapes import Arrival


@dataclass(frozen=True)
class Unit:
    """A unit off the map has no `hex`."""

    piece: Piece
    hex: Hex
    states: tuple[str, ...]

    @property
    def disrupted(self) -> bool:
        return "disrupted" in self.states


@dataclass(frozen=True)
class Formation:
    name: str
    units: list[Unit]


@dataclass(frozen=True)
class Column:
    """Units that wait together, with the hexes that are open to them now."""

    units: tuple[str, ...]
    waiting: Waiting
    gates: list[Hex]


def states(field: Field, piece: Piece) -> tuple[str, ...]:
    """A counter that waits in the box is `spare` if it does not fight, or began the game there."""
    pack, position, unit = field.pack, field.position, piece.id
    spare = not piece.fights or unit in pack.named(pack.scenario.spare)
    waiting = position.waiting.get(unit)
    markers = {
        "spare" if spare else "eliminated": unit in position.eliminated,
        "out of the game": unit in position.gone,
        "at sea" if waiting and waiting.at_sea else "waiting": waiting is not None,
        "disrupted": unit in position.disrupted,
        "isolated": unit in position.isolated,
        "cannot attack": unit in position.spent,
        "in use": unit in position.serving,
    }
    return tuple(state for state, marked in markers.items() if marked)


def unit(field: Field, piece: Piece) -> Unit:
    return Unit(piece, field.position.at.get(piece.id, ""), states(field, piece))


def roster(field: Field, side: str) -> list[Formation]:
    """The side's formations, with every unit that has a part in the scenario."""
    to_come = {each.id: "to be set up" for each in setup.posts(field.pack, side)}
    to_come |= {u: f"due on turn {due.turn}" for due, units in expected(field, side) for u in units}
    members: dict[str, list[Unit]] = {}
    for piece in field.pack.forces[side]:
        each = unit(field, piece)
        if not (each.hex or each.states) and piece.id in to_come:
            each = Unit(piece, "", (to_come[piece.id],))
        if each.hex or each.states:
            members.setdefault(piece.formation, []).append(each)
    return [Formation(name, units) for name, units in members.items()]


def columns(field: Field, side: str) -> list[Column]:
    groups: dict[Waiting, list[Piece]] = {}
    for piece in field.pack.forces[side]:
        if waiting := field.position.waiting.get(piece.id):
            groups.setdefault(waiting, []).append(piece)
    return [
        Column(ids(units), waiting, reinforcements.gates(field, units[0]))
        for waiting, units in groups.items()
    ]


def expected(field: Field, side: str) -> Iterator[tuple[Arrival, tuple[str, ...]]]:
    """The side's reinforcements that have yet to be called up, with their units."""
    pack, position = field.pack, field.position
    known = position.at.keys() | position.waiting.keys() | position.gone
    for arrival in pack.scenario.reinforcements:
        named = (each for each in pack.in_order(pack.named(arrival.units)) if each.side == side)
        due = position.turn <= arrival.turn <= pack.scenario.last_turn
        if due and (units := ids(each for each in named if each.id not in known)):
            yield arrival, units
