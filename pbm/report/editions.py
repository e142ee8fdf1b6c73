"""Where each rule set keeps the views and templates that are its own.

The rule set `some-name` has the package `pbm.report.some_name` and the folder
`templates/some-name`. For each page (`report`, `form` and `preview`) the package has a module whose
`view` gathers what the template of the same name is given. Its `atlas` draws the map, and its
`chronicle` tells a whole game. Each is imported only when it is wanted, so that checking a sheet
never loads the map.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, Protocol

from pbm.game.game import Game
from pbm.game.private import Private
from pbm.rules.catalogue import rule_set

if TYPE_CHECKING:
    from pbm.report.pictures import Picture

Page = Literal["report", "map", "form", "preview"]


class Atlas(Protocol):
    """One step's map as one reader may see it. Templates are given its `view` as `map`."""

    view: dict[str, Any]

    @property
    def pictures(self) -> Mapping[str, "Picture"]:
        """By the names that the PDF calls them."""

    def svg(self) -> str: ...

    def poster(self) -> bytes:
        """The whole map and its key, as a PNG."""

    def for_mail(self) -> dict[str, bytes]: ...


def view(game: Game, page: Page, *arguments: object) -> dict[str, Any]:
    return dict(module(game, page).view(game, *arguments))


def atlas(game: Game, seat: str | None = None, private: Private | None = None) -> Atlas | None:
    """None if the game has no board."""
    made: Atlas | None = module(game, "atlas").atlas_of(game, seat, private)
    return made


def module(game: Game, name: str) -> ModuleType:
    package = rule_set(game.start.rules).name.replace("-", "_")
    return import_module(f"pbm.report.{package}.{name}")
