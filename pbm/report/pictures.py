"""The map's scenes as layers of SVG, ready for paper or for a mail."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pbm.report.curves import Box
from pbm.report.environment import environment, page

KEY = "key"


@dataclass(frozen=True)
class Layer:
    box: Box
    svg: str


@dataclass(frozen=True)
class Picture:
    """`top` lies over the part of the `ground` that its box covers.

    The ground is the same in all pictures of a game, so a PDF holds it only once.
    """

    top: Layer
    ground: tuple[Layer, ...] = ()


class Album(dict[str, Picture]):
    """The pictures of one step, by name. Each is drawn when it is first asked for."""

    def __init__(self, rules: str, map_: Mapping[str, Any]) -> None:
        super().__init__()
        self._rules, self._map = rules, map_
        self._terrain = self._layer(map_["box"], drawn=map_["terrain"])

    def __missing__(self, name: str) -> Picture:
        self[name] = picture = self._key() if name == KEY else self._scene(name)
        return picture

    def _scene(self, name: str) -> Picture:
        map_ = self._map
        scenes = [map_["whole"], map_["front"], *map_["close_ups"].values()]
        scene = next((each for each in scenes if each and each.name == name), None)
        scene = scene or {each.name: each for each in map_["sheets"]()}[name]
        top = self._layer(scene.window.box, scene=scene)
        # A part writes its own numbers: those clipped away would still be text in a PDF.
        if scene is not map_["whole"]:
            return Picture(top, (self._terrain,))
        return Picture(top, (self._terrain, self._layer(map_["box"], drawn=map_["numbers"])))

    def _key(self) -> Picture:
        overlay: Any = environment("html").get_template(f"{self._rules}/map.svg.j2").module
        key = self._map["small_key"]
        height = int(overlay.key_height(key)) + key["legend_height"]
        return Picture(self._layer(key["box"]._replace(height=height), map=key))

    def _layer(self, box: Box, **content: object) -> Layer:
        return Layer(
            box, page("report/layer.svg.j2", "html", rules=self._rules, box=box, **content)
        )
