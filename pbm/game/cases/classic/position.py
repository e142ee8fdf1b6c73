"""Laying out a classic case: its rules, and the position from which it starts."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from pbm.board import Hex
from pbm.board.soundness import Trail
from pbm.game.cases.board import BARE
from pbm.game.cases.case import Case, Several, unknown
from pbm.game.cases.classic import ground
from pbm.game.cases.classic import units as starts
from pbm.game.cases.classic.rulebook import rulebook
from pbm.game.cases.classic.shapes import Written
from pbm.game.cases.classic.soundness import case_faults
from pbm.game.cases.classic.units import Described, described, side_named
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import paradrops
from pbm.rules.classic.pack import PORTS, Pack
from pbm.rules.classic.position import Waiting
from pbm.rules.classic.rule_set import RULE_SET, Classic, Table
from pbm.rules.classic.shapes import Arrival, Deployment, PackFiles, Scenario, Scenarios, Victory
from pbm.rules.protocol import Terms
from pbm.text.yamlfile import loose


def lay_out(case: Case[Written], tree: Mapping[str, Any]) -> tuple[Classic, Table]:
    """`tree` is a pack as its loader gives it."""
    usual = msgspec.convert(tree, PackFiles, strict=False)
    units = described(case, usual.units)
    files = _files(case, usual, units)
    case.refuse_any(case_faults(case, files, usual))
    pack = Pack(files, Terms(BARE, (), case.written.pace, RULE_SET.revision))
    for each in units:
        for where in (each.start.at, each.start.other):
            ground.hexes_in(case, ("units", each.key), where, pack)
    rules = Classic(pack)
    table = rules.table(rules.opening())
    _set_the_scene(case, table)
    for each in units:
        _place(case, table, each)
    table.events.clear()
    return rules, table


def by_side(
    case: Case[Written],
    trail: tuple[str, ...],
    given: Mapping[str, Several],
    pack: Pack,
    *more: str,
) -> dict[Hex, str]:
    """The side under which each hex is listed. `more` are other words that may stand for one."""
    return {
        hex_: side_named(case, (*trail, key), key, (*pack.sides, *more))
        for key, where in given.items()
        for hex_ in ground.hexes_in(case, (*trail, key), where, pack)
    }


def rails_by_side(
    case: Case[Written], trail: tuple[str, ...], given: Mapping[str, Several], pack: Pack
) -> dict[Hex, str]:
    owners = by_side(case, trail, given, pack)
    for hex_ in (each for each in owners if each not in pack.going.railways):
        case.refuse((*trail, owners[hex_]), f"{hex_} has no railway. Draw one under `map`.")
    return owners


def pool_named(case: Case[Written], trail: Trail, name: str, pack: Pack) -> str:
    pools = pack.has.replacements.pools if pack.has.replacements else {}
    if not (alike := [each for each in pools if loose(each) == loose(name)]):
        case.refuse(trail, unknown(name, "the replacements", pools))
    return alike[0]


def _files(case: Case[Written], usual: PackFiles, units: Sequence[Described]) -> PackFiles:
    own_tables = ground.own_tables(case, usual.tables)
    forces = {
        side: replace(force, formations={side: {u.id: u.counter for u in units if u.side == side}})
        for side, force in usual.units.items()
    }
    return replace(
        usual,
        map=ground.bare_map(case, usual, own_tables.terrain),
        units=forces,
        tables=own_tables,
        rules=rulebook(case, usual.rules, [each.id for each in units]),
        scenarios=Scenarios(usual.scenarios.source, {BARE: _scenario(case, units)}),
    )


def _scenario(case: Case[Written], units: Sequence[Described]) -> Scenario:
    written = case.written
    if not 1 <= written.turn <= written.last_turn:
        case.refuse(("turn",), f"choose a turn from 1 to {written.last_turn}.")
    scenario = Scenario(case.title, written.last_turn, {}, written.victory or Victory())
    for each in units:
        how, at, other, turn, impulse = each.start
        if how == starts.SETS_UP:
            scenario.set_up.setdefault(each.side, []).append(Deployment({each.id: at}, other))
        elif how == starts.DUE:
            arrival = Arrival(turn, [each.id], at, other, impulse, not each.must_enter)
            scenario.reinforcements.append(arrival)
    return scenario


def _set_the_scene(case: Case[Written], field: Field) -> None:
    written, pack, position = case.written, field.pack, field.position
    position.turn = written.turn
    position.held = by_side(case, ("holds",), written.holds, pack)
    for hex_ in (each for each in position.held if each not in pack.holdable):
        cause = f"{hex_} is no city, base, port or prize, so it cannot be held."
        case.refuse(("holds", position.held[hex_]), f"{cause} Make it one under `map`.")
    owners, first = rails_by_side(case, ("railways",), written.railways, pack), pack.sides[0]
    rest = first if owners and first not in owners.values() else ""
    position.railways = {hex_ for hex_ in pack.going.railways if owners.get(hex_, rest) == first}
    position.partisans = ground.hexes_in(case, ("partisans",), written.partisans, pack)
    if position.partisans and not pack.has.partisans:
        case.refuse(("partisans",), "this game has no partisans. Remove the line.")
    for name, holds in written.pools.items():
        position.pools[pool_named(case, ("pools", name), name, pack)] = holds


def _place(case: Case[Written], field: Field, unit: Described) -> None:
    position, piece, start = field.position, field.pack.pieces[unit.id], unit.start
    if cause := _cannot_start(field, unit):
        case.refuse(("units", unit.key), cause)
    match start.how:
        case starts.ON_THE_MAP:
            field.travel(piece, [start.at])
        case starts.WAITING:
            position.waiting[unit.id] = Waiting(start.at, start.other, not unit.must_enter)
        case starts.AT_SEA:
            position.waiting[unit.id] = Waiting(PORTS, at_sea=True)
        case starts.ELIMINATED:
            position.eliminated.add(unit.id)
        case starts.GONE:
            position.gone.add(unit.id)
    if unit.disrupted:
        position.disrupted.add(unit.id)
    if unit.drops:
        position.drops[unit.id] = paradrops.number(unit.drops)


def _cannot_start(field: Field, unit: Described) -> str:
    pack, piece, hex_ = field.pack, field.pack.pieces[unit.id], unit.start.at
    if unit.disrupted and not pack.has.disruption:
        return "this game has no disruption. Remove the word."
    if unit.start.how != starts.ON_THE_MAP:
        return ""
    if not pack.going.is_land(hex_, piece.kind):
        return f"{piece.id} cannot start there. Give it a hex that units may enter."
    if any(each.side != piece.side for each in field.stacks.get(hex_, ())):
        return f"{piece.id} cannot share {hex_} with the enemy (rule C2.2). Give it another hex."
    if field.no_room([piece], hex_):
        return f"{hex_} is full, so {piece.id} cannot start there (rule C2.4). Give it another hex."
    return ""
