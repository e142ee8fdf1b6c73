"""A step's report, as one seat may see it."""

from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.report import editions
from pbm.report.dice_proof import proof
from pbm.report.environment import page

FORMATS = ("txt", "html", "svg")


@dataclass(frozen=True)
class Post:
    """What the club adds to a report: where sheets go, by when, and how its deadlines work."""

    address: str = ""
    deadline: str = ""
    timing: tuple[str, ...] = ()


_UNPOSTED = Post()


def render(game: Game, seat: str | None, format_: str, post: Post = _UNPOSTED) -> str:
    """With no seat, the public view. `svg` is the map alone."""
    if format_ not in FORMATS:
        raise Refusal(f"A report cannot be written as {format_!r}. Use {', '.join(FORMATS)}.")
    seat, folder = None if seat is None else game.seat(seat), game.start.rules
    if format_ == "svg":
        return page("report/map.svg.j2", "html", game=game, map=editions.view(game, "map"))
    return page(
        f"{folder}/report.j2",
        "html" if format_ == "html" else "txt",
        game=game,
        seat=seat,
        post=post,
        proof=proof(game.step),
        map=editions.view(game, "map") if format_ == "html" else None,
        **editions.view(game, "report"),
    )
