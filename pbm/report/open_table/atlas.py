"""An open table's map, in each form that a report needs."""

from pbm.game.game import Game
from pbm.game.private import Private


def atlas_of(game: Game, seat: str | None, private: Private | None) -> None:
    return None
