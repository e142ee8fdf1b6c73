"""A sheet for a player to fill in."""

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.report import editions
from pbm.report.environment import page


def form(game: Game, seat: str) -> str:
    """The header is done. The rest is notes, behind `##`, and orders to choose, behind `#`."""
    seat = game.seat(seat)
    if game.step.status.over:
        raise Refusal(f"The game {game.name} is over, so it takes no more sheets.")
    view = editions.view(game, "form", seat)
    return page(f"{game.start.rules}/form.j2", game=game, seat=seat, **view)
