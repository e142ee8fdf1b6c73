"""Checks of each mechanism's settings, taken on their own."""

from collections import Counter

from pbm.board.soundness import Faults, Trail
from pbm.rules.classic import tables
from pbm.rules.classic.mechanisms import forced_march, patrol
from pbm.rules.classic.mechanisms.settings import (
    Ally,
    Objectives,
    Paradrops,
    Partisans,
    Pool,
    Year,
)
from pbm.rules.classic.soundness.charts import MAX_MULTIPLIER, row_faults
from pbm.rules.classic.soundness.entries import (
    MAX_TURN,
    Check,
    anything,
    by,
    cell,
    each,
    faces,
    impulse,
    in_turn,
    keys,
    kind,
    land,
    land_hex,
    names,
    number,
    one_of,
    side,
    some,
    spelt,
    terrain,
    terrain_or_any,
    turn,
    unit,
    way_in,
    where,
)
from pbm.rules.classic.soundness.glossary import Glossary
from pbm.rules.soundness import unknown, width_faults

MAX_DISTANCE = 200
MAX_RETREAT = 9

_DISTANCE, _COUNT, _POSITIVE = number(0, MAX_DISTANCE), number(0, 99), number(1, 99)
_SHARE, _RATIO, _RETREAT = cell(tables.share), cell(tables.ratio), number(1, MAX_RETREAT)
_DROPS = spelt(r"(?i)[0-9]{1,2}|unlimited", "Give a number of drops up to 99, or `unlimited`.")
_MARCH = spelt(r"S|F|OP[1-9]", "Write S, F, or OP1 to OP9.")
_WEATHER = spelt(r"[^\W\d][\w -]*", "Name the weather in words, as in 1-2 mud, 3-6 clear.")
_YEAR = spelt(r"[A-Za-z0-9_-]{1,30}", "Name the year in one word or number, such as 1942.")


def _weather(known: Glossary, trail: Trail, name: str) -> Faults:
    """It may be an option that brings this weather."""
    return unknown(trail, name, sorted(known.weathers), "weather in this pack")


def _march_rows(known: Glossary, trail: Trail, rows: dict[int, str]) -> Faults:
    yield from row_faults(trail, rows, range(10))
    widths = Counter(len(row.split()) for row in rows.values())
    width, most = max(widths, key=widths.__getitem__, default=1), forced_march.LAST_ROW - 1
    if not 1 <= width <= most:
        yield trail, f"the rows have {width} results each. Give them from 1 to {most}."
    for digit, row in rows.items():
        yield from width_faults((*trail, digit), row.split(), width)
        for result in row.split():
            yield from _MARCH(known, (*trail, digit), result)


def _straggling(_: Glossary, trail: Trail, rows: dict[int, str]) -> Faults:
    yield from row_faults(trail, rows, range(forced_march.LAST_ROW + 1))
    for total, result in rows.items():
        yield from unknown((*trail, total), result, forced_march.STRAGGLING, "straggling result")


def _ally(known: Glossary, trail: Trail, ally: Ally) -> Faults:
    if len({piece.side for piece in known.named(ally.units)}) > 1:
        yield (*trail, "units"), "an ally's units must be of one side. Join its name with `and`."
    if bool(ally.country) != bool(ally.invaders):
        yield trail, "`country` and `invaders` go together. Give both, or neither."
    elif not (ally.capital or ally.country):
        yield trail, "this ally could never surrender. Give it a `capital`, or a `country`."


def _paradrops(_: Glossary, trail: Trail, paradrops: Paradrops) -> Faults:
    if not (paradrops.drops or paradrops.rolled):
        yield trail, "no unit could ever drop. Name some under `drops` or `rolled`."
    if bool(paradrops.rolled) != bool(paradrops.capability):
        yield trail, "`rolled` and `capability` go together. Give both, or neither."
    for name, times in Counter([*paradrops.drops, *paradrops.rolled]).items():
        if times > 1:
            yield (*trail, "rolled"), f"{name} is given its drops twice. Name it only once."


def _partisans(known: Glossary, trail: Trail, partisans: Partisans) -> Faults:
    if own := [p.id for p in known.named(partisans.hunted_by) if p.side == partisans.side]:
        yield (*trail, "hunted by"), f"{own[0]} is on the partisans' side. Name only their enemies."


def _pool(known: Glossary, trail: Trail, pool: Pool) -> Faults:
    served = set(known.named(pool.units)).difference(known.named(pool.except_))
    if all(piece.side != pool.side for piece in served):
        yield trail, f"this pool is for no unit of {pool.side}. Correct its `side` or its `units`."


def _year(known: Glossary, trail: Trail, year: Year) -> Faults:
    for name in sorted({*known.sides} - year.choices.keys()):
        yield (*trail, "choices"), f"{name} has no objective to choose. List some for each side."


def _objectives(_: Glossary, trail: Trail, objectives: Objectives) -> Faults:
    for name, times in Counter(map(str.lower, objectives.years)).items():
        if times > 1:
            yield (*trail, "years"), f"two years are called {name}. Give each its own name."


_ALLY = keys(units=some(names), capital=land_hex, country=where, invaders=_POSITIVE)
_ALLOWANCE = keys(
    movement=_SHARE, points=_COUNT, units=names, impulse=impulse, weather=each(_weather)
)
_BASES = keys(hexes=some(by(side, land_hex)))
_CHOICES = keys(turn=turn, choices=by(side, some(each(land_hex))))
_POOL = keys(
    side=side,
    units=some(names),
    rate=some(by(turn, _COUNT)),
    at=way_in,
    except_=names,
    instead=names,
    for_each=land,
    lost_with=land_hex,
    impulse=impulse,
)
_PORTS = keys(hexes=some(by(side, land)))
_SEA = keys(coast=land, ports=land, safe_on=number(0, 6))

# By the fields of `Mechanisms`. One that is only `yes` or `no` has nothing to check.
SETTINGS: dict[str, Check] = {
    "air_support": keys(
        units=some(names), range=_DISTANCE, levels=number(1, 9), weather=each(_weather)
    ),
    "allies": keys(nations=some(by(anything, in_turn(_ALLY, _ally)))),
    "automatic_victory": keys(odds=_RATIO),
    "bases": _BASES,
    "combat_supply": keys(
        units=some(names), turns=some(by(turn, _DISTANCE)), weather=each(_weather)
    ),
    "disruption": keys(movement=_SHARE, defence=_SHARE),
    "firm_ground": keys(terrain=some(each(terrain))),
    "forced_march": keys(rows=_march_rows, straggling=_straggling),
    "least_drops": by(unit, _POSITIVE),
    "limited_ports": _PORTS,
    "movement_chart": keys(rows=some(each(_ALLOWANCE))),
    "new_supply": keys(each_turn=_POSITIVE, at=some(by(side, land))),
    "objectives": in_turn(
        keys(years=some(by(_YEAR, in_turn(_CHOICES, _year))), weather=each(_weather)), _objectives
    ),
    "paradrops": in_turn(
        keys(
            range=_DISTANCE,
            drops=by(unit, _DROPS),
            rolled=each(unit),
            capability=faces(_DROPS),
            rest=_COUNT,
            not_on=each(terrain),
            weather=each(_weather),
        ),
        _paradrops,
    ),
    "partisans": in_turn(
        keys(side=side, most=_POSITIVE, in_=where, hunted_by=names, distance=_DISTANCE), _partisans
    ),
    "patrol": keys(
        units=some(names),
        from_=land_hex,
        to=land,
        table=faces(one_of(patrol.OUTCOMES, "outcome of a patrol")),
    ),
    "ports": _PORTS,
    "rail_movement": keys(
        units=some(by(side, _COUNT)),
        hexes=_DISTANCE,
        from_=where,
        stacked=_COUNT,
        not_through=each(terrain),
        except_=names,
    ),
    "railways": keys(edges=by(side, anything)),
    "replacements": keys(pools=some(by(anything, in_turn(_POOL, _pool)))),
    "retreat_before_combat": keys(hexes=_RETREAT),
    "sea_movement": keys(seas=some(by(anything, _SEA)), invasions=_COUNT),
    "second_base": _BASES,
    "separate_attacks": keys(terrain=some(each(terrain))),
    "single_losses": keys(first=names, retreat=_RETREAT),
    "supply_lines": keys(
        length=_DISTANCE,
        in_weather=by(_weather, _DISTANCE),
        also=by(side, where),
        turns=number(1, MAX_TURN),
        except_=names,
    ),
    "supply_units": keys(
        range=_DISTANCE, attack_without=_SHARE, best_odds_without=_RATIO, defence_without=_SHARE
    ),
    "terrain_by_kind": keys(
        defence=by(terrain, by(kind, number(1, MAX_MULTIPLIER))), advance_into=each(terrain_or_any)
    ),
    "weather": keys(turns=some(by(turn, faces(_WEATHER)))),
    "withdrawals": keys(turns=some(by(turn, some(names)))),
}
