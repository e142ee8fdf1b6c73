"""The map and tables on which a rule case is played: a pack's own, with the case's laid over."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from pbm.game.cases import board
from pbm.game.cases.blood_and_iron.shapes import Written
from pbm.game.cases.case import Case, unknown
from pbm.rules import cells
from pbm.rules.blood_and_iron import tables
from pbm.rules.blood_and_iron.shapes import (
    Costs,
    PackFiles,
    Scenario,
    Scenarios,
    Tables,
    TerrainTable,
    Victory,
)
from pbm.text.yamlfile import loose

_ANY_RANGE = 99
_ROUTES = ("road", "highway", "railway")
_LEVELS = {f"level {level}": level for level in range(1, 5)}


def on_a_bare_board(case: Case[Written], files: PackFiles) -> PackFiles:
    """The case's own map, and a scenario in which nobody arrives and only losses score."""
    victory = Victory(next(iter(files.scenarios.scenarios.values())).victory.eliminated)
    scenario = Scenario(case.title, "17.1", 1, 99, "clear", {}, {}, victory)
    scenarios = Scenarios(files.scenarios.source, {board.BARE: scenario}, {}, {}, [])
    terrain = files.tables.terrain
    parts = board.Parts(terrain.hexes, _LEVELS, terrain.hexsides, _ROUTES, ["fieldwork"])
    return replace(files, map=board.layout(case, parts), scenarios=scenarios)


def with_its_tables(case: Case[Written], files: PackFiles, ratings: Iterable[str]) -> PackFiles:
    """`ratings` are those of the guns in play. A table that the case leaves out is the pack's."""
    written, usual = case.written, files.tables
    combat, bombardment = usual.combat, usual.bombardment
    if cell := written.result.replace(" ", ""):
        case.cell(("result",), cell[:40], tables.result)
        row = " ".join([cell] * len(combat.columns.split()))
        combat = replace(combat, rows=dict.fromkeys(combat.rows, row))
    if cell := written.hit.replace(" ", ""):
        case.cell(("hit",), cell[:40], tables.hits)
        bombardment = replace(bombardment, ratings=dict.fromkeys(ratings, [cell] * _ANY_RANGE))
    for rating in sorted(set(ratings) - set(map(str.upper, bombardment.ratings))):
        case.refuse(("units",), f"the pack has no guns rated {rating}. Give the case a `hit`.")
    terrain = _with_costs(case, usual.terrain)
    return replace(files, tables=Tables(combat, bombardment, terrain, usual.weather, usual.limits))


def _with_costs(case: Case[Written], usual: TerrainTable) -> TerrainTable:
    hexes, hexsides = dict(usual.hexes), dict(usual.hexsides)
    for key, cost in case.written.costs.items():
        name, trail = loose(key), ("costs", key)
        if name not in hexes and name not in hexsides:
            case.refuse(trail, unknown(key, "the terrain table", [*hexes, *hexsides]))
        case.cell(trail, cost[:40], cells.half_points)
        if name in hexes and re.fullmatch(r"\+?0+", cost):
            case.refuse(trail, "entering a hex cannot be free. Write at least 1/2.")
        (hexes if name in hexes else hexsides)[name] = Costs(cost, cost, cost)
    return replace(usual, hexes=hexes, hexsides=hexsides)
