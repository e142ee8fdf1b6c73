"""Checks of `tables.yaml`: every cell can be read, and none is missing."""

from typing import get_args, get_type_hints

import msgspec

from pbm.board.soundness import Faults, Trail
from pbm.rules.blood_and_iron.shapes import (
    BombardmentTable,
    CombatTable,
    PackFiles,
    TerrainTable,
    WeatherBox,
    WeatherTable,
)
from pbm.rules.blood_and_iron.soundness.values import roll
from pbm.rules.blood_and_iron.tables import hits, result
from pbm.rules.cells import half_points
from pbm.rules.soundness import (
    column_faults,
    hex_cost,
    out_of_range,
    payable,
    step_cost,
    uncharted_faults,
    unknown,
    unreadable,
    width_faults,
)

_TOTALS = range(2, 13)
_WEATHERS = get_args(get_type_hints(WeatherBox)["weather"])


def chart_faults(files: PackFiles) -> Faults:
    tables = files.tables
    yield from _combat_faults(("tables", "combat"), tables.combat)
    yield from _bombardment_faults(("tables", "bombardment"), tables.bombardment)
    yield from _terrain_faults(("tables", "terrain"), tables.terrain)
    yield from uncharted_faults(files.map, tables.terrain.hexes, tables.terrain.hexsides)
    yield from _weather_faults(("tables", "weather"), tables.weather)
    numbers = msgspec.structs.asdict(tables.limits)
    for field in msgspec.structs.fields(tables.limits):
        least = 1 if field.name == "units_in_a_hex" else 0
        number = numbers[field.name]
        yield from out_of_range(("tables", "limits", field.encode_name), number, least, 99)


def _combat_faults(trail: Trail, table: CombatTable) -> Faults:
    columns = table.columns.split()
    yield from column_faults((*trail, "columns"), columns)
    for total in _TOTALS:
        if total not in table.rows:
            yield (*trail, "rows"), f"the combat table lacks row {total}. It needs rows 2 to 12."
    for total, row in table.rows.items():
        here, cells = (*trail, "rows", total), row.split()
        if total not in _TOTALS:
            yield here, f"two dice cannot roll {total}. Keep only rows 2 to 12."
        yield from width_faults(here, cells, len(columns))
        for cell in cells:
            yield from unreadable(here, cell, result)


def _bombardment_faults(trail: Trail, table: BombardmentTable) -> Faults:
    for rating, cells in table.ratings.items():
        here = (*trail, "ratings", rating)
        if not cells:
            yield here, f"rating {rating} has no hit numbers. Give one for each range."
        for index, cell in enumerate(cells):
            yield from unreadable((*here, index), cell, hits)


def _terrain_faults(trail: Trail, table: TerrainTable) -> Faults:
    for layer, kinds, reader in (
        ("hexes", table.hexes, hex_cost),
        ("hexsides", table.hexsides, half_points),
    ):
        for kind, costs in kinds.items():
            for arm, cost in msgspec.structs.asdict(costs).items():
                yield from unreadable((*trail, layer, kind, arm), cost, reader)
    for kind, cost in table.routes.items():
        yield from unreadable((*trail, "routes", kind), cost, step_cost)
    yield from unreadable((*trail, "climb"), table.climb, payable)
    yield from unreadable((*trail, "leader cost"), table.leader_cost, step_cost)
    yield from out_of_range((*trail, "leader movement"), table.leader_movement, 1, 99)
    for effect, points in msgspec.structs.asdict(table.losses).items():
        yield from out_of_range((*trail, "losses", effect), points, -9, 9)


def _weather_faults(trail: Trail, table: WeatherTable) -> Faults:
    if not table.track:
        yield (*trail, "track"), "the weather track is empty. Give it at least one box."
    for index, box in enumerate(table.track):
        yield from _box_faults((*trail, "track", index), box, index, len(table.track))
    added = (*trail, "added to shots")
    for weather, number in table.added_to_shots.items():
        yield from unknown((*added, weather), weather, _WEATHERS, "weather")
        yield from out_of_range((*added, weather), number, -6, 6)
    for weather in dict.fromkeys(box.weather for box in table.track):
        if weather not in table.added_to_shots:
            yield added, f"`added to shots` lacks {weather}. Add it, with 0 if it has no effect."


def _box_faults(trail: Trail, box: WeatherBox, index: int, boxes: int) -> Faults:
    if faults := [
        *unreadable((*trail, "left"), box.left, roll),
        *unreadable((*trail, "right"), box.right, roll),
    ]:
        yield from faults
        return
    if both := sorted(set(roll(box.left)) & set(roll(box.right))):
        yield trail, f"a {both[0]} moves the marker both left and right. Give it to one of them."
    for way, span, last in (("left", box.left, 0), ("right", box.right, boxes - 1)):
        if index == last and roll(span):
            yield (*trail, way), f"there is no box further {way}. Remove `{way}` from this one."
