"""What the scenario's victory conditions ask of each unit (17)."""

from collections.abc import Sequence
from typing import NamedTuple

from pbm.board import Hex
from pbm.board.layout import spell_out
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import AUSTRIA, CAVALRY, ENEMY, INFANTRY, Piece
from pbm.rules.blood_and_iron.victory import present

# The bridges give no points, but all four win the game (17.2).
_BRIDGE = 3.0
# A prize needs a guard once the enemy is this near, and a brigade is sent no further to one.
_ALARM = 10
_ERRAND = 6
_WRONG_ARM = 8


class Ground(NamedTuple):
    """An area in which each of some units earns `points`."""

    units: frozenset[Piece]
    hexes: frozenset[Hex]
    points: float


def prizes(field: Field) -> dict[Hex, float]:
    """What each hex is worth to either side, whether by scoring for it or by denying the enemy."""
    victory = field.pack.scenario.victory
    worth = dict.fromkeys(sorted(field.pack.bridges), _BRIDGE)
    worth |= {hex_: float(prize.points) for hex_, prize in victory.hexes.items()}
    for unmanned in victory.unmanned:
        worth |= dict.fromkeys(spell_out(unmanned.hexes), float(unmanned.points))
    return worth


def held_back(field: Field, side: str) -> set[Piece]:
    """Units that would give the enemy points by moving, and have not yet done so."""
    still: set[Piece] = set()
    for prize in field.pack.scenario.victory.moved:
        if prize.side != side and prize.units not in field.position.stirred:
            still.update(field.pack.select(side, [prize.units]))
    return still


def scoring_ground(field: Field, side: str) -> list[Ground]:
    pack, victory = field.pack, field.pack.scenario.victory
    found = []
    for absent in victory.absent:
        if absent.side != side:
            short = present(field, absent) < absent.fewer_than
            units = frozenset(pack.select(side, [absent.units]))
            points = absent.points / (2 if short else 10)
            found.append(Ground(units, frozenset(pack.board.areas[absent.in_]), points))
    for near in victory.near:
        if near.side == side and field.position.turn == pack.scenario.last_turn:
            hexes = (h for each in spell_out(near.of) for h in pack.grid.within(each, near.within))
            units = frozenset(pack.select(side, near.units))
            found.append(Ground(units, frozenset(hexes), near.points))
    return found


def garrisons(field: Field, side: str, free: Sequence[Piece]) -> dict[Piece, Hex]:
    """The nearest brigade for each prize that is in danger or lies open, the richest first."""
    distance, worth = field.pack.grid.distance, prizes(field)
    manned = {h for each in field.pack.scenario.victory.unmanned for h in spell_out(each.hexes)}
    posted: dict[Piece, Hex] = {}
    for hex_ in sorted(worth, key=lambda each: (-worth[each], each not in field.stacks)):
        gap = field.gap(hex_, side)
        ours = field.position.held.get(hex_, AUSTRIA) == side
        if hex_ in manned and not ours:
            continue
        if hex_ not in manned and (
            gap == 0 or (ours and not _needs_guard(field, worth[hex_], gap))
        ):
            continue
        able = (
            each
            for each in field.on_map(free)
            if each not in posted
            and (each.kind == INFANTRY or (each.troops and hex_ not in manned))
            and (field.steady(each) or field.hex_of(each) == hex_)
        )
        away = {each: distance(field.hex_of(each), hex_) for each in able}
        if away:
            # A bridge needs only a picket, and the infantry is wanted in the line.
            arm = CAVALRY if hex_ in field.pack.bridges else INFANTRY
            piece = min(away, key=lambda each: away[each] + _WRONG_ARM * (each.kind != arm))
            vital = hex_ in field.pack.bridges and (side == AUSTRIA or away[piece] < gap)
            if vital or away[piece] <= min(_ERRAND, 2 * worth[hex_] + 1):
                posted[piece] = hex_
    return posted


def _needs_guard(field: Field, worth: float, gap: int) -> bool:
    """A hex worth less than the brigade that would die in it is left to look after itself."""
    cheap = worth < field.pack.scenario.victory.eliminated.get(INFANTRY, 0)
    return not cheap and gap <= _ALARM


def goals(field: Field, side: str, free: Sequence[Piece]) -> dict[Piece, Hex]:
    """A formation keeps together by marching on one hex: the nearest enemy, or a rich prize."""
    pack, position = field.pack, field.position
    lures = {hex_: 0.0 for hex_, stack in field.stacks.items() if stack[0].side != side}
    for hex_, prize in pack.scenario.victory.hexes.items():
        if prize.side == side and position.held[hex_] != side:
            lures[hex_] = min(prize.points, _ERRAND)
    for waiting in (position.waiting.get(each.id) for each in pack.forces[ENEMY[side]]):
        if waiting and not lures:
            lures = dict.fromkeys(pack.gate(waiting.gates[0]), 0.0)
    formations: dict[str, dict[Piece, Hex]] = {}
    for piece in free:
        hex_ = position.at.get(piece.id) or pack.gate(position.waiting[piece.id].gates[0])[0]
        name = piece.stacks_with if side == AUSTRIA else piece.division or piece.corps
        formations.setdefault(name, {})[piece] = hex_
    found: dict[Piece, Hex] = {}
    for members in formations.values():
        hexes = [hex_ for each, hex_ in members.items() if each.troops] or list(members.values())
        centre = min(hexes, key=lambda h: sum(pack.grid.distance(h, other) for other in hexes))
        goal = min(
            lures, key=lambda h: (pack.grid.distance(centre, h) - lures[h], h), default=centre
        )
        found |= dict.fromkeys(members, goal)
    return found
