"""What a form's template is given."""

from functools import partial

from pbm.board import Hex
from pbm.game.game import Game
from pbm.report.classic import examples, questions, reckoning, roster
from pbm.report.classic.situation import situation
from pbm.rules.classic import setup
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import replacements
from pbm.rules.classic.pieces import Piece


def view(game: Game, seat: str) -> dict[str, object]:
    field, decision = situation(game)
    common = {
        "pack": field.pack,
        "position": field.position,
        "weather": field.weather,
        "decision": decision,
    }
    if decision is None or decision.seat != seat:
        return common
    return common | {
        "answers": questions.answers(field, decision),
        "seals": questions.seals(field, decision),
        "threats": list(questions.threats(field, decision)),
        **examples.for_a_turn(field, decision),
        "zones": _zones(field, seat) if decision.kind == "set-up" else {},
        "roster": roster.roster(field, seat),
        "allowances": _allowances(March(field, seat)) if decision.kind == "turn" else {},
        "columns": roster.columns(field, seat),
        "contacts": examples.contacts(field, seat),
        "on_offer": replacements.on_offer(field, seat),
        "factors": partial(reckoning.factors, field.pack),
    }


def _allowances(march: March) -> dict[str, int]:
    """The movement points that each unit on the map has in this impulse."""
    return {
        piece.id: 0 if march.cannot_move(piece) else march.mover(piece).allowance // 2
        for piece in march.field.units(march.side)
    }


def _zones(field: Field, seat: str) -> dict[str, dict[Piece, Hex]]:
    """Each unit's default hex, under the limits of its set-up. Those with no choice have none."""
    found: dict[str, dict[Piece, Hex]] = {}
    for piece, post in setup.posts(field.pack, seat).items():
        found.setdefault(post.limits if post.zone[1:] else "", {})[piece] = post.default
    return found
