"""The map, the units and the tools for one seat."""

from pbm.board import Hex
from pbm.game.game import Game
from pbm.game.private import Private
from pbm.pad import general
from pbm.pad.classic import battles, marches, marks, questions, standing
from pbm.pad.classic.wording import say
from pbm.pad.ground import hex_map
from pbm.pad.shapes import Map, Stacking, Tool, Unit, Zones
from pbm.report.classic import roster
from pbm.report.classic.situation import situation
from pbm.rules.classic import setup
from pbm.rules.classic.combat import ThirdStep
from pbm.rules.classic.declaration import Attacks
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import railways
from pbm.rules.classic.mechanisms.new_supply import Depots
from pbm.rules.classic.movement_phase import Moves
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import Decision
from pbm.text.templates import phrases

_LETTERS = {"disrupted": "D", "isolated": "I", "cannot attack": "X"}
_DRAFTS = {"ready": ["pass"], "objective": ["pass"], "set-up": ["accept default set-up"]}


def view(game: Game, seat: str, _: Private | None) -> dict[str, object]:
    field, decision = situation(game)
    pack, mine = field.pack, decision if decision and decision.seat == seat else None
    posts = setup.posts(pack, seat) if isinstance(mine, setup.SetUp) else {}
    at = field.position.at | {piece.id: post.default for piece, post in posts.items()}
    tools = _tools(field, mine) if mine else []
    return {
        "when": _when(field),
        "task": general.task(game, seat, pack, decision),
        "draft": _DRAFTS.get(mine.kind, []) if mine else [],
        "cautious": True,
        "sequels": ("lose", "retreat", "advance", "stand"),
        "map": _map(field),
        "units": [_unit(field, each, at.get(each.id, "")) for each in pack.pieces.values()],
        "stacking": Stacking(capacity=pack.rulebook.stacking, apart=[[]], passable=True),
        "zones": _zones(field, seat),
        "signs": dict.fromkeys(field.position.partisans, say("partisans")),
        "tools": [*tools, standing.tool(field, seat)] if decision else [],
    }


def _tools(field: Field, decision: Decision) -> list[Tool]:
    """New supply is offered on each sheet that may be the turn's last, unless it is asked for."""
    seat = decision.seat
    depots = marks.new_supply(field, seat)
    match decision:
        case Moves():
            return [
                *marks.partisans(field, seat),
                marches.tool(field, seat),
                battles.tool(field, seat, moving=True),
                *([] if field.pack.strict else depots),
            ]
        case Attacks():
            return [battles.tool(field, seat, moving=False)]
        case Depots():
            return [*depots]
        case ThirdStep():
            return [*questions.tools(field, decision), *depots]
    return questions.tools(field, decision)


def _when(field: Field) -> str:
    turn, scenario = field.position.turn, field.pack.scenario
    when = say("when", scenario=scenario.title, turn=turn, last=scenario.last_turn)
    date = scenario.dates[turn - scenario.first_turn :][:1]
    return ", ".join([when, *date, *[field.weather] * bool(field.position.weather)])


def _map(field: Field) -> Map:
    pack, held = field.pack, field.position.held
    owned = pack.going.railways if pack.has.railways else {}

    def ground(hex_: Hex) -> str:
        facts = [pack.board.terrain[hex_]]
        if hex_ in held:
            facts.append(say("held", side=held[hex_].title()))
        if hex_ in owned:
            facts.append(say("railway", side=railways.owner(field, hex_).title()))
        return ", ".join(facts)

    prizes: dict[Hex, list[str]] = {}
    for side, hexes in pack.scenario.victory.hexes.items():
        for hex_, points in hexes.items():
            prizes.setdefault(hex_, []).append(say("prize", side=side.title(), points=points))
    for each in pack.scenario.victory.outright:
        for hex_ in pack.hexes(each.holds):
            prizes.setdefault(hex_, []).append(say("outright", side=each.side.title()))
    return hex_map(pack.board, pack.files.map, ground, {h: "; ".join(p) for h, p in prizes.items()})


def _unit(field: Field, piece: Piece, hex_: Hex) -> Unit:
    states = roster.states(field, piece)
    look = "first" if piece.side == field.pack.sides[0] else "second"
    return Unit(
        id=piece.id,
        side=piece.side,
        hex=hex_,
        about=", ".join([piece.name, piece.kind, piece.formation, *states]),
        values=piece.values,
        symbol=say("symbol") + phrases("pad/classic").get(f"symbol-{piece.kind}", ""),
        face=say(f"face-{look}"),
        ink=say(f"ink-{look}"),
        letters="".join(_LETTERS.get(state, "") for state in states),
        size=int(piece.fights),
        company=0,
        escorts=piece.fights,
    )


def _zones(field: Field, seat: str) -> Zones:
    pack, going, partisans = field.pack, field.pack.going, field.pack.has.partisans
    enemies = (each for each in field.units(pack.enemy[seat]) if each.fights)
    apart = {h: [n for n in pack.grid.around[h] if n not in going.touching(h)] for h in pack.grid}
    return Zones(
        guards={each.id: going.zone(field.hex_of(each)) for each in enemies},
        fixed=field.position.partisans if partisans and partisans.side != seat else [],
        kind=pack.rulebook.zones.kind,
        barriers={h: hexes for h, hexes in apart.items() if hexes and pack.has.supply_units},
    )
