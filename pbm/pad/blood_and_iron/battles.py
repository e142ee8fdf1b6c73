"""Combat, as strengths, duties and tables.

The tests here restate `rules/blood_and_iron/odds.py` as data. `tests/pad/test_evaluator.py` holds
the two together.
"""

from itertools import product

from pbm.board import Hex
from pbm.pad import shapes
from pbm.pad.blood_and_iron.wording import option, say, why
from pbm.pad.shapes import Test
from pbm.rules.blood_and_iron import odds
from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.declaration import cannot_attack, duty
from pbm.rules.blood_and_iron.events import Effect, Odds
from pbm.rules.blood_and_iron.field import Field, ids
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import CAVALRY, ENEMY, INFANTRY, PRUSSIA, Piece
from pbm.rules.blood_and_iron.terrain import COVER

_Effects = list[tuple[Effect, Test]]


def tool(field: Field, seat: str) -> shapes.Attack:
    pack = field.pack
    held = sorted(hex_ for hex_ in field.stacks if field.enemies_in(hex_, seat))
    fronts: dict[Hex, dict[Hex, list[str]]] = {}
    for hex_ in held:
        for near in pack.going.touching(hex_):
            fronts.setdefault(near, {})[hex_] = _pair(pack, seat, near, hex_)
    # A reinforcement may attack once it has entered, so each is judged as if it had.
    entered = field.copy()
    entered.position.at.update(dict.fromkeys(field.position.waiting, ""))
    causes = {piece: cannot_attack(entered, seat, piece) for piece in pack.forces[seat]}
    able = {piece: (piece.kind, field.steady(piece)) for piece in causes if not causes[piece]}
    samples = {alike: piece for piece, alike in able.items()}
    effects = _on_attacker(pack), _on_defender(pack)
    return shapes.Attack(
        title=say("attack"),
        hint=say("attack-hint"),
        phrase="attack {targets} with {units}",
        fighters={each.id: _fighter(field, each) for each in (*able, *field.units(ENEMY[seat]))},
        attackers={piece.id: list(samples).index(alike) for piece, alike in able.items()},
        idle={piece.id: why(cause) for piece, cause in causes.items() if cause},
        defenders={h: list(ids(Battle(seat, [h], []).man(field).defenders)) for h in held},
        fronts=fronts,
        duties=[{h: _duty(field, piece, h) for h in fronts} for piece in samples.values()],
        factors=_cavalry_in_the_open() if "cavalry" in pack.options else [],
        effects=[_noted(effects[0], "on-you"), _noted(effects[1], "on-the-enemy")],
        columns=pack.columns,
        heads=[say("your-loss"), say("their-loss"), say("chance")],
        outcomes=_outcomes(pack, *effects),
        variants=_variants(pack),
        plans=[
            option("plan-hold", "losses at {hex}: hold"),
            option("plan-retreat", "losses at {hex}: retreat"),
        ],
    )


def _fighter(field: Field, piece: Piece) -> shapes.Fighter:
    """Only a defender's ground counts, and defenders do not move."""
    steady, hex_ = field.steady(piece), field.position.at.get(piece.id, "")
    tags = {
        piece.kind: True,
        "steady": steady,
        "square": steady and piece.kind == INFANTRY,
        "shaken horse": not steady and piece.kind == CAVALRY,
        "cover": field.pack.board.terrain.get(hex_) in COVER,
    }
    return shapes.Fighter(strength=field.strength(piece), tags=[t for t in tags if tags[t]])


def _pair(pack: Pack, seat: str, origin: Hex, target: Hex) -> list[str]:
    between = pack.board.between(origin, target)
    tags = {
        "uphill": pack.board.level[origin] < pack.board.level[target],
        "steep": "steep" in between,
        "river": "river" in between,
        "fieldwork": seat == PRUSSIA and pack.fieldwork(target, origin),
    }
    return [tag for tag in tags if tags[tag]]


def _duty(field: Field, piece: Piece, origin: Hex) -> shapes.Duty:
    must, hexes = duty(field, piece, origin)
    return shapes.Duty(must=must, hexes=hexes)


def _cavalry_in_the_open() -> list[shapes.Factor]:
    """Rule 15.1, from which the attackers in a death ride are free (15.3)."""
    riding = "and", ("variant", "ride"), ("is", "attacking")
    counts = "and", ("is", CAVALRY), ("not", riding), ("not", ("any", "defenders", "cover"))
    squares = (
        "or",
        ("and", ("any", "attackers", CAVALRY), ("any", "defenders", "square")),
        ("and", ("any", "defenders", CAVALRY), ("any", "attackers", "square")),
    )
    rout = "and", ("is", "steady"), ("not", ("any", "enemies", "steady"))
    return [
        shapes.Factor(when=("and", counts, squares), times=1, over=2, note=say("halved")),
        shapes.Factor(when=("and", counts, rout), times=2, over=1, note=say("doubled")),
    ]


def _on_attacker(pack: Pack) -> _Effects:
    """The worst for him comes first (12.9)."""
    losses, uphill = pack.files.tables.terrain.losses, ("all", "pairs", "uphill")
    effects: _Effects = [
        (Effect("uphill", losses.uphill, "12.12"), uphill),
        (Effect("steep slope", losses.steep, "12.13"), ("and", uphill, ("all", "pairs", "steep"))),
        (Effect("river", losses.river, "12.14"), ("all", "pairs", "river")),
    ]
    return sorted(effects, key=lambda each: -each[0].points)


def _on_defender(pack: Pack) -> _Effects:
    losses = pack.files.tables.terrain.losses
    effects: _Effects = [
        (Effect("woods or town", losses.cover, "12.10"), ("all", "defenders", "cover")),
        (Effect("fieldwork", losses.fieldwork, "12.11"), ("all", "pairs", "fieldwork")),
    ]
    return sorted(effects, key=lambda each: each[0].points)


def _noted(effects: _Effects, code: str) -> list[shapes.Effect]:
    return [
        shapes.Effect(when=when, note=say(code, terrain=e.terrain, points=e.points, rule=e.rule))
        for e, when in effects
    ]


def _outcomes(pack: Pack, yours: _Effects, theirs: _Effects) -> dict[str, list[list[str]]]:
    """Best for the attacker first."""
    found = {}
    on_you, on_them = (dict(enumerate([None, *dict(each)], -1)) for each in (yours, theirs))
    for (n, (a, d)), i, j in product(enumerate(pack.columns), on_you, on_them):
        throws = odds.chances(pack, Odds((), (), (), a, d, f"{a}:{d}", on_you[i], on_them[j]))
        found[f"{n} {i} {j}"] = [
            [*map(str, losses), f"{throws[losses] / 36:.0%}"]
            for losses in sorted(throws, key=lambda each: (each[0] - each[1], each))
        ]
    return found


def _variants(pack: Pack) -> list[shapes.Variant]:
    riders = ("any", "attackers", CAVALRY), ("not", ("any", "attackers", "shaken horse"))
    ride = shapes.Variant(
        name="ride",
        words="as death ride",
        label=say("ride"),
        when=("and", *riders, ("any", "defenders", INFANTRY)),
    )
    follow = shapes.Variant(name="follow", words="then advance", label=say("follow"), when=("and",))
    return [ride, follow] if "cavalry" in pack.options else [follow]
