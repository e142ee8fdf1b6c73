"""Victory points, and the end of the game (4, 17)."""

from collections.abc import Iterator
from typing import NamedTuple

from pbm.board.layout import spell_out
from pbm.rules.blood_and_iron.events import Ended, Scored
from pbm.rules.blood_and_iron.field import Field, listed
from pbm.rules.blood_and_iron.pieces import AUSTRIA, ENEMY, INFANTRY, PRUSSIA, SIDES
from pbm.rules.blood_and_iron.shapes import AbsentPrize
from pbm.rules.protocol import Phase


class Award(NamedTuple):
    """`prize` names the kind of award, and `what` the units, hexes or turns that earned it."""

    side: str
    points: int
    prize: str
    what: str


def awards(field: Field) -> list[Award]:
    """The points that each side would have if the game ended now (4.1, 17.1)."""
    found = (*_for_losses(field), *_for_ground(field), *_for_conduct(field))
    return [award for award in found if award.points]


def score(field: Field) -> dict[str, int]:
    earned = awards(field)
    return {side: sum(award.points for award in earned if award.side == side) for side in SIDES}


def _for_losses(field: Field) -> Iterator[Award]:
    worth = field.pack.scenario.victory.eliminated
    for side in SIDES:
        enemies = field.pack.forces[ENEMY[side]]
        fallen = [p for p in enemies if p.id in field.position.eliminated and p.kind in worth]
        yield Award(side, sum(worth[each.kind] for each in fallen), "eliminated", listed(fallen))


def _for_ground(field: Field) -> Iterator[Award]:
    pack, victory = field.pack, field.pack.scenario.victory
    for hex_, prize in sorted(victory.hexes.items()):
        if field.position.held[hex_] == prize.side:
            name = f"{pack.board.places[hex_]} ({hex_})" if hex_ in pack.board.places else hex_
            yield Award(prize.side, prize.points, "hex", name)
    for unmanned in victory.unmanned:
        enemies = {h: field.enemies_in(h, unmanned.side) for h in spell_out(unmanned.hexes)}
        empty = [h for h, stack in enemies.items() if all(each.kind != INFANTRY for each in stack)]
        # Nothing is unmanned while the enemy has yet to set up.
        if field.units(ENEMY[unmanned.side]) or field.position.eliminated:
            yield Award(unmanned.side, unmanned.points * len(empty), "unmanned", " ".join(empty))
    for near in victory.near:
        zone = {h for centre in spell_out(near.of) for h in pack.grid.within(centre, near.within)}
        units = [
            p for p in field.on_map(pack.select(near.side, near.units)) if field.hex_of(p) in zone
        ]
        yield Award(near.side, near.points * len(units), "near", listed(units))


def _for_conduct(field: Field) -> Iterator[Award]:
    position, victory = field.position, field.pack.scenario.victory
    for moved in victory.moved:
        if moved.units in position.stirred:
            yield Award(moved.side, moved.points, "moved", moved.units)
    for absent in victory.absent:
        turns = position.absences.get(_name(absent), ())
        yield Award(absent.side, absent.points * len(turns), "absent", " ".join(map(str, turns)))
    for corps, members in field.pack.corps.items():
        if members[0].role == "line" and all(each.id in position.waiting for each in members):
            yield Award(AUSTRIA, victory.corps_not_entered, "not entered", corps)


def _name(prize: AbsentPrize) -> str:
    return f"{prize.units} {prize.in_}"


def present(field: Field, prize: AbsentPrize) -> int:
    """How many of the units that the prize counts are in its area."""
    area = set(field.pack.board.areas[prize.in_])
    units = field.on_map(field.pack.select(ENEMY[prize.side], [prize.units]))
    return sum(field.hex_of(each) in area for each in units)


def end_of_turn(field: Field, side: str) -> Phase:
    position, scenario = field.position, field.pack.scenario
    for prize in scenario.victory.absent:
        if (count := present(field, prize)) < prize.fewer_than:
            position.absences[_name(prize)] = (
                *position.absences.get(_name(prize), ()),
                position.turn,
            )
            field.events.append(Scored(prize.side, prize.points, prize.units, prize.in_, count))
    if field.pack.bridges and all(position.held[each] == PRUSSIA for each in field.pack.bridges):
        end(field, Ended("17.2", PRUSSIA, "bridges"))
    elif position.turn >= scenario.last_turn:
        points = score(field)
        winner = None if len(set(points.values())) == 1 else max(SIDES, key=points.__getitem__)
        end(field, Ended(scenario.rule, winner, "points"))
    yield from ()


def end(field: Field, ending: Ended) -> None:
    field.position.over, field.position.winner = True, ending.winner
    field.events.append(ending)
