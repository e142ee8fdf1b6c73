"""Checks of `tables.yaml`: every cell can be read, and none is missing."""

from collections.abc import Callable, Collection

from pbm.board.soundness import Faults, Trail
from pbm.errors import nearest
from pbm.rules.cells import half_points
from pbm.rules.classic import tables
from pbm.rules.classic.shapes import CombatTable, Ground, PackFiles
from pbm.rules.classic.soundness.glossary import read
from pbm.rules.classic.terrain import RAILWAY
from pbm.rules.soundness import (
    column_faults,
    hex_cost,
    out_of_range,
    step_cost,
    uncharted_faults,
    unknown,
    unreadable,
    width_faults,
)

MAX_COLUMNS = 40
MAX_MULTIPLIER = 9


def chart_faults(files: PackFiles) -> Faults:
    yield from _combat_faults(("tables", "combat"), files.tables.combat)
    trail, table = ("tables", "terrain"), files.tables.terrain
    formations = (each for force in files.units.values() for each in force.formations.values())
    kinds = sorted({counter.kind.lower() for each in formations for counter in each.values()})
    for name, ground in table.hexes.items():
        yield from _ground_faults((*trail, "hexes", name), ground, kinds, hex_cost)
        yield from _refuge_faults((*trail, "hexes", name), ground)
    for name, ground in table.hexsides.items():
        yield from _ground_faults((*trail, "hexsides", name), ground, kinds, half_points)
        if ground.stops:
            yield (*trail, "hexsides", name), "only a hex can stop a unit. Remove `stops`."
    for name, cost in table.routes.items():
        yield from unreadable((*trail, "routes", name), cost, step_cost)
    yield from uncharted_faults(files.map, table.hexes, table.hexsides)
    # A route need not be in the table, so only a likely slip is refused.
    undrawn = [name for name in (*table.routes, RAILWAY) if name not in files.map.routes]
    for name in files.map.routes:
        if name not in (*table.routes, RAILWAY) and nearest(name, undrawn):
            yield from unknown(("map", "routes", name), name, undrawn, "route in tables.yaml")


def row_faults(trail: Trail, rows: Collection[int], needed: Collection[int]) -> Faults:
    span = f"rows {min(needed)} to {max(needed)}"
    if missing := [str(row) for row in sorted(needed) if row not in rows]:
        yield trail, f"the table lacks row {', '.join(missing)}. It needs {span}."
    for row in rows:
        if row not in needed:
            yield (*trail, row), f"no roll leads to row {row}. Keep only {span}."


def _combat_faults(trail: Trail, table: CombatTable) -> Faults:
    columns = table.columns.split()
    if len(columns) > MAX_COLUMNS:
        yield (*trail, "columns"), f"there are {len(columns)} columns. Keep to {MAX_COLUMNS}."
    else:
        yield from column_faults((*trail, "columns"), columns)
    yield from row_faults((*trail, "rows"), table.rows, tables.throws(table.dice))
    what = "code under `results`"
    for roll, row in table.rows.items():
        yield from width_faults((*trail, "rows", roll), row.split(), len(columns))
        for code in dict.fromkeys(row.split()):
            yield from unknown((*trail, "rows", roll), code, table.results, what)
    if table.worse:
        yield from unknown((*trail, "worse"), table.worse, table.results, what)
    for code, cell in table.results.items():
        if cell.strip():
            yield from unreadable((*trail, "results", code), cell, tables.effects)
        else:
            yield (*trail, "results", code), f"{code} is empty. Give its effects, or `no effect`."


def _ground_faults(
    trail: Trail, ground: Ground, kinds: Collection[str], reader: Callable[[str], object]
) -> Faults:
    yield from unreadable((*trail, "cost"), ground.cost, reader)
    for kind, cost in ground.costs.items():
        yield from unknown((*trail, "costs", kind), kind, kinds, "kind of unit")
        yield from unreadable((*trail, "costs", kind), cost, reader)
    yield from out_of_range((*trail, "defence"), ground.defence, 1, MAX_MULTIPLIER)


def _refuge_faults(trail: Trail, ground: Ground) -> Faults:
    """Attacks and lines of supply go only where the plain `cost` allows."""
    admitted = [kind for kind, cost in ground.costs.items() if read(cost, half_points)]
    if admitted and ground.cost.strip().lower() == "no":
        advice = "Give `cost` a number, and put `no` under `costs` for the kinds that are barred."
        yield trail, f"{admitted[0]} could enter {trail[-1]}, and never be attacked. {advice}"
