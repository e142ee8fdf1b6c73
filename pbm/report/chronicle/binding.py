"""Setting a chronicle as a booklet in PDF, or as one page of HTML."""

import hashlib
from base64 import b64encode
from pathlib import Path
from typing import Any

from markupsafe import Markup

from pbm.game.game import Game, game_of
from pbm.report import editions, printing
from pbm.report.chronicle import history
from pbm.report.chronicle.history import Links
from pbm.report.chronicle.repeats import shared_out
from pbm.report.curves import Box
from pbm.report.environment import Layout, page, whole
from pbm.report.pictures import KEY, Album, Layer, Picture
from pbm.report.printing import Paper
from pbm.rules.catalogue import rule_set


class _Plates(dict[str, Picture]):
    """The booklet's pictures. A template adds each as it lays out its page, and gets its name."""

    def __init__(self, game: Game, map_: dict[str, Any] | None) -> None:
        self._rules, self._map = game.start.rules, map_ or {}
        if map_:
            self._album = Album(self._rules, map_)
            self[KEY] = self._album[KEY]

    def scene(self, scene: Any) -> str:
        return self._added(Album(self._rules, self._map | {"whole": scene})[scene.name], scene)

    def drawing(self, box: Box, svg: Markup, on_the_map: bool = False) -> str:
        ground = self._album[self._map["whole"].name].ground[:1] if on_the_map else ()
        return self._added(Picture(Layer(box, svg.strip()), ground))

    def _added(self, picture: Picture, scene: Any = None) -> str:
        # A part of the map writes its own hex numbers.
        if scene and scene.window.outline:
            picture = Picture(picture.top, picture.ground[:1])
        self[name := f"plate-{len(self)}"] = picture
        return name


def booklet(links: Links, paper: Paper = "a4") -> bytes:
    def make() -> bytes:
        game = game_of(links)
        plates = _Plates(game, map_ := _common_map(game))
        laid_out = _laid_out(links, "pdf", map=map_, plates=plates)
        return printing.typeset(laid_out, plates, paper, "chronicle")

    return whole(make)


def web_page(links: Links) -> str:
    source = Path(__file__).with_name("stepper.js").read_text(encoding="utf-8")
    script = {
        "source": Markup(source),
        "hash": b64encode(hashlib.sha256(source.encode()).digest()).decode(),
    }
    return whole(lambda: _laid_out(links, "html", map=_common_map(game_of(links)), script=script))


def _common_map(game: Game) -> dict[str, Any] | None:
    """The ground that all the game's pictures lie on, if they have one."""
    common: dict[str, Any] | None = editions.module(game, "chronicle").common_map(game)
    return common


def _laid_out(links: Links, layout: Layout, **shared: object) -> str:
    """Each chapter is rendered alone, since the report's parts expect one step's facts."""
    game, rules = game_of(links), rule_set(game_of(links).start.rules).name
    view = editions.module(game, "chronicle").view(history.as_it_stands(links))
    leaves = [
        Markup(page(f"{rules}/chronicle-turn.j2", layout, chapter=each, **each.report | shared))
        for each in view["chapters"]
    ]
    if layout == "html":
        leaves, shared["repeats"] = shared_out(leaves)
    facts = editions.view(game, "report") | history.view(links) | view | shared
    return page(f"{rules}/chronicle.j2", layout, game=game, leaves=leaves, **facts)
