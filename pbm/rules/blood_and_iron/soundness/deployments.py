"""Checks that each deployment's default is a legal set-up."""

from collections.abc import Mapping, Sequence

from pbm.board import Board, Hex
from pbm.board.layout import spell_out
from pbm.board.soundness import Faults, Trail, hex_faults, hexes_faults
from pbm.rules.blood_and_iron.pieces import LEADER, SIDES, Piece
from pbm.rules.blood_and_iron.shapes import Deployment, PackFiles, TerrainTable
from pbm.rules.blood_and_iron.soundness.armies import Roster
from pbm.rules.blood_and_iron.terrain import cost_for
from pbm.rules.soundness import out_of_range, unknown

MAX_RADIUS = 99


def deployment_faults(files: PackFiles, roster: Roster, board: Board) -> Faults:
    for name, groups in files.scenarios.deployments.items():
        trail = ("scenarios", "deployments", name)
        side = side_of(groups, roster)
        for index, group in enumerate(groups):
            here = (*trail, index)
            yield from _member_faults(here, group, side, roster)
            yield from _zone_faults(here, group, board)
            yield from _ground_faults(here, group, roster.pieces[side], board, files.tables.terrain)
        room = max(files.tables.limits.units_in_a_hex, 1)
        yield from _crowding_faults(trail, groups, roster.pieces[side], room)


def side_of(groups: Sequence[Deployment], roster: Roster) -> str:
    """A deployment does not name its side, but its units' ids betray it."""
    placed = [unit for group in groups for unit in group.default]
    return max(SIDES, key=lambda side: sum(unit in roster.pieces[side] for unit in placed))


def _member_faults(trail: Trail, group: Deployment, side: str, roster: Roster) -> Faults:
    yield from roster.list_faults((*trail, "units"), side, group.units)
    if not all(name.lower() in roster.names[side] for name in group.units):
        return
    members = roster.named(side, group.units)
    if lacking := [unit for unit in members if unit not in group.default]:
        yield (*trail, "default"), f"the default lacks {', '.join(lacking)}. Give each unit a hex."
    for unit in group.default:
        yield from unknown((*trail, "default", unit), unit, members, "unit in this group")


def _zone_faults(trail: Trail, group: Deployment, board: Board) -> Faults:
    for unit, hex_ in group.default.items():
        yield from hex_faults((*trail, "default", unit), hex_, board.grid)
    if any(_wording_faults(trail, group, board)):
        yield from _wording_faults(trail, group, board)
        return
    zone = _zone(group, board)
    for unit, hex_ in group.default.items():
        if hex_ in board.grid and hex_ not in zone:
            nearest = min(sorted(zone), key=lambda near: board.grid.distance(near, hex_))
            advice = f"The nearest hex inside is {nearest}."
            yield (*trail, "default", unit), f"{unit} in {hex_} is outside its zone. {advice}"
    if group.fills_every_hex and (empty := sorted(zone - set(group.default.values()))):
        advice = "Put a unit in each, or drop `fills every hex`."
        yield (*trail, "default"), f"the default leaves {' '.join(empty)} empty. {advice}"


def _wording_faults(trail: Trail, group: Deployment, board: Board) -> Faults:
    ways = [any(spell_out(group.of)), any(spell_out(group.on)), bool(group.in_)]
    if sum(ways) != 1 or (group.within and not group.of):
        yield trail, "give this group one zone: `within` with `of`, or `on`, or `in`."
    yield from out_of_range((*trail, "within"), group.within, 0, MAX_RADIUS)
    yield from hexes_faults((*trail, "of"), group.of, board.grid)
    yield from hexes_faults((*trail, "on"), group.on, board.grid)
    if group.in_:
        yield from unknown((*trail, "in"), group.in_, board.areas, "area in map.yaml")
        if group.in_ in board.areas and not _zone(group, board):
            yield (*trail, "in"), f"area {group.in_} has no hex on the map. Mend it in map.yaml."


def _zone(group: Deployment, board: Board) -> set[Hex]:
    if group.in_:
        return {hex_ for hex_ in board.areas[group.in_] if hex_ in board.grid}
    zone = set(spell_out(group.on))
    for centre in set(spell_out(group.of)):
        zone.update(board.grid.within(centre, group.within))
        if len(zone) == len(board.grid.points):
            break
    return zone


def _ground_faults(
    trail: Trail, group: Deployment, pieces: Mapping[str, Piece], board: Board, table: TerrainTable
) -> Faults:
    for unit, hex_ in group.default.items():
        if unit in pieces and hex_ in board.grid:
            kind, terrain = pieces[unit].kind, board.terrain[hex_]
            # A missing row is reported with the table.
            if terrain in table.hexes and cost_for(table.hexes[terrain], kind).lower() == "no":
                cause = f"{hex_} is {terrain}, which is prohibited to {kind}"
                yield (*trail, "default", unit), f"{cause}. Put {unit} in another hex."


def _crowding_faults(
    trail: Trail, groups: Sequence[Deployment], pieces: Mapping[str, Piece], room: int
) -> Faults:
    placed: set[str] = set()
    stacks: dict[Hex, list[str]] = {}
    for index, group in enumerate(groups):
        for unit, hex_ in group.default.items():
            here = (*trail, index, "default", unit)
            if unit in placed:
                yield here, f"{unit} is deployed twice. Keep it in one group."
            elif unit in pieces and pieces[unit].kind != LEADER:
                stack = stacks.setdefault(hex_, [])
                if len(stack) >= room:
                    holders = " and ".join(stack[:room])
                    yield here, f"{hex_} already holds {holders} (rule 8.1). Put {unit} elsewhere."
                stack.append(unit)
            placed.add(unit)
