"""A sheet for a player to fill in."""

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.report import editions
from pbm.report.environment import page, whole
from pbm.sheets.fair_copy import written
from pbm.sheets.sheet import read_sheet
from pbm.text import overrides


def form(game: Game, seat: str) -> str:
    """The header is done. The rest is notes, behind `##`, and orders to choose, behind `#`."""
    seat = game.seat(seat)
    if game.step.status.over:
        raise Refusal(f"The game {game.name} is over, so it takes no more sheets.")
    view = editions.view(game, "form", seat)

    def printed() -> str:
        return page(f"{game.start.rules}/form.j2", game=game, seat=seat, **view)

    if overrides.current() is None:
        return printed()
    with overrides.in_force(None):
        usual = printed()
    return whole(lambda: _like(usual, printed()))


def _like(usual: str, own: str) -> str:
    """A player signs the form, so a club may change its notes and nothing else."""
    try:
        same = written(read_sheet(own)) == written(read_sheet(usual))
    except Refusal:
        same = False
    if not same:
        raise Refusal("a form must keep its header and orders. Begin each line of notes with ##")
    return own
