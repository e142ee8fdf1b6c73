"""How good a hex is for a unit that is not attacking. Higher is better."""

from collections.abc import Callable
from functools import lru_cache

from pbm.board import Hex
from pbm.rules.blood_and_iron.artillery import chances, targets
from pbm.rules.blood_and_iron.command import leadership
from pbm.rules.blood_and_iron.movement import Mover
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import ARTILLERY, CAVALRY, LEADER, PRUSSIA, Piece
from pbm.rules.blood_and_iron.sight import obstacle
from pbm.rules.blood_and_iron.terrain import COVER
from pbm.staff.blood_and_iron.appreciation import Appreciation

Merit = Callable[[Hex], float]

# What a hex of progress is worth. The burden of attack is on Prussia, and on whoever is losing.
_PRESSING, _WAITING = 0.5, 0.15
_COVER = 0.4
_SHOULDER = 0.15
_PAIR = 0.15
_ESCORT = 1.0
_UNWANTED_BATTLE = 6.0
# How near its goal each arm halts. Cavalry waits behind the line, within a charge of it.
_STAND_OFF, _CAVALRY_STAND_OFF = 3, 5

_GOOD_RANGE = 4
_FIELD_OF_FIRE = 2.0
_GUN_URGE = 0.1
_EXPOSED = 2.5
_BEARABLE = 0.6


def for_troops(view: Appreciation, unit: Mover, goal: Hex, garrison: bool) -> Merit:
    field, piece, pack = view.field, unit.piece, view.field.pack
    distance = pack.grid.distance
    urge = _PRESSING if piece.side == PRUSSIA or not view.ahead else _WAITING
    stand_off = _CAVALRY_STAND_OFF if piece.kind == CAVALRY else _STAND_OFF
    rallying = not field.steady(piece) and field.position.turn < pack.scenario.last_turn
    caution = 1.0 if field.steady(piece) and piece.kind != CAVALRY else 1.5

    def merit(hex_: Hex) -> float:
        if garrison:
            worth = (2 + 3 * view.prizes[goal]) * (hex_ == goal) - distance(hex_, goal)
        elif rallying:
            worth = min(view.gap(hex_), pack.limits.rally_distance + 0.5)
        else:
            worth = -urge * max(distance(hex_, goal), stand_off)
        if view.ground:
            worth += view.earnings(piece, hex_)
        if view.threat[hex_]:
            worth += _shelter(view, piece, hex_) - caution * view.danger(hex_)
        return worth - _UNWANTED_BATTLE * (hex_ in unit.zone)

    return merit


def _shelter(view: Appreciation, piece: Piece, hex_: Hex) -> float:
    """Cover, high ground, friends at each shoulder, and guns that need an escort."""
    field, board = view.field, view.field.pack.board
    stacks = field.stacks
    worth = _COVER * (board.terrain[hex_] in COVER) + 0.1 * board.level[hex_]
    for near in board.grid.around[hex_]:
        if (stack := stacks.get(near)) and stack[0].side == piece.side and stack != [piece]:
            worth += _SHOULDER
    for other in stacks.get(hex_, ()):
        if other is not piece:
            worth += _ESCORT if other.kind == ARTILLERY else _PAIR
    return worth


def well_sited(view: Appreciation, gun: Piece) -> bool:
    """A gun that moves loses two chances to fire (9.9), so one with work to do stays if it can."""
    field, hex_ = view.field, view.field.hex_of(gun)
    if gun.id in field.position.retreated or _exposure(view, hex_) > _BEARABLE:
        return False
    shots = targets(field, gun, defensive=False)
    return view.gap(hex_) <= 2 or any(chances(field, shot) for shot in shots)


def _exposure(view: Appreciation, hex_: Hex) -> float:
    """From 0, for a gun with an escort or out of reach, to 1 for one with nobody in front of it."""
    stacks, gap = view.field.stacks, view.gap(hex_)
    if not view.threat[hex_] or any(each.troops for each in stacks.get(hex_, ())):
        return 0
    ahead = (h for h in view.field.pack.grid.within(hex_, 2) if h in stacks and view.gap(h) < gap)
    screen = sum(any(p.troops and p.side == view.side for p in stacks[h]) for h in ahead)
    return min(3 / gap, 1) / (1 + screen)


def for_guns(view: Appreciation, unit: Mover, goal: Hex) -> Merit:
    """Guns go round by the bridges, and unlimber with an escort where they can see the enemy."""
    field, pack = view.field, view.field.pack
    to_go = pack.going.to_go(ARTILLERY, _landmark(pack, goal))
    enemies = [hex_ for hex_, stack in field.stacks.items() if stack[0].side != view.side]

    def merit(hex_: Hex) -> float:
        exposure = _exposure(view, hex_)
        worth = 0.3 * (hex_ == unit.origin) - _GUN_URGE * to_go.get(hex_, 200) - _EXPOSED * exposure
        if view.gap(hex_) <= _GOOD_RANGE and exposure <= _BEARABLE:
            near = (each for each in enemies if pack.grid.distance(hex_, each) <= _GOOD_RANGE)
            worth += _FIELD_OF_FIRE * any(not obstacle(pack, view.side, hex_, h) for h in near)
        return worth - _UNWANTED_BATTLE * (hex_ in unit.zone)

    return merit


@lru_cache(maxsize=2000)
def _landmark(pack: Pack, goal: Hex) -> Hex:
    """The nearest village. There are few, so the ways to each need working out only once."""
    villages = (hex_ for hex_ in pack.board.places if hex_ not in pack.going.closed)
    return min(villages, key=lambda hex_: (pack.grid.distance(hex_, goal), hex_), default=goal)


def leader_post(view: Appreciation, leader: Piece) -> Hex | None:
    """A leader rides with the unit from which he reaches most of his command (16.4, 16.8)."""
    field, pack = view.field, view.field.pack
    if leader.role == "headquarters":
        reach = pack.limits.commander_reach
        others = (p for p in pack.forces[leader.side] if p.kind == LEADER and p.role == "line")
        led = [p for p in field.on_map(others) if p.corps not in field.position.reserves]
        company = field.units(leader.side)
    else:
        reach = leadership(field, leader).range
        company = [each for each in field.on_map(pack.corps[leader.corps]) if each is not leader]
        led = [each for each in company if each.troops]
    # Those at the front have the most need of him.
    needs = [(hex_, 1 + (view.threat[hex_] > 0)) for hex_ in map(field.hex_of, led)]
    origin = field.position.at.get(leader.id)

    def merit(hex_: Hex) -> tuple[int, bool, bool]:
        reached = sum(need for each, need in needs if pack.grid.distance(hex_, each) <= reach)
        return reached, view.gap(hex_) > 1, hex_ == origin

    return max(map(field.hex_of, company), key=merit, default=None)
