"""The map and tables on which a rule case is played: a pack's own, with the case's laid over."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from pbm.board.layout import Extent, Layout
from pbm.board.soundness import Trail, layout_faults
from pbm.errors import did_you_mean
from pbm.game.case_file import Case, Several, padded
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

BARE = "case"
_BOARD = Extent("0101", "5034")
_ANY_RANGE = 99
_ROUTES = ("road", "highway", "railway")
_LEVELS = {f"level {level}": level for level in range(1, 5)}


def on_a_bare_board(case: Case, files: PackFiles) -> PackFiles:
    """The case's own map, and a scenario in which nobody arrives and only losses score."""
    victory = Victory(next(iter(files.scenarios.scenarios.values())).victory.eliminated)
    scenario = Scenario(case.title, "17.1", 1, 99, "clear", {}, {}, victory)
    scenarios = Scenarios(files.scenarios.source, {BARE: scenario}, {}, {}, [])
    return replace(files, map=_layout(case, files.tables.terrain), scenarios=scenarios)


def _layout(case: Case, terrain: TerrainTable) -> Layout:
    layout = Layout(_BOARD)
    for key, written in case.written.map.items():
        name = loose(key)
        lists = [padded(text) for text in _lists(written)]
        if name in terrain.hexes:
            layout.terrain[name] = " ".join(lists)
        elif name in _LEVELS:
            layout.levels[_LEVELS[name]] = " ".join(lists)
        elif name in terrain.hexsides:
            layout.hexsides[name] = "/".join(map(str.strip, " ".join(lists).split("/")))
        elif name in _ROUTES:
            one_chain = lists and all(text.isdecimal() for text in lists)
            layout.routes[name] = [" ".join(lists)] if one_chain else lists
        else:
            known = [*terrain.hexes, *_LEVELS, *terrain.hexsides, *_ROUTES]
            case.refuse(("map", key), _unknown(key, "a map", known))
    faults = layout_faults(layout, ["fieldwork"])
    case.refuse_any((_in_the_case(trail), cause) for trail, cause in faults)
    return layout


def _lists(written: list[Several] | str) -> Iterator[str]:
    for item in [written] if isinstance(written, str) else written:
        if item:
            yield item if isinstance(item, str) else " ".join(item)


def _in_the_case(trail: Trail) -> Trail:
    if trail[:1] == ("levels",):
        return "map", f"level {trail[1]}"
    return "map", *trail[1:]


def _unknown(key: str, whole: str, known: list[str]) -> str:
    hint = did_you_mean(key, known) or f" It can have {', '.join(known)}."
    return f"`{key[:60]}` is not a part of {whole}.{hint}"


def with_its_tables(case: Case, files: PackFiles, ratings: Iterable[str]) -> PackFiles:
    """`ratings` are those of the guns in play. A table that the case leaves out is the pack's."""
    written, usual = case.written, files.tables
    combat, bombardment = usual.combat, usual.bombardment
    if cell := written.result.replace(" ", ""):
        _check(case, ("result",), cell, tables.result)
        row = " ".join([cell] * len(combat.columns.split()))
        combat = replace(combat, rows=dict.fromkeys(combat.rows, row))
    if cell := written.hit.replace(" ", ""):
        _check(case, ("hit",), cell, tables.hits)
        bombardment = replace(bombardment, ratings=dict.fromkeys(ratings, [cell] * _ANY_RANGE))
    for rating in sorted(set(ratings) - set(map(str.upper, bombardment.ratings))):
        case.refuse(("units",), f"the pack has no guns rated {rating}. Give the case a `hit`.")
    terrain = _with_costs(case, usual.terrain)
    return replace(files, tables=Tables(combat, bombardment, terrain, usual.weather, usual.limits))


def _with_costs(case: Case, usual: TerrainTable) -> TerrainTable:
    hexes, hexsides = dict(usual.hexes), dict(usual.hexsides)
    for key, cost in case.written.costs.items():
        name, trail = loose(key), ("costs", key)
        if name not in hexes and name not in hexsides:
            case.refuse(trail, _unknown(key, "the terrain table", [*hexes, *hexsides]))
        _check(case, trail, cost, tables.half_points)
        if name in hexes and re.fullmatch(r"\+?0+", cost):
            case.refuse(trail, "entering a hex cannot be free. Write at least 1/2.")
        (hexes if name in hexes else hexsides)[name] = Costs(cost, cost, cost)
    return replace(usual, hexes=hexes, hexsides=hexsides)


def _check(case: Case, trail: Trail, cell: str, reader: Callable[[str], object]) -> None:
    try:
        reader(cell[:40])
    except ValueError as error:
        case.refuse(trail, f"{error}.")
