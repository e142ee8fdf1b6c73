"""The mechanisms that cannot work together, or without something else.

A judge is given the mechanisms that are on. Its trails start at one of them, or else at a file.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pbm.board.soundness import Faults
from pbm.rules.classic import tables
from pbm.rules.classic.mechanisms.settings import Mechanisms, Where
from pbm.rules.classic.pack import BASES, PORTS
from pbm.rules.classic.soundness.entries import MAX_TURN
from pbm.rules.classic.soundness.glossary import Glossary, parts_of, read, weathers

Judge = Callable[[Glossary, Mechanisms], Faults]


class Combination(NamedTuple):
    """It `reads` some mechanisms, and is judged again for the options that set any of them."""

    judge: Judge
    reads: tuple[str, ...]


# The phase in which each mechanism acts.
_PHASES = {
    "disruption": "recovery",
    "new_supply": "new supply",
    "railways": "railways",
    "replacements": "arrivals",
    "supply_lines": "supply",
    "withdrawals": "arrivals",
}
_NO_RAILWAY = "the map has no railway. Draw one under `routes` as `railway`"
_NO_CITIES = "the pack has no cities. List their terrain under `cities`"
_NO_DISRUPTION = "`disruption` is off, so they would never recover. Switch it on, or change this."


def skeleton_faults(known: Glossary) -> Faults:
    """Those that no choice of options changes."""
    rulebook, cities = known.rulebook, known.rulebook.cities
    zoneless = rulebook.zones.kind == "none"
    if zoneless and rulebook.combat.compulsory:
        cause = "combat is compulsory only in a zone of control, and there are none"
        yield ("rules", "combat", "compulsory"), f"{cause}. Give `zones` a kind, or write `no`."
    by_zones = cities.terrain if cities and cities.held_by == "zones" else []
    if by_zones and (zoneless or set(by_zones) <= set(rulebook.zones.not_in)):
        cause = "cities are held by zones, but no zone of control reaches into one"
        yield ("rules", "cities", "held by"), f"{cause}. Change `zones`, or write `entering`."
    # The sequence is the same under all options, so a phase may wait for one of them.
    for name, phase in _PHASES.items():
        used = phase == "arrivals" or any(getattr(each, name) for each in known.layers.values())
        if phase in rulebook.sequence and not used:
            cause = f"the `{phase}` phase is for {_said(name)}, which nothing switches on"
            yield ("rules", "sequence"), f"{cause}. Add that mechanism, or remove the phase."


def _said(mechanism: str) -> str:
    return f"`{mechanism.replace('_', ' ')}`"


def _phase(name: str) -> Combination:
    def judge(known: Glossary, has: Mechanisms) -> Faults:
        if getattr(has, name) and (phase := _PHASES[name]) not in known.rulebook.sequence:
            yield (name,), f"{_said(name)} needs the `{phase}` phase. Add that to the `sequence`."

    return Combination(judge, (name,))


def _cities(name: str) -> Combination:
    def judge(known: Glossary, has: Mechanisms) -> Faults:
        if getattr(has, name) and not known.has_cities:
            yield (name,), f"{_said(name)} depends on cities, but {_NO_CITIES}."

    return Combination(judge, (name,))


def _season(name: str) -> Combination:
    def judge(known: Glossary, has: Mechanisms) -> Faults:
        wanted = settings.weather if (settings := getattr(has, name)) else []
        coming = weathers(has.weather, _turns_of(known, has, name)) if wanted else set()
        # A weather that the pack lacks altogether is reported as a misprint.
        if coming and coming.isdisjoint(wanted) and known.weathers.issuperset(wanted):
            cause = f"{_said(name)} waits for {' or '.join(wanted)}, which never comes in its turns"
            yield (name, "weather"), f"{cause}. Let `weather` bring it, or name another."

    return Combination(judge, (name, "weather"))


def _turns_of(known: Glossary, has: Mechanisms, name: str) -> Iterable[int]:
    if name == "combat_supply" and has.combat_supply:
        return has.combat_supply.turns
    first = 1
    if name == "objectives" and has.objectives:
        first = min((year.turn for year in has.objectives.years.values()), default=1)
    last = max((each.last_turn for each in known.files.scenarios.scenarios.values()), default=0)
    return range(max(1, first), min(last, MAX_TURN) + 1)


def _disrupting_results(known: Glossary, has: Mechanisms) -> Faults:
    for code, cell in () if has.disruption else known.files.tables.combat.results.items():
        if any(each.what == "disrupted" for each in read(cell, tables.effects) or ()):
            trail = ("tables", "combat", "results", code)
            yield trail, f"the result {code} disrupts units, but {_NO_DISRUPTION}"


def _disrupting_marches(_: Glossary, has: Mechanisms) -> Faults:
    if has.forced_march and "D" in has.forced_march.straggling.values() and not has.disruption:
        yield ("forced_march", "straggling"), f"a forced march disrupts units, but {_NO_DISRUPTION}"


def _disrupting_retreats(_: Glossary, has: Mechanisms) -> Faults:
    retreat = has.retreat_before_combat
    if retreat and retreat.slower == "disrupted" and not has.disruption:
        trail = ("retreat_before_combat", "slower")
        yield trail, f"a retreat before combat disrupts slower units, but {_NO_DISRUPTION}"


def _separate_attacks(known: Glossary, has: Mechanisms) -> Faults:
    zones, settings = known.rulebook.zones, has.separate_attacks
    if settings and known.rulebook.combat.compulsory and zones.kind != "none":
        for name in (n for n in settings.terrain if n in known.terrain and n not in zones.not_in):
            cause = (
                f"a lone unit next to a stack in {name} would have to attack it all, and may not"
            )
            advice = f"Add {name} to `not in` under `zones`, or make combat voluntary."
            yield ("separate_attacks", "terrain"), f"{cause}. {advice}"


def _air_levels(known: Glossary, has: Mechanisms) -> Faults:
    for column in known.files.tables.combat.columns.split() if has.air_support else ():
        if (odds := read(column, tables.ratio)) and 1 not in odds.as_integer_ratio():
            cause = f"`air support` counts whole levels of odds, and column {column} is between two"
            yield ("air_support",), f"{cause}. Remove that column, or the mechanism."


def _automatic_victory(known: Glossary, has: Mechanisms) -> Faults:
    columns, settings = known.files.tables.combat.columns.split(), has.automatic_victory
    if settings and columns:
        odds, best = read(settings.odds, tables.ratio), read(columns[-1], tables.ratio)
        if odds and best and odds <= best:
            cause = (
                f"victory is automatic at {settings.odds}, so nobody would roll on {columns[-1]}"
            )
            yield ("automatic_victory", "odds"), f"{cause}. Name odds above that last column."


def _impulse_weather(known: Glossary, has: Mechanisms) -> Faults:
    trail = ("weather_each_impulse",)
    if has.weather_each_impulse and not has.weather:
        yield trail, "`weather each impulse` has no table to roll on. Add `weather` beside it."
    if has.weather_each_impulse and known.impulses == 1:
        yield trail, "`weather each impulse` needs two impulses. Add one to the `sequence`."


def _objectives(known: Glossary, has: Mechanisms) -> Faults:
    turns = [year.turn for year in has.objectives.years.values()] if has.objectives else []
    every = known.files.scenarios.scenarios.values()
    if turns and not any(each.first_turn < t <= each.last_turn for each in every for t in turns):
        advice = "Give a year a turn that is after a scenario's first, and not after its last."
        yield ("objectives", "years"), f"no objective would ever be opened. {advice}"


def _trains(known: Glossary, has: Mechanisms) -> Faults:
    if has.rail_movement and has.rail_movement.along == "railways" and not known.has_railway:
        cause = f"trains keep to railways, but {_NO_RAILWAY}, or write `along: any ground`."
        yield ("rail_movement",), cause


def _railways(known: Glossary, has: Mechanisms) -> Faults:
    if has.railways and not known.has_railway:
        yield ("railways",), f"`railways` change hands, but {_NO_RAILWAY}."
    elif has.railways and not (known.has_cities or any(has.railways.edges.values())):
        yield ("railways",), f"a railway must lead to an edge or a city, but {_NO_CITIES}."


def _supply_sources(known: Glossary, has: Mechanisms) -> Faults:
    if not (lines := has.supply_lines):
        return
    sources = {
        "cities": (known.sides * known.has_cities, _NO_CITIES),
        "railways": (known.sides * known.has_railway, _NO_RAILWAY),
        "bases": (list(has.bases.hexes) if has.bases else [], "`bases` is off. Switch it on"),
        "supply units": (known.supplied, "no unit is of the kind `supply`. Add some"),
    }
    lacking = [name for name in lines.to if not sources[name][0]]
    for name in lacking:
        yield ("supply_lines", "to"), f"lines lead to {name}, but {sources[name][1]}."
    fed = {*lines.also, *(side for name in lines.to for side in sources[name][0])}
    needy = {each.side for each in {*known.pieces.values()} - {*known.named(lines.except_)}}
    for side in () if lacking else sorted(needy - fed):
        advice = "Give it one under `to` or `also`, or name it under `except`."
        yield ("supply_lines",), f"{side} has no source of supply, and would starve. {advice}"


def _supply_units(known: Glossary, has: Mechanisms) -> Faults:
    if has.supply_units and not known.supplied:
        yield ("supply_units",), "no unit is of the kind `supply`. Add some to units.yaml."


def _new_supply(known: Glossary, has: Mechanisms) -> Faults:
    if not has.new_supply:
        return
    if not (has.supply_units or (has.supply_lines and "supply units" in has.supply_lines.to)):
        yield ("new_supply",), "nothing would use the new supply. Add `supply units` beside it."
    for side in (n for n in known.sides if n in has.new_supply.at and n not in known.supplied):
        cause = f"{side} has no counter of the kind `supply` to create"
        yield ("new_supply", "at", side), f"{cause}. Add some to units.yaml."


def _limited_ports(_: Glossary, has: Mechanisms) -> Faults:
    if has.limited_ports and not has.ports:
        yield ("limited_ports",), "no unit can embark while `ports` is off. Add it beside this."


def _second_base(known: Glossary, has: Mechanisms) -> Faults:
    for side in has.second_base.hexes if has.second_base else ():
        if side in known.sides and not (has.bases and side in has.bases.hexes):
            yield ("second_base",), f"{side} has a second base but no first. Add it under `bases`."


def _two_seas(_: Glossary, has: Mechanisms) -> Faults:
    if has.ports and has.sea_movement:
        cause = "a unit that embarked by `ports` could invade any coast by `sea movement`"
        yield ("sea_movement",), f"{cause}, whichever sea it was in. Keep one of the two."


def _way_home(known: Glossary, has: Mechanisms) -> Faults:
    for side, force in known.files.units.items() if has.sea_movement else ():
        if not any(map(known.is_land, known.board.grid.edge(force.home))):
            cause = (
                f"units of {side} that sail off return by the {force.home} edge, which is closed"
            )
            yield ("sea_movement",), f"{cause}. Change that side's `home` in units.yaml."


def _least_drops(known: Glossary, has: Mechanisms) -> Faults:
    rolled = has.paradrops.rolled if has.paradrops else []
    for unit in (each for each in has.least_drops if each in known.pieces and each not in rolled):
        advice = "Add `paradrops` beside it, with that unit under `rolled`."
        yield (
            ("least_drops", unit),
            f"`least drops` raises a roll that {unit} never makes. {advice}",
        )


def _reinforcements(known: Glossary, has: Mechanisms) -> Faults:
    for name, scenario in known.files.scenarios.scenarios.items():
        for index, arrival in enumerate(scenario.reinforcements):
            for side in sorted({each.side for each in known.named(arrival.units)}):
                if cause := _no_way_in(has, side, f"{arrival.at},{arrival.else_at}"):
                    yield ("scenarios", "scenarios", name, "reinforcements", index, "at"), cause


def _replacements(known: Glossary, has: Mechanisms) -> Faults:
    for name, pool in has.replacements.pools.items() if has.replacements else ():
        if pool.side in known.sides and (cause := _no_way_in(has, pool.side, pool.at)):
            yield ("replacements", "pools", name, "at"), cause


def _no_way_in(has: Mechanisms, side: str, where: Where) -> str:
    """A main base serves as a port too."""
    parts = parts_of(where)
    if not parts or set(parts) - {BASES, PORTS} or (has.bases and side in has.bases.hexes):
        return ""
    if PORTS in parts and any(p and side in p.hexes for p in (has.ports, has.limited_ports)):
        return ""
    return f"{side} has no {' or '.join(parts)} to arrive at. Give it some, or name hexes here."


COMBINATIONS = (
    *map(_phase, _PHASES),
    *map(_cities, ("combat_supply", "partisans")),
    *map(_season, ("air_support", "combat_supply", "objectives", "paradrops")),
    Combination(_disrupting_results, ("disruption",)),
    Combination(_disrupting_marches, ("forced_march", "disruption")),
    Combination(_disrupting_retreats, ("retreat_before_combat", "disruption")),
    Combination(_separate_attacks, ("separate_attacks",)),
    Combination(_air_levels, ("air_support",)),
    Combination(_automatic_victory, ("automatic_victory",)),
    Combination(_impulse_weather, ("weather_each_impulse", "weather")),
    Combination(_objectives, ("objectives",)),
    Combination(_trains, ("rail_movement",)),
    Combination(_railways, ("railways",)),
    Combination(_supply_sources, ("supply_lines", "bases")),
    Combination(_supply_units, ("supply_units",)),
    Combination(_new_supply, ("new_supply", "supply_units", "supply_lines")),
    Combination(_limited_ports, ("limited_ports", "ports")),
    Combination(_second_base, ("second_base", "bases")),
    Combination(_two_seas, ("ports", "sea_movement")),
    Combination(_way_home, ("sea_movement",)),
    Combination(_least_drops, ("least_drops", "paradrops")),
    Combination(_reinforcements, ("bases", "ports", "limited_ports")),
    Combination(_replacements, ("replacements", "bases", "ports", "limited_ports")),
)
