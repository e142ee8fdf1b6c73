"""Where each unit is, and in what state."""

from collections.abc import Iterator
from dataclasses import dataclass

from pbm.board import Hex
from pbm.rules.blood_and_iron import command
from pbm.rules.blood_and_iron.field import Field, ids
from pbm.rules.blood_and_iron.pieces import AUSTRIA, LEADER, PRUSSIA, Piece
from pbm.rules.blood_and_iron.position import Waiting
from pbm.rules.blood_and_iron.reinforcements import schedule, still_to_come
from pbm.rules.blood_and_iron.shapes import Arrival


@dataclass(frozen=True)
class Unit:
    """`values` are those of the face that is up. A unit off the map has no `hex`."""

    piece: Piece
    values: str
    hex: Hex
    states: tuple[str, ...]


@dataclass(frozen=True)
class Corps:
    """`state` is `in reserve`, the result of this turn's command roll, or nothing."""

    name: str
    state: str
    units: list[Unit]


@dataclass(frozen=True)
class Column:
    """Reinforcements that wait together, with the entry hexes of each of their gates."""

    units: tuple[str, ...]
    waiting: Waiting
    hexes: dict[str, tuple[Hex, ...]]


def unit(field: Field, piece: Piece, unled: bool = False) -> Unit:
    position = field.position
    markers = {
        "eliminated": position.eliminated,
        "waiting": position.waiting,
        "disrupted": position.disrupted,
        "retreated": position.retreated,
        "moved": position.moved,
        "replacement": position.replaced,
    }
    states = [state for state, units in markers.items() if piece.id in units]
    flipped = "disrupted" in states or "replacement" in states
    values = piece.values.split("/")[-1 if flipped else 0]
    hex_ = position.at.get(piece.id, "")
    return Unit(piece, values, hex_, (*states, *["out of command"] * unled))


def roster(field: Field, side: str) -> list[Corps]:
    """The side's corps, with every unit that is on the map, waiting to enter it, or lost."""
    position, unled = field.position, _unled(field, side)
    known = position.at.keys() | position.waiting.keys() | position.eliminated
    members: dict[str, list[Unit]] = {}
    for piece in field.pack.forces[side]:
        if piece.id in known:
            members.setdefault(piece.corps, []).append(unit(field, piece, piece.id in unled))
    states = {**position.obedience, **dict.fromkeys(position.reserves, "in reserve")}
    return [
        Corps(name, states.get(name, "") if side == AUSTRIA else "", units)
        for name, units in members.items()
    ]


def _unled(field: Field, side: str) -> set[str]:
    """Units that are out of command by where they stand (16.2, 16.4), whatever the rolls say."""
    if "command" not in field.pack.options:
        return set()
    if side == PRUSSIA:
        led = command.commanded_prussians(field)
    else:
        led = {each for corps in field.pack.corps for each in command.in_range(field, corps)}
    return {each.id for each in field.units(side) if each.kind != LEADER} - led


def columns(field: Field, side: str) -> list[Column]:
    groups: dict[Waiting, list[Piece]] = {}
    for piece in field.pack.forces[side]:
        if waiting := field.position.waiting.get(piece.id):
            groups.setdefault(waiting, []).append(piece)
    return [
        Column(ids(units), waiting, {gate: field.pack.gate(gate) for gate in waiting.gates})
        for waiting, units in groups.items()
    ]


def expected(field: Field, set_up: set[Piece]) -> Iterator[tuple[Arrival, tuple[str, ...]]]:
    """The Prussian groups that their schedule may yet bring, with their units."""
    for arrival in schedule(field.pack):
        units = [p for p in still_to_come(field, PRUSSIA, arrival.units) if p not in set_up]
        if units and min(arrival.turns) <= field.pack.scenario.last_turn:
            yield arrival, ids(units)
