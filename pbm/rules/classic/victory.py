"""Winning (C1.5)."""

from typing import Literal, NamedTuple

from pbm.rules.classic.events import Ended
from pbm.rules.classic.field import Field
from pbm.rules.protocol import Phase


class Award(NamedTuple):
    """`what` is a hex, or the number of enemy units."""

    side: str
    points: int
    prize: Literal["hex", "eliminated", "handicap"]
    what: str = ""


def awards(field: Field) -> list[Award]:
    victory, found = field.pack.scenario.victory, []
    for side, enemy in field.pack.enemy.items():
        prizes, lost = victory.hexes.get(side, {}), field.position.losses.get(enemy, 0)
        found += [Award(side, prizes[hex_], "hex", hex_) for hex_ in field.holds(side, prizes)]
        found.append(Award(side, lost * victory.eliminated, "eliminated", str(lost)))
        found.append(Award(side, victory.handicap.get(side, 0), "handicap"))
    return [each for each in found if each.points]


def score(field: Field) -> dict[str, int]:
    earned = awards(field)
    return {side: sum(a.points for a in earned if a.side == side) for side in field.pack.sides}


def end(field: Field, ending: Ended) -> None:
    field.position.over, field.position.winner = True, ending.winner
    field.events.append(ending)


def end_of_turn(field: Field, _: str) -> Phase:
    pack = field.pack
    for each in pack.scenario.victory.outright:
        if len(field.holds(each.side, hexes := pack.hexes(each.holds))) == len(hexes):
            end(field, Ended("C1.5", each.side, "outright"))
            return
    if field.position.turn >= pack.scenario.last_turn:
        points = score(field)
        best = [side for side in points if points[side] == max(points.values())]
        end(field, Ended("C1.5", best[0] if len(best) == 1 else None, "points"))
    yield from ()
