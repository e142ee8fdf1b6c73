"""Movement, as costs, gates and the terms of a forced march."""

from pbm.board import Hex
from pbm.pad import shapes
from pbm.pad.classic import passages
from pbm.pad.classic.wording import heading, option, say, why
from pbm.rules.classic import reinforcements
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import bases, disruption, forced_march, movement_chart
from pbm.rules.classic.mechanisms.settings import ForcedMarch
from pbm.rules.classic.pieces import SUPPLY, Piece

# Costs are in half points.
_SCALE = 2
# What an earlier line may put right, by clearing the enemy away.
_FOR_NOW = ("locked", "no-gate")


def tool(field: Field, seat: str) -> shapes.March:
    march, gaits, movers, idle = March(field, seat), list[shapes.Gait](), {}, {}
    numbers: dict[tuple[str, bool], int] = {}
    for piece in field.pack.forces[seat]:
        cause, ways = march.cannot_move(piece), passages.of(march, piece)
        if cause and cause.code not in _FOR_NOW and not ways:
            idle[piece.id] = why(cause)
            continue
        if (alike := (piece.kind, piece.id in field.position.disrupted)) not in numbers:
            if (gait := _gait(field, *alike)) not in gaits:
                gaits.append(gait)
            numbers[alike] = gaits.index(gait)
        movers[piece.id] = _mover(march, piece, numbers[alike], ways)
    settings = field.pack.has.forced_march
    return shapes.March(
        *heading("move"),
        phrases=_phrases(["move {unit}", "enter {unit}"]),
        scale=_SCALE,
        gaits=gaits,
        movers=movers,
        idle=idle,
        forcing=_forcing(field, seat, settings) if settings else None,
        funds=passages.funds(field, seat),
        turnstiles=passages.limited_ports(field, seat),
        upsets=_upsets(field, seat),
    )


def _phrases(openings: list[str]) -> dict[str, list[str]]:
    routes = {"to": "to {hex}", "via": "via {hexes} to {hex}", "path": "{hexes}"}
    return {how: [f"{each} {route}" for each in openings] for how, route in routes.items()}


def _gait(field: Field, kind: str, disrupted: bool) -> shapes.Gait:
    grid, costs = field.pack.grid, []
    for here in grid:
        steps = field.pack.going.steps(kind, here)
        signed = {near: cost if onward else -cost for near, (cost, onward) in steps.items()}
        costs.append([signed.get(near, 0) for near in grid.around[here]])
    return shapes.Gait(costs, stops=[], closed={}, escorted=[], shy=say("shy") * disrupted)


def _mover(march: March, piece: Piece, gait: int, ways: list[shapes.Passage]) -> shapes.Mover:
    field, position = march.field, march.field.position
    points = disruption.slowed(field, piece, movement_chart.allowance(field, piece))
    waiting, lost = position.waiting.get(piece.id), piece.id in position.eliminated
    cause = None if lost else march.cannot_move(piece)
    barred = bool(cause and cause.code not in _FOR_NOW)
    notes = {"slowed": points < piece.movement, "engaged": position.at.get(piece.id) in march.zone}
    places = filter(None, (waiting.at, waiting.else_at)) if waiting else ()
    disrupted = piece.id in position.disrupted
    return shapes.Mover(
        gait=gait,
        allowance=0 if barred else _SCALE * points,
        note=why(cause) if cause else " ".join(say(code) for code in notes if notes[code]),
        gates=[reinforcements.open_hexes(field, piece, where) for where in places],
        passages=ways,
        forces=bool(field.pack.has.forced_march and not (waiting or barred or disrupted)),
        heading=say("replaceable") * lost,
        due=say("due", unit=piece.id) * bool(waiting and not (waiting.may_wait or cause)),
    )


def _forcing(field: Field, seat: str, settings: ForcedMarch) -> shapes.Forcing:
    results = {result for row in settings.rows.values() for result in row.split()}
    numbers = sorted(int(result[2:]) for result in results if result.startswith("OP"))
    halts = [option("halt-any", "halt on any OP")] * bool(numbers)
    for n in range(1, len(numbers)):
        some = " or ".join(map(str, numbers[n:]))
        halts.append(option("halt-some", f"halt on OP {some}", numbers=some))
    supply, most = field.pack.has.supply_units, forced_march.most_extra(settings)
    return shapes.Forcing(
        *heading("forced-march"),
        phrases=_phrases(["force march {units}"]),
        most=most,
        supply="supplied by {unit}",
        depots=[each.id for each in field.pack.forces[seat] if supply and each.kind == SUPPLY],
        range=supply.range if supply else 0,
        halts=halts,
        halt_at="at {target}",
        chances=[
            {
                "": _chances(settings, extra, False, []),
                "supplied": _chances(settings, extra, True, []),
                **{
                    h.line: _chances(settings, extra, False, numbers[n:])
                    for n, h in enumerate(halts)
                },
            }
            for extra in range(1, most + 1)
        ],
    )


def _chances(settings: ForcedMarch, extra: int, supplied: bool, halt_on: list[int]) -> str:
    found = forced_march.chances(settings, extra, supplied, halt_on).most_common()
    outcomes = ", ".join(say(f"march-{outcome}", chance=chance) for outcome, chance in found)
    return say("march-chances", extra=extra, outcomes=outcomes)


def _upsets(field: Field, seat: str) -> dict[Hex, str]:
    """Where a conquest takes enemy units off the map (C9.5), or lands them on it (C8.6)."""
    pack, position, found = field.pack, field.position, dict[Hex, str]()
    enemy = pack.enemy[seat]
    for name, ally in pack.has.allies.nations.items() if pack.has.allies else ():
        troops = field.on_map(pack.in_order(pack.named(ally.units)))
        if ally.capital and any(each.side == enemy for each in troops):
            near = pack.going.zone(ally.capital) if pack.held_by_zones else ()
            found |= dict.fromkeys([ally.capital, *near], say("may-surrender", nation=name))
    if any(w.at_sea and pack.pieces[unit].side == enemy for unit, w in position.waiting.items()):
        found[bases.main(field, enemy)] = say("may-land")
    return found
