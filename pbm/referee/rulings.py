"""Making a report without playing a step: a draw, a forfeit, a rollback or a fresh start."""

from collections.abc import Sequence

from pbm.errors import Refusal
from pbm.game import rulings
from pbm.game.game import Game
from pbm.record.entries import Ruling, Step
from pbm.referee import records, safe, steps, tray
from pbm.referee.club import Club, stamp


def agreed(club: Club, game: Game, ruling: Ruling) -> None:
    if ruling.kind == "rollback":
        roll_back(club, game, ruling.to, agreed=True)
    else:
        _settle(club, game, ruling)


def result(club: Club, game: Game, winner: str, reason: str) -> None:
    """The referee's own. With no winner it is a draw."""
    _settle(club, game, Ruling("result", winner, reason=reason))


def forfeit(club: Club, game: Game, seat: str) -> None:
    _settle(club, game, Ruling("forfeit", seat))


def roll_back(club: Club, game: Game, to: int, reason: str = "", agreed: bool = False) -> Game:
    if not 0 <= to < game.step.step:
        raise Refusal(
            f"{game.name} is at step {game.step.step}, and can go back only to an earlier one."
        )
    target = records.load_game(club, game.name, to).step
    if target.status.over:
        raise Refusal(f"{game.name} was over at step {to}. Go back further.")
    step = _unplayed(club, game, Ruling("rollback", to=to, reason=reason, agreed=agreed))
    return steps.publish(club, game, rulings.rolled_back(step, target))


def start_afresh(club: Club, game: Game, lost: Sequence[int], reason: str = "") -> Game:
    """After a restore. `lost` are the reports whose standing orders the backup lacks."""
    step = _unplayed(club, game, Ruling("restore", reason=reason))
    return steps.publish(
        club, game, rulings.restored(step, step.chain and steps.new_chain(club), lost)
    )


def _settle(club: Club, game: Game, ruling: Ruling) -> None:
    step = _unplayed(club, game, ruling)
    opened = tray.secrets_ever_played(club, game.name)
    salt, held = safe.salt_of(club, game), safe.held(club, game.name)
    steps.publish(club, game, rulings.settled(game, step, opened, salt, held))


def _unplayed(club: Club, game: Game, ruling: Ruling) -> Step:
    tray.void(club, game)
    seed, chain = steps.next_seed(club, game), steps.new_chain(club)
    return rulings.next_without_play(game, ruling, stamp(club.now()), seed, chain)
