"""Looking over a club's own templates, for `doctor`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pbm.errors import did_you_mean
from pbm.referee.club import Club
from pbm.referee.trial import trial
from pbm.report.environment import environment, whole
from pbm.text import overrides
from pbm.text.overrides import Broken, Overrides, in_force
from pbm.text.templates import built_in, phrases


def proofread(club: Club) -> Iterator[tuple[bool, str]]:
    """Whether it is good news, and what there is to say."""
    own = Overrides(club.templates)
    strays = _strays(own)
    for name in strays:
        yield False, f"templates/{name} is not used: no template has that name.{_guess(name)}"
    if not (names := [name for name in own.files if name not in strays]):
        return
    with in_force(own):
        for name in names:
            whole(partial(_read, name))
        own.tried = {name for name in names if name.endswith(".toml")}
        with trial(club) as game:
            game.open()
            game.correspond()
    for breakage in own.breakages.values():
        yield False, f"{breakage} Until it is mended, the built-in template is used."
    for name in names:
        if not any(name in blamed for blamed in own.breakages):
            fate = "works" if name in own.tried else "can be read, but is not used"
            yield True, f"templates/{name} {fate} in a trial game."


def _read(name: str) -> None:
    if name.endswith(".toml"):
        phrases(name.rpartition("/")[0])
    elif overrides.current():
        environment().get_template(name)


def _strays(own: Overrides) -> list[str]:
    """A file with a name of its own is in use if a template that is in use names it."""
    reached = [name for name in own.files if name in built_in()]
    for name in reached:
        with suppress(Broken):
            quoted = set(re.findall(r"""["']([^"'\n]+\.(?:j2|css))["']""", own.text(name)))
            reached += sorted((quoted & own.names) - set(reached))
    return [name for name in own.files if name not in reached]


def _guess(name: str) -> str:
    """The commonest slips are a wrong folder, and an ending that an editor has added."""
    bare = name.rpartition("/")[2].lower().removesuffix(".txt")
    namesakes = [each for each in built_in() if each.rpartition("/")[2] == bare]
    if len(namesakes) == 1:
        return f" Did you mean {namesakes[0]}?"
    return did_you_mean(name, built_in()) or " For their names, run: pbm templates list"
