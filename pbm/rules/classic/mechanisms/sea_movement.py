"""Once a turn in each sea, a side may risk one unit on a voyage (C6.5)."""

from typing import NamedTuple

from pbm.board import Hex
from pbm.rules.classic.events import Sailed
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms.settings import Sea
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.position import Waiting
from pbm.rules.protocol import Play
from pbm.sheets.faults import Fault, fault


class Voyage(NamedTuple):
    """`ports` is how many the side holds in the sea at that moment."""

    name: str
    sea: Sea
    ports: int
    invasion: bool


def plan(field: Field, piece: Piece, goal: Hex) -> Voyage | Fault:
    """With no goal it leaves the map. A landing anywhere but at a friendly port is an invasion."""
    pack, origin, side = field.pack, field.position.at.get(piece.id, ""), piece.side
    settings, ends = pack.has.sea_movement, {origin, goal} - {""}
    shores = (
        {n: {*pack.hexes(s.coast), *pack.hexes(s.ports)} for n, s in settings.seas.items()}
        if settings
        else {}
    )
    name = next((name for name, shore in shores.items() if ends and ends <= shore), "")
    if not (settings and name) or origin == goal:
        return fault("no-sea-route", "C6.5", unit=piece.id)
    if field.used(f"sea {name}"):
        return fault("sea-used", "C6.5", sea=name)
    ports = field.holds(side, pack.hexes(settings.seas[name].ports))
    invasion = bool(goal) and goal not in ports
    if invasion and origin and origin not in ports:
        return fault("no-port", "C6.5", unit=piece.id, hex=goal)
    if invasion and field.position.invasions.get(side, 0) >= settings.invasions:
        return fault("no-invasions", "C6.5", most=settings.invasions)
    cause = goal and (field.closed(piece, goal) or field.no_room([piece], goal))
    return cause or Voyage(name, settings.seas[name], len(ports), invasion)


def sail(march: March, piece: Piece, goal: Hex) -> Play[Fault | None]:
    """An attempt counts, whether it succeeds or not."""
    field, side, position = march.field, march.side, march.field.position
    if isinstance(voyage := plan(field, piece, goal), Fault):
        return voyage
    name, sea, ports, invasion = voyage
    field.count(f"sea {name}")
    if invasion:
        position.invasions[side] = position.invasions.get(side, 0) + 1
    label, dice = yield from field.roll(f"{side}/voyage-{field.count('voyage')}")
    arrived = not dice or dice[0] - ports <= sea.safe_on
    origin = position.at.get(piece.id, "")
    field.events.append(
        Sailed(piece.id, origin, goal, name, invasion, ports, sea.safe_on, label, dice, arrived)
    )
    march.moved.add(piece.id)
    if not arrived:
        field.eliminate(piece, "C6.5", "lost at sea")
    elif goal:
        march.carry(piece, (goal,), "sea")
    else:
        field.lift(piece)
        home = field.pack.grid.edge(field.pack.files.units[side].home)
        position.waiting[piece.id] = Waiting(" ".join(home), may_wait=False)
    return None
