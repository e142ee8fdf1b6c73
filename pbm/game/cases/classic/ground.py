"""The map and tables on which a classic case is played: a pack's own, with the case's laid over."""

from msgspec.structs import replace

from pbm.board import Hex
from pbm.board.layout import Layout
from pbm.board.soundness import Trail, hex_faults, hexes_faults, layout_faults
from pbm.game.cases import board
from pbm.game.cases.case import Case, Several, items, padded
from pbm.game.cases.classic.shapes import Written
from pbm.rules.cells import half_points
from pbm.rules.classic import tables
from pbm.rules.classic.pack import BASES, PORTS, Pack
from pbm.rules.classic.shapes import CombatTable, Ground, PackFiles, Tables, TerrainTable
from pbm.rules.classic.terrain import RAILWAY
from pbm.text.yamlfile import loose


def bare_map(case: Case[Written], files: PackFiles, terrain: TerrainTable) -> Layout:
    """The pack's areas are there, but empty, unless the case gives them hexes."""
    written = case.written
    routes = list(dict.fromkeys([*terrain.routes, RAILWAY]))
    drawn = board.layout(case, board.Parts(terrain.hexes, {}, terrain.hexsides, routes))
    areas = {name.lower(): padded(" ".join(items(hexes))) for name, hexes in written.areas.items()}
    places = {padded(hex_): name for hex_, name in written.places.items()}
    if areas or places:
        case.refuse_any(layout_faults(Layout(drawn.grid, areas=areas, places=places)))
    return replace(drawn, areas=dict.fromkeys(files.map.areas, "") | areas, places=places)


def hexes_in(case: Case[Written], trail: Trail, where: Several, pack: Pack) -> list[Hex]:
    """Hexes, runs of them, areas, places and kinds of terrain."""
    found: list[Hex] = []
    for part in map(padded, items(where)):
        if part in pack.places:
            found.append(pack.places[part])
            continue
        if part not in (*pack.board.areas, *pack.files.tables.terrain.hexes, BASES, PORTS):
            case.refuse_any(hexes_faults(trail, part, pack.grid))
        found += pack.hexes(part)
    return found


def hex_in(case: Case[Written], trail: Trail, hex_: str, pack: Pack) -> Hex:
    case.refuse_any(hex_faults(trail, padded(hex_), pack.grid))
    return padded(hex_)


def own_tables(case: Case[Written], usual: Tables) -> Tables:
    return Tables(_combat(case, usual.combat), _terrain(case, usual.terrain))


def results(case: Case[Written], table: CombatTable) -> list[tuple[str, str]]:
    """The code and the effects of each that the case gives. Effects are their own code."""
    written, codes = case.written.result, {code.lower(): code for code in table.results}
    given = [written] * bool(written) if isinstance(written, str) else written
    case.limit(("result",), len(given))
    found = []
    for index, text in enumerate(" ".join(each.lower().split()) for each in given):
        if text in codes:
            found.append((codes[text], table.results[codes[text]]))
            continue
        effects = text.replace(" and ", ", ")
        try:
            tables.effects(effects)
        except ValueError as error:
            case.refuse(
                ("result", index), f"{error}. The pack's codes are {' '.join(table.results)}."
            )
        found.append((effects, effects))
    return found


def _combat(case: Case[Written], usual: CombatTable) -> CombatTable:
    given = results(case, usual)
    columns = " ".join(items(case.written.columns)).split()
    odds = [case.cell(("columns",), each[:20], tables.ratio) for each in columns]
    if odds != sorted(set(odds)):
        case.refuse(("columns",), "the columns must run from the worst odds to the best.")
    if columns and not given:
        case.refuse(("columns",), "the pack's rows do not fit other columns. Give a `result`.")
    heads = " ".join(columns) or usual.columns
    return replace(usual, columns=heads, results=usual.results | dict(given))


def _terrain(case: Case[Written], usual: TerrainTable) -> TerrainTable:
    """A kind that the pack lacks is a kind of hex, unless it is a road."""
    hexes, hexsides, routes = dict(usual.hexes), dict(usual.hexsides), dict(usual.routes)
    for key, given in case.written.terrain.items():
        name, trail = loose(key), ("terrain", key)
        ground = given if isinstance(given, Ground) else Ground(given)
        cells = (ground.cost, *ground.costs.values())
        costs = [case.cell(trail, cost[:20], half_points) for cost in cells]
        if ground.defence < 1:
            case.refuse(trail, "a defence is multiplied by 1 or more.")
        if name in hexsides:
            hexsides[name] = ground
        elif 0 in costs:
            case.refuse(trail, "entering a hex cannot be free. Write at least 1/2.")
        elif name in routes or name == "road":
            routes[name] = ground.cost
        else:
            hexes[name] = ground
    return replace(usual, hexes=hexes, hexsides=hexsides, routes=routes)
