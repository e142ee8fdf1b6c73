"""What the seats can settle among themselves: a draw, a winner, or a take-back."""

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.record.entries import Ruling

DRAW = Ruling("draw")


def proposal(game: Game, word: str, argument: str) -> Ruling:
    """What a command would bring about, if every seat gave it."""
    if word == "draw":
        return DRAW
    if word == "winner":
        return Ruling("result", game.seat(argument), agreed=True)
    if int(argument) >= game.step.step:
        raise Refusal(f"{game.name} is at report {game.step.step}. Name an earlier one.")
    return Ruling("rollback", to=int(argument), agreed=True)


def agreed_to(game: Game, ruling: Ruling) -> set[str]:
    """An offer stands for the report at which it was made and the next, while its maker stays."""
    seats: set[str] = set()
    for act in game.acts_since(game.step.step - (game.step.ruling is None)):
        if act.act in ("draw", "agree") and (act.proposal or DRAW) == ruling:
            seats.add(act.seat)
        elif act.act in ("replace", "leave"):
            seats.discard(act.seat)
    return seats


def unanimous(game: Game, ruling: Ruling) -> bool:
    return agreed_to(game, ruling) >= set(game.in_play)
