"""Ways to go further than a march: by force, rail, sea and air."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pbm.board import Hex
from pbm.rules.classic import movement
from pbm.rules.classic.grammar import EVERY_OP
from pbm.rules.classic.mechanisms import (
    forced_march,
    new_supply,
    paradrops,
    ports,
    rail_movement,
    sea_movement,
    supply_units,
)
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Fault
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.draft import Draft

# What it is worth to a unit to end its move in a hex.
Merit = Callable[[Hex], float]
# As shares of a unit's worth: a drop that is used up, and a turn spent at sea.
_DROP, _AT_SEA = 0.4, 0.4


class Ride(NamedTuple):
    merit: float
    line: str


def rides(draft: Draft, view: Appreciation, piece: Piece, merit: Merit) -> Iterator[Ride]:
    """The best of each kind that is open to a unit."""
    if draft.march.cannot_travel(piece):
        return
    worth = view.worth[piece]
    yield from _by_force(draft, piece, merit)
    yield from _by_rail(draft, piece, merit)
    yield from _by_sea(draft, piece, merit, worth)
    yield from _by_air(draft, view, piece, merit)
    yield from _by_port(draft, piece, merit, worth)


def _by_force(draft: Draft, piece: Piece, merit: Merit) -> Iterator[Ride]:
    """Without supply it halts on any OP, so the worst that can befall it is an ordinary move."""
    field, march, settings = draft.field, draft.march, draft.field.pack.has.forced_march
    if not settings or forced_march.cannot_force(march, piece):
        return
    usual, within = march.mover(piece), draft.reach(piece)
    unit = march.mover(piece, forced_march.most_extra(settings))
    found = movement.reach(unit)
    wagon = _surplus_supply(draft, piece)
    terms = f" supplied by {wagon.id}" if wagon else ", halt on any OP"
    beyond = [h for h in found.cost if h not in within and not field.no_room([piece], h)]
    for extra in range(1, forced_march.most_extra(settings) + 1):
        if not (ends := [h for h in beyond if found.cost[h] <= usual.allowance + 2 * extra]):
            continue
        path = movement.way(unit, found, end := max(ends, key=merit))
        halt = (usual.origin, *march.with_room(usual, movement.walk(usual, path)).path)[-1]
        outcomes = forced_march.chances(settings, extra, bool(wagon), EVERY_OP)
        chance = outcomes["arrived"] / outcomes.total()
        line = f"force march {piece.id} {' '.join(path)}{terms}"
        yield Ride(chance * merit(end) + (1 - chance) * merit(halt), line)


def _surplus_supply(draft: Draft, piece: Piece) -> Piece | None:
    """One that no attack needs, when no counter is spare, so that new supply would go to waste."""
    field = draft.field
    if not field.pack.has.new_supply or new_supply.spare(field, draft.side):
        return None
    return next(filter(draft.is_free, supply_units.in_range(field, [piece])), None)


def _by_rail(draft: Draft, piece: Piece, merit: Merit) -> Iterator[Ride]:
    field, settings = draft.field, draft.field.pack.has.rail_movement
    if not settings or rail_movement.cannot_entrain(draft.march, settings, piece):
        return
    line, within = rail_movement.reach(draft.march, settings, piece).cost, draft.reach(piece)
    stops = (h for h, far in line.items() if h not in within and far <= (settings.hexes or far))
    if end := max((h for h in stops if not field.no_room([piece], h)), key=merit, default=""):
        yield Ride(merit(end), f"rail {piece.id} to {end}")


def _by_sea(draft: Draft, piece: Piece, merit: Merit, worth: float) -> Iterator[Ride]:
    """Only to a port, whether to reinforce it or to seize it."""
    field, settings = draft.field, draft.field.pack.has.sea_movement
    for sea in settings.seas.values() if settings else ():
        for port in field.pack.hexes(sea.ports):
            if not isinstance(voyage := sea_movement.plan(field, piece, port), Fault):
                lost = max(0, 6 - voyage.sea.safe_on - voyage.ports) / 6
                yield Ride(merit(port) - lost * worth, f"sail {piece.id} to {port}")


def _by_air(draft: Draft, view: Appreciation, piece: Piece, merit: Merit) -> Iterator[Ride]:
    """On a prize or next to one."""
    field = draft.field
    if paradrops.cannot_drop(field, piece):
        return
    near = {h for prize in view.stakes for h in (prize, *field.pack.going.touching(prize))}
    zones = (h for h in sorted(near) if not paradrops.cannot_land(field, piece, h))
    if end := max(zones, key=merit, default=""):
        yield Ride(merit(end) - _DROP * view.worth[piece], f"drop {piece.id} at {end}")


def _by_port(draft: Draft, piece: Piece, merit: Merit, worth: float) -> Iterator[Ride]:
    """A unit in port puts to sea if another port is much better for it."""
    field = draft.field
    open_ = ports.open_to(field, draft.side) if field.pack.has.ports else []
    if field.position.at.get(piece.id) in open_ and piece.id not in field.position.spent:
        others = (h for h in open_ if h != field.hex_of(piece) and not field.no_room([piece], h))
        if port := max(others, key=merit, default=""):
            yield Ride(merit(port) - _AT_SEA * worth, f"embark {piece.id}")
