"""The map, the units and the tools for one seat."""

from string import capwords

from pbm.board import Hex
from pbm.game.game import Game
from pbm.game.private import Private
from pbm.pad.blood_and_iron import battles, gunnery, marches, questions, standing
from pbm.pad.blood_and_iron.wording import say
from pbm.pad.shapes import Map, Spot, Stacking, Tool, Unit
from pbm.report.blood_and_iron import roster
from pbm.report.blood_and_iron.map import board_in_play
from pbm.report.blood_and_iron.situation import situation
from pbm.report.environment import environment
from pbm.report.terrain import SIDE, centre, terrain_svg, view_box
from pbm.rules.blood_and_iron import setup
from pbm.rules.blood_and_iron.bombardment import Cannonade, Fire
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.insubordination import Errant
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import LEADER, Piece
from pbm.rules.blood_and_iron.stacking import cannot_join
from pbm.rules.blood_and_iron.weather import weather
from pbm.rules.protocol import Decision

_LETTERS = {"disrupted": "D", "retreated": "R", "moved": "M"}


def view(game: Game, seat: str, _: Private | None) -> dict[str, object]:
    field, decision = situation(game)
    mine = decision if decision and decision.seat == seat else None
    setting_up = bool(mine and mine.kind == "set-up")
    posts = setup.posts(field.pack, seat) if setting_up else {}
    at = field.position.at | {piece.id: post.default for piece, post in posts.items()}
    pieces = [p for p in field.pack.pieces.values() if p.id in at or p.id in field.position.waiting]
    company, stacking = _stacking(field.pack, pieces)
    tools = _tools(field, mine) if mine else []
    return {
        "when": _when(field),
        "task": _task(game, field, decision, seat),
        "draft": ["accept default set-up"] * setting_up,
        "map": _map(field.pack),
        "units": [_unit(field, each, at.get(each.id, ""), company[each]) for each in pieces],
        "stacking": stacking,
        "tools": [*tools, standing.tool(field, seat, pieces)] if decision else [],
    }


def _tools(field: Field, decision: Decision) -> list[Tool]:
    seat = decision.seat
    if decision.kind == "turn":
        guns = gunnery.tools(Cannonade(field, seat, defensive=False))
        return [*guns, marches.tool(field, seat), battles.tool(field, seat)]
    if isinstance(decision, Fire):
        return [*gunnery.tools(decision.cannonade)]
    if isinstance(decision, Errant):
        return [marches.errant_tool(field, decision)]
    if decision.kind == "movement":
        return [marches.tool(field, seat)]
    if decision.kind == "attacks":
        return [battles.tool(field, seat)]
    replying = decision.kind == "reply"
    guns = gunnery.tools(Cannonade(field, seat, defensive=True)) if replying else []
    return [*guns, *questions.tools(field, decision)]


def _macro(file: str, name: str, *arguments: object) -> str:
    module = environment().get_template(f"blood-and-iron/{file}.j2").module
    return str(getattr(module, name)(*arguments))


def _when(field: Field) -> str:
    turn, scenario = field.position.turn, field.pack.scenario
    hour = _macro("words", "hour", turn)
    when = say("when", scenario=scenario.title, turn=turn, last=scenario.last_turn, hour=hour)
    return f"{when}, {weather(field)}" if "weather" in field.pack.options else when


def _task(game: Game, field: Field, decision: Decision | None, seat: str) -> str:
    if decision is None:
        winner = game.step.status.winner
        return say("won", side=winner.title()) if winner else say("drawn")
    task = _macro("question", "task", field.pack, decision)
    code = "your-task" if decision.seat == seat else "their-task"
    return say(code, task=task, side=decision.seat.title())


def _map(pack: Pack) -> Map:
    board, box = pack.board, view_box(pack.board)

    def spot(hex_: Hex) -> Spot:
        x, y = centre(board, hex_)
        ground = say("ground", terrain=board.terrain[hex_], level=board.level[hex_])
        about = ", ".join(filter(None, [board.places.get(hex_), ground]))
        return Spot(hex=hex_, x=x, y=y, around=board.grid.around[hex_], about=about)

    prizes = {
        hex_: say("prize", points=prize.points, side=prize.side.title())
        for hex_, prize in pack.scenario.victory.hexes.items()
    }
    frame = environment().get_template("pad/ground.svg.j2")
    return Map(
        picture=frame.render(box=box, terrain=terrain_svg(board_in_play(pack), pack.files.map)),
        box=tuple(box),
        side=SIDE,
        hexes=[spot(hex_) for hex_ in board.grid],
        prizes=dict.fromkeys(sorted(pack.bridges), say("bridge")) | prizes,
    )


def _unit(field: Field, piece: Piece, hex_: Hex, company: int) -> Unit:
    shown = roster.unit(field, piece)
    look = "leader" if piece.kind == LEADER else piece.side
    return Unit(
        id=piece.id,
        side=piece.side,
        hex=hex_,
        about=", ".join([piece.name, piece.kind, capwords(piece.corps), *shown.states]),
        values=shown.values,
        symbol=say(f"symbol-{'horse' if piece.horse else piece.kind}"),
        face=say(f"face-{look}"),
        ink=say(f"ink-{look}"),
        letters="".join(_LETTERS.get(state, "") for state in shown.states),
        size=int(piece.kind != LEADER),
        company=company,
        escorts=piece.troops,
    )


def _stacking(pack: Pack, pieces: list[Piece]) -> tuple[dict[Piece, int], Stacking]:
    """Units that the stacking rules cannot tell apart are one company."""
    alike = {p: (p.side, p.kind, p.stacks_with, p.army, p.role) for p in pieces}
    samples = {key: piece for piece, key in alike.items()}
    numbers = {key: number for number, key in enumerate(samples)}
    apart = [
        [n for n, other in enumerate(samples.values()) if cannot_join(pack, piece, [other], "")]
        for piece in samples.values()
    ]
    stacking = Stacking(capacity=pack.limits.units_in_a_hex, apart=apart)
    return {piece: numbers[key] for piece, key in alike.items()}, stacking
