"""Turning the route on a `move` line into the hexes that one unit enters."""

from pbm.board import Hex
from pbm.rules.blood_and_iron import command, movement
from pbm.rules.blood_and_iron.entry import cannot_detrain
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.movement import Mover, Walk
from pbm.rules.blood_and_iron.orders import Condition, Route
from pbm.rules.blood_and_iron.pieces import LEADER

# Beyond this many hexes from its goal, a unit goes by the cost of the march and not by distance.
_CLOSE = 2
_FAR = 1 << 20


def wanted(field: Field, side: str, route: Route) -> bool:
    return all(_holds(field, side, each) == each.wanted for each in route.conditions)


def _holds(field: Field, side: str, condition: Condition) -> bool:
    """An eliminated unit counts as disrupted too."""
    position, subject = field.position, condition.subject
    if condition.state == "empty":
        return not field.enemies_in(subject, side)
    disrupted = condition.state == "disrupted" and subject in position.disrupted
    return disrupted or subject in position.eliminated


def follow(unit: Mover, route: Route) -> Walk:
    if route.how == "toward":
        return toward(unit, route.hexes[0], route.into_contact)
    if route.how == "to":
        return movement.walk_to(unit, route.hexes)
    if route.how == "rail":
        cause = cannot_detrain(unit.field, unit.piece, route.hexes[0])
        return Walk((), 0, cause) if cause else Walk(route.hexes, unit.allowance)
    # People often begin a path with the hex that the unit is in.
    return movement.walk(unit, route.hexes[route.hexes[0] == unit.origin :])


def toward(unit: Mover, goal: Hex, into_contact: bool = False) -> Walk:
    """As near as the unit can get. It stops short of enemy zones, unless sent into contact."""
    found = movement.reach(unit)
    ends = [h for h in found.cost if into_contact or h not in unit.zone or h == unit.origin]
    if not ends:
        return Walk((), 0)
    pack = unit.field.pack
    to_go = pack.going.to_go(unit.piece.kind, goal)

    def nearness(hex_: Hex) -> tuple[int, int, int, Hex]:
        distance = pack.grid.distance(hex_, goal)
        march = to_go.get(hex_, _FAR + distance) if distance > _CLOSE else 0
        return min(distance, _CLOSE + 1), march, found.cost[hex_], hex_

    if unit.piece.kind == LEADER and unit.piece.role == "line":
        end = min(ends, key=lambda hex_: (*_with_his_corps(unit, hex_), *nearness(hex_)))
    else:
        end = min(ends, key=nearness)
    return Walk(movement.way(unit, found, end), found.cost[end])


def _with_his_corps(unit: Mover, hex_: Hex) -> tuple[int, bool]:
    """Lower is better: a leader keeps as many of his brigades in range as he can, and company."""
    field, leader = unit.field, unit.piece
    reach = command.leadership(field, leader).range
    brigades = (
        each for each in field.on_map(field.pack.corps.get(leader.corps, ())) if each.troops
    )
    out = sum(field.pack.grid.distance(hex_, field.hex_of(each)) > reach for each in brigades)
    return out, hex_ not in field.stacks
