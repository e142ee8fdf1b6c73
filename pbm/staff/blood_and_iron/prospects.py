"""What a battle is likely to be worth, in victory points or their equal."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pbm.board import Hex
from pbm.rules.blood_and_iron import odds
from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.events import Odds
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import CAVALRY, INFANTRY, Piece
from pbm.rules.blood_and_iron.stacking import cannot_join
from pbm.rules.blood_and_iron.zones import controls

DISRUPTION = 1.2
_RETREAT = 0.7
# A unit's victory points, and about as much again for its absence from the rest of the battle.
_ELIMINATION = {INFANTRY: 5.0, CAVALRY: 3.5}
_GUN = 2.5


class Party(NamedTuple):
    """One side of a battle, reduced to what decides how it takes its loss points."""

    steady: int
    fighters: int
    # What the side loses if it is wiped out, escorted guns included.
    worth: float
    # What it loses by retreating, or None if it cannot.
    retreat: float | None


def elimination(piece: Piece) -> float:
    return _ELIMINATION.get(piece.kind, _GUN)


def prospect(field: Field, hex_: Hex, attackers: Sequence[Piece], prize: float = 0) -> float:
    """The attacker's expected gain, if both sides stand as long as it costs them no unit."""
    battle = Battle(attackers[0].side, [hex_], list(attackers)).man(field)
    attacking = _party(field, battle.attackers, [], _RETREAT)
    defending = _party(field, battle.defenders, battle.escorted, _RETREAT + prize)
    reckoned = odds.reckon(field, battle)
    # Only the column and the terrain bear on the dice, so most battles share their table.
    bare = Odds(
        (), (), (), 0, 0, reckoned.column, reckoned.on_attacker, reckoned.on_defender, False
    )
    return _expected(field.pack, bare, attacking, defending)


def _party(field: Field, fighters: list[Piece], guns: list[Piece], retreat: float) -> Party:
    steady = sum(each.troops and field.steady(each) for each in fighters)
    free = any(way_out(field, each, field.hex_of(each)) for each in fighters)
    worth = sum(map(elimination, fighters + guns))
    return Party(steady, len(fighters), worth, retreat if free else None)


def way_out(field: Field, piece: Piece, hex_: Hex) -> bool:
    """Whether a unit could retreat from a hex (12.5).

    This looks only at the hexes round about, as the staff tries too many positions to have the
    rules work out both armies' zones of control for each.
    """
    pack = field.pack
    for back, step in pack.going.steps(piece.kind, hex_).items():
        stack = field.stacks.get(back, ())
        if not step.country or (
            stack and (stack[0].side != piece.side or cannot_join(pack, piece, stack, back))
        ):
            continue
        if not any(
            controls(field, enemy, piece, back)
            for near in pack.going.touching(back)
            for enemy in field.enemies_in(near, piece.side)
        ):
            return True
    return False


@lru_cache(maxsize=20_000)
def _expected(pack: Pack, reckoned: Odds, attacking: Party, defending: Party) -> float:
    results = odds.chances(pack, reckoned)
    gains = (ways * _gain(points, (attacking, defending)) for points, ways in results.items())
    return sum(gains) / results.total()


def _gain(points: tuple[int, int], parties: tuple[Party, Party]) -> float:
    """Loss points are taken in turn, until a side retreats or is gone (12.3)."""
    taken, lost = [0, 0], [0.0, 0.0]
    side = int(points[1] > points[0])
    while tuple(taken) != points:
        party = parties[side]
        if taken[side] < points[side]:
            if points[side] > party.steady and party.retreat is not None:
                lost[side] += party.retreat
                break
            taken[side] += 1
            fallen = max(taken[side] - party.steady, 0)
            shaken = min(taken[side], party.steady, party.fighters - fallen)
            lost[side] = DISRUPTION * shaken + party.worth * fallen / party.fighters
            if fallen == party.fighters:
                break
        side = 1 - side
    return lost[1] - lost[0]
