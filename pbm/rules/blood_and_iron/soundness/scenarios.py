"""Checks of each scenario: its turns, set-up and victory conditions."""

from pbm.board import Board
from pbm.board.layout import Hexes, spell_out
from pbm.board.soundness import Faults, Trail, hex_faults, hexes_faults
from pbm.rules.blood_and_iron.pieces import (
    ARTILLERY,
    AUSTRIA,
    CAVALRY,
    ENEMY,
    INFANTRY,
    LEADER,
    PRUSSIA,
    SIDES,
)
from pbm.rules.blood_and_iron.shapes import PackFiles, Scenario, Scenarios, Victory
from pbm.rules.blood_and_iron.soundness.armies import Roster
from pbm.rules.blood_and_iron.soundness.deployments import MAX_RADIUS, side_of
from pbm.rules.blood_and_iron.soundness.values import MAX_TURN
from pbm.rules.soundness import out_of_range, unknown

_KINDS = (INFANTRY, CAVALRY, ARTILLERY, LEADER)


def scenario_faults(files: PackFiles, roster: Roster, board: Board) -> Faults:
    book = files.scenarios
    weathers = dict.fromkeys(box.weather for box in files.tables.weather.track)
    if not book.scenarios:
        yield ("scenarios", "scenarios"), "there are no scenarios. Add at least one."
    for name, scenario in book.scenarios.items():
        trail = ("scenarios", "scenarios", name)
        first = scenario.first_turn
        yield from out_of_range((*trail, "first turn"), first, 1, MAX_TURN)
        if first <= MAX_TURN:
            yield from out_of_range((*trail, "last turn"), scenario.last_turn, first, MAX_TURN)
        yield from unknown((*trail, "weather"), scenario.weather, weathers, "box of weather")
        yield from _setup_faults((*trail, "setup"), scenario, book, roster)
        yield from _force_faults(trail, scenario, book, roster, board)
        yield from _victory_faults((*trail, "victory"), scenario.victory, roster, board)


def _setup_faults(trail: Trail, scenario: Scenario, book: Scenarios, roster: Roster) -> Faults:
    held: dict[str, dict[str, str]] = {side: {} for side in SIDES}
    for side, name in scenario.setup.items():
        yield from unknown((*trail, side), name, book.deployments, "deployment")
        groups = book.deployments.get(name, [])
        if any(group.default for group in groups) and side_of(groups, roster) != side:
            yield (*trail, side), f"{name} deploys {ENEMY[side].title()}'s units. Name another."
        else:
            held[side] = {hex_: unit for group in groups for unit, hex_ in group.default.items()}
    if PRUSSIA not in scenario.setup:
        yield trail, "the set-up lacks `prussia`. Name its deployment."
    if AUSTRIA not in scenario.setup and not scenario.crossing:
        yield trail, "the set-up lacks `austria`. Name its deployment, or add a `crossing`."
    for hex_ in sorted(held[PRUSSIA].keys() & held[AUSTRIA].keys()):
        both = f"{held[PRUSSIA][hex_]} and its enemy {held[AUSTRIA][hex_]}"
        yield trail, f"the defaults put {both} in {hex_} (rule 8.1). Move one of them."


def _force_faults(
    trail: Trail, scenario: Scenario, book: Scenarios, roster: Roster, board: Board
) -> Faults:
    if not scenario.schedules:
        advice = "Name one, which may be an empty list."
        yield (*trail, "schedules"), f"the scenario has no schedule of reinforcements. {advice}"
    for choice, name in scenario.schedules.items():
        yield from unknown((*trail, "schedules", choice), name, book.schedules, "schedule")
    corps = dict.fromkeys(each.corps for each in roster.pieces[AUSTRIA].values())
    for index, name in enumerate(scenario.reserves):
        if name.lower() not in map(str.lower, corps):
            yield from unknown((*trail, "reserves", index), name, corps, "Austrian corps")
    if scenario.variants and not book.variants:
        yield (*trail, "variants"), "the file has no `variants` section. Add it, or drop this line."
    if crossing := scenario.crossing:
        yield from roster.list_faults((*trail, "crossing", "units"), AUSTRIA, crossing.units)
        yield from _some_hexes_faults((*trail, "crossing", "bridges"), crossing.bridges, board)
        groups = book.deployments.get(scenario.setup.get("austria", ""), [])
        deployed = {unit for group in groups for unit in group.default}
        if both := [unit for unit in roster.named(AUSTRIA, crossing.units) if unit in deployed]:
            cause = f"the set-up already deploys {', '.join(both)}"
            yield (*trail, "crossing", "units"), f"{cause}. A unit can enter only once."


def _victory_faults(trail: Trail, victory: Victory, roster: Roster, board: Board) -> Faults:
    for kind in victory.eliminated:
        yield from unknown((*trail, "eliminated", kind), kind, _KINDS, "kind of unit")
    for hex_ in victory.hexes:
        yield from hex_faults((*trail, "hexes", hex_), hex_, board.grid)
    yield from hexes_faults((*trail, "bridges"), victory.bridges, board.grid)
    for index, unmanned in enumerate(victory.unmanned):
        yield from _some_hexes_faults((*trail, "unmanned", index, "hexes"), unmanned.hexes, board)
    for index, near in enumerate(victory.near):
        here = (*trail, "near", index)
        yield from roster.list_faults((*here, "units"), near.side, near.units)
        yield from out_of_range((*here, "within"), near.within, 0, MAX_RADIUS)
        yield from _some_hexes_faults((*here, "of"), near.of, board)
    for index, moved in enumerate(victory.moved):
        here = (*trail, "moved", index)
        yield from roster.name_faults((*here, "units"), ENEMY[moved.side], moved.units)
    for index, absent in enumerate(victory.absent):
        here = (*trail, "absent", index)
        yield from roster.name_faults((*here, "units"), ENEMY[absent.side], absent.units)
        yield from unknown((*here, "in"), absent.in_, board.areas, "area in map.yaml")


def _some_hexes_faults(trail: Trail, hexes: Hexes, board: Board) -> Faults:
    if not any(spell_out(hexes)):
        yield trail, f"`{trail[-1]}` is empty. List at least one hex."
    yield from hexes_faults(trail, hexes, board.grid)
