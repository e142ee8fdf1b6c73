"""Where each rule set keeps the views and templates that are its own.

The rule set `some-name` has the package `pbm.report.some_name` and the folder
`templates/some-name`. For each page (`report`, `map`, `form` and `preview`) the package has a
module whose `view` gathers what the template of the same name is given. Each is imported only when
it is wanted, so that checking a sheet never loads the map.
"""

from importlib import import_module
from typing import Any, Literal

from pbm.game.game import Game
from pbm.rules.catalogue import rule_set

Page = Literal["report", "map", "form", "preview"]


def view(game: Game, page: Page, *arguments: object) -> dict[str, Any]:
    package = rule_set(game.start.rules).name.replace("-", "_")
    return dict(import_module(f"pbm.report.{package}.{page}").view(game, *arguments))
