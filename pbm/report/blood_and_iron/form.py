"""What a form's template is given."""

from dataclasses import dataclass

from pbm.board import Hex
from pbm.game.game import Game
from pbm.report.blood_and_iron import questions, roster
from pbm.report.blood_and_iron.situation import situation
from pbm.rules.blood_and_iron import artillery, setup
from pbm.rules.blood_and_iron.artillery import Aim
from pbm.rules.blood_and_iron.bombardment import Cannonade, Fire
from pbm.rules.blood_and_iron.declaration import contacts, declare
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.insubordination import Errant, rehearse
from pbm.rules.blood_and_iron.march import March
from pbm.rules.blood_and_iron.pieces import AUSTRIA, ENEMY, Piece
from pbm.rules.blood_and_iron.shapes import Deployment
from pbm.rules.blood_and_iron.weather import weather
from pbm.rules.protocol import Decision


@dataclass(frozen=True)
class Group:
    """Units that set up within the same limits, each with its default hex."""

    deployment: Deployment
    limits: str
    zone: tuple[Hex, ...]
    defaults: dict[Piece, Hex]


@dataclass(frozen=True)
class Example:
    """Real names for the sample orders: a unit, the nearest enemy, and two steps toward him."""

    unit: Piece
    enemy: Piece
    goal: Hex
    path: tuple[Hex, Hex]


def view(game: Game, seat: str) -> dict[str, object]:
    field, decision = situation(game)
    common = {
        "pack": field.pack,
        "position": field.position,
        "weather": weather(field),
        "decision": decision,
        "example": _example(field, seat),
    }
    if decision is None or decision.seat != seat:
        return common
    # The Austrian's own orders begin from where the Prussian leaves his insubordinate corps.
    strayed = rehearse(field, field.position.errant) if field.position.errant else field.copy()
    return common | {
        "answers": questions.answers(field, decision),
        "threats": list(questions.threats(field, decision)),
        "groups": _groups(field, seat) if decision.kind == "set-up" else [],
        "roster": _forces(field, decision),
        "columns": roster.columns(field, seat),
        "to_cross": _to_cross(field, seat),
        "sights": _sights(field, decision),
        "strays": {u: h for u, h in strayed.position.at.items() if h != field.position.at[u]},
        "contacts": contacts(field, seat),
        "compulsory": [battle.as_order() for battle in declare(strayed, seat, [])],
    }


def _groups(field: Field, seat: str) -> list[Group]:
    groups: dict[int, Group] = {}
    for piece, post in setup.posts(field.pack, seat).items():
        fresh = Group(post.deployment, setup.limits(post.deployment), post.zone, {})
        groups.setdefault(id(post.deployment), fresh).defaults[piece] = post.default
    return list(groups.values())


def _forces(field: Field, decision: Decision) -> list[roster.Corps]:
    if isinstance(decision, Errant):
        return [each for each in roster.roster(field, AUSTRIA) if each.name in decision.corps]
    return roster.roster(field, decision.seat)


def _to_cross(field: Field, seat: str) -> Piece | None:
    """A unit that is waiting at the bridges, if any is (17.4). Troops make the best example."""
    waiting = field.position.waiting
    pieces = (p for p in field.pack.forces[seat] if p.id in waiting)
    at_bridges = (p for p in pieces if waiting[p.id].gates[0] in field.pack.grid)
    return max(at_bridges, key=lambda piece: piece.troops, default=None)


def _sights(field: Field, decision: Decision) -> list[tuple[Aim, int]]:
    """Each shot that the decision allows, with the faces of the die on which it does harm."""
    if isinstance(decision, Fire):
        guns = decision.cannonade
    elif decision.kind in ("turn", "reply"):
        guns = Cannonade(field, decision.seat, defensive=decision.kind == "reply")
    else:
        return []
    shots = [(aim, artillery.chances(field, aim)) for g in guns.ready() for aim in guns.shots(g)]
    return sorted(shots, key=lambda shot: (field.pack.rank[shot[0].gun.id], -shot[1]))


def _example(field: Field, seat: str) -> Example | None:
    grid, march = field.pack.grid, March(field, seat)
    free = [each for each in field.units(seat) if each.troops and not march.cannot_move(each)]
    enemies = field.units(ENEMY[seat])
    if not (free and enemies):
        return None

    def apart(piece: Piece, enemy: Piece) -> int:
        return grid.distance(field.hex_of(piece), field.hex_of(enemy))

    # Three hexes leave room for a path of two that ends next to the enemy.
    unit, enemy = min(((u, e) for u in free for e in enemies), key=lambda p: abs(apart(*p) - 3))
    goal = field.hex_of(enemy)
    first = min(grid.around[field.hex_of(unit)], key=lambda each: grid.distance(each, goal))
    second = min(grid.around[first], key=lambda each: grid.distance(each, goal))
    return Example(unit, enemy, goal, (first, second))
