"""A step's report, as one seat may see it. With no seat, the public view."""

from dataclasses import dataclass
from typing import Any

from pbm.errors import Refusal
from pbm.game.envelopes import closed_in
from pbm.game.game import Game
from pbm.game.private import Private
from pbm.game.signed import sheet_in
from pbm.report import editions, printing, rasters
from pbm.report.dice_proof import proof
from pbm.report.environment import Layout, page, whole
from pbm.report.pictures import Album
from pbm.report.printing import Paper
from pbm.sheets.attachments import all_attached

FORMATS = ("txt", "html", "svg")


@dataclass(frozen=True)
class Post:
    """What the club adds to a report: where sheets go, by when, and how its deadlines work.

    `pad` and `pdf` are whether the mail carries those, and `pad_site` is where the same pad is on
    the web. Without `answering`, the report does not say how to answer it.
    """

    address: str = ""
    deadline: str = ""
    timing: tuple[str, ...] = ()
    paper: Paper = "a4"
    pad: bool = True
    pad_site: str = ""
    answering: bool = True
    pdf: bool = True
    # The reader's own secrets, which the record lacks.
    private: Private | None = None


_UNPOSTED = Post()


def render(game: Game, seat: str | None, format_: str, post: Post = _UNPOSTED) -> str:
    """`svg` is the map alone."""
    if format_ not in FORMATS:
        raise Refusal(f"A report cannot be written as {format_!r}. Use {', '.join(FORMATS)}.")
    if format_ == "txt":
        return _report(game, seat, "txt", post, None)

    def make() -> str:
        map_ = editions.view(game, "map")
        if format_ == "svg":
            return page("report/map.svg.j2", "html", game=game, map=map_)
        return _report(game, seat, "html", post, map_)

    return whole(make)


def pdf(game: Game, seat: str | None, post: Post = _UNPOSTED) -> bytes:
    def make() -> bytes:
        map_ = editions.view(game, "map")
        laid_out = _report(game, seat, "pdf", post, map_)
        return printing.typeset(laid_out, Album(game.start.rules, map_), post.paper)

    return whole(make)


def png(game: Game) -> bytes:
    """The whole map, with its key."""

    def make() -> bytes:
        map_ = editions.view(game, "map")
        return rasters.poster(Album(game.start.rules, map_), map_)

    return whole(make)


def for_mail(game: Game, seat: str | None, post: Post = _UNPOSTED) -> tuple[str, dict[str, bytes]]:
    """HTML that mail programs show, and the PNG files that it calls `cid:NAME`, by name."""

    def make() -> tuple[str, dict[str, bytes]]:
        map_ = editions.view(game, "map")
        pngs = rasters.for_mail(Album(game.start.rules, map_), map_)
        html = _report(game, seat, "mail", post, map_ | {"mailed": list(pngs)})
        named = {f"{name}.png": content for name, content in pngs.items()}
        return html, {name: content for name, content in named.items() if f"cid:{name}" in html}

    return whole(make)


def _report(
    game: Game, seat: str | None, layout: Layout, post: Post, map_: dict[str, Any] | None
) -> str:
    return page(
        f"{game.start.rules}/report.j2",
        layout,
        game=game,
        seat=None if seat is None else game.seat(seat),
        post=post,
        proof=proof(game),
        closed=closed_in(game),
        attached=[
            (sheet.seat, each)
            for sheet in game.step.sheets
            for each in all_attached(sheet_in(sheet.message).orders)
        ],
        map=map_,
        **editions.view(game, "report"),
    )
