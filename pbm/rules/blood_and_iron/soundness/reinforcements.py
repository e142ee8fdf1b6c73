"""Checks of everything that brings units onto the map: entry areas, schedules and variants."""

import re
from collections.abc import Sequence

from pbm.board.soundness import Faults, Trail
from pbm.rules.blood_and_iron.pieces import AUSTRIA, LEADER, PRUSSIA
from pbm.rules.blood_and_iron.shapes import Arrival, PackFiles, Relief, Variants
from pbm.rules.blood_and_iron.soundness.armies import Roster
from pbm.rules.blood_and_iron.soundness.values import MAX_TURN, roll
from pbm.rules.blood_and_iron.tables import entries
from pbm.rules.soundness import out_of_range, unknown, unreadable

_DIE = [1, 2, 3, 4, 5, 6]


def reinforcement_faults(files: PackFiles, roster: Roster) -> Faults:
    book, areas = files.scenarios, files.scenarios.entry_areas
    for index, area in enumerate(areas):
        trail = ("scenarios", "entry areas", index)
        yield from unknown(trail, area, files.map.areas, "area in map.yaml")
        if not re.fullmatch("[A-Z]", area):
            yield trail, f"{area} cannot be an entry area. Name each with one capital letter."
        elif areas.index(area) != index:
            yield trail, f"entry area {area} is listed twice. Keep only one."
    for name, arrivals in book.schedules.items():
        yield from _schedule_faults(("scenarios", "schedules", name), arrivals, areas, roster)
    for name, scenario in book.scenarios.items():
        if scenario.relief:
            where = ("scenarios", "scenarios", name, "relief")
            yield from _relief_faults(where, scenario.relief, areas, roster)
    if book.variants:
        yield from _variant_faults(("scenarios", "variants"), book.variants, areas, roster)


def _schedule_faults(
    trail: Trail, arrivals: Sequence[Arrival], areas: Sequence[str], roster: Roster
) -> Faults:
    groups: set[str] = set()
    group_of: dict[str, str] = {}
    for index, arrival in enumerate(arrivals):
        here = (*trail, index)
        if arrival.group.lower() in groups:
            yield (*here, "group"), f"two groups are called {arrival.group}. Rename one."
        groups.add(arrival.group.lower())
        yield from roster.list_faults((*here, "units"), PRUSSIA, arrival.units)
        units = roster.named(PRUSSIA, arrival.units)
        if again := next((unit for unit in units if unit in group_of), None):
            cause = f"{again} already arrives with {group_of[again]}"
            yield (*here, "units"), f"{cause}. Keep it in one group."
        group_of.update(dict.fromkeys(units, arrival.group))
        if not arrival.turns:
            yield (*here, "turns"), f"{arrival.group} has no turn. Give it one, or remove it."
        if list(arrival.turns) != sorted(arrival.turns):
            yield (*here, "turns"), "the turns are out of order. List the earliest first."
        for turn, cell in arrival.turns.items():
            yield from _arrival_faults((*here, "turns", turn), turn, cell, areas)


def _arrival_faults(trail: Trail, turn: int, cell: str, areas: Sequence[str]) -> Faults:
    if not 1 <= turn <= MAX_TURN:
        yield trail, f"there is no turn {turn}. Use 1 to {MAX_TURN}."
    if faults := list(unreadable(trail, cell, _entries_without_overlap)):
        yield from faults
        return
    for area in dict.fromkeys(entries(cell).values()):
        yield from unknown(trail, area, areas, "entry area")


def _entries_without_overlap(cell: str) -> None:
    by_face = entries(cell)
    spans = [roll(part.strip()[:-1].strip()) for part in cell.split(",")]
    if len(spans) > 1 and (0 in by_face or sum(map(len, spans)) != len(by_face)):
        raise ValueError(f"{cell} gives one roll two areas: write it like 1-3 G, 4-5 F")


def _relief_faults(trail: Trail, relief: Relief, areas: Sequence[str], roster: Roster) -> Faults:
    yield from out_of_range((*trail, "from turn"), relief.from_turn, 1, MAX_TURN)
    yield from unreadable((*trail, "on"), relief.on, roll)
    misread: list[tuple[Trail, str]] = []
    for span, name in relief.corps.items():
        yield from roster.name_faults((*trail, "corps", span), PRUSSIA, name)
        misread += unreadable((*trail, "corps", span), span, roll)
    yield from misread
    if not misread and sorted(face for span in relief.corps for face in roll(span)) != _DIE:
        yield (*trail, "corps"), "each roll from 1 to 6 must name one corps. Check the numbers."
    if not relief.areas:
        yield (*trail, "areas"), "the relief has nowhere to enter. Name an entry area."
    for index, area in enumerate(relief.areas):
        yield from unknown((*trail, "areas", index), area, areas, "entry area")


def _variant_faults(
    trail: Trail, variants: Variants, areas: Sequence[str], roster: Roster
) -> Faults:
    leaders = [unit for unit, each in roster.pieces[AUSTRIA].items() if each.kind == LEADER]
    yield from unknown((*trail, "commander"), variants.commander, leaders, "Austrian leader")
    yield from unknown((*trail, "archduke"), variants.archduke, leaders, "Austrian leader")
    yield from out_of_range((*trail, "archduke adds"), variants.archduke_adds, 0, 12)
    yield from roster.list_faults((*trail, "south army"), AUSTRIA, variants.south_army)
    yield from unknown((*trail, "south area"), variants.south_area, areas, "entry area")
    yield from out_of_range((*trail, "south by turn"), variants.south_by_turn, 1, MAX_TURN)
