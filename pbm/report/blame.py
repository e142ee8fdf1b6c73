"""Which of a club's templates a failure comes from, and what to tell the referee about it."""

import re
import traceback
from collections.abc import Collection

from jinja2 import TemplateError, TemplateNotFound, TemplateSyntaxError, UndefinedError

from pbm.errors import Refusal, did_you_mean
from pbm.report.limits import OverLimit
from pbm.report.sandbox import OWN
from pbm.text.overrides import Breakage, Broken
from pbm.text.templates import built_in

_LONGEST_CAUSE = 300


def blame(failure: Exception, used: Collection[str]) -> Breakage:
    """The innermost line of the club's that was running, or else all its files that were `used`."""
    if isinstance(failure, Broken):
        return failure.breakage
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(failure.__traceback__)
    ]
    if isinstance(failure, TemplateSyntaxError):
        places.append((failure.filename or "", failure.lineno))
    own = [(file.removeprefix(OWN), line) for file, line in places if file.startswith(OWN)]
    names, line = ((own[-1][0],), own[-1][1]) if own else (tuple(sorted(used)), 0)
    return Breakage(names, line, _cause(failure)[:_LONGEST_CAUSE])


def _cause(failure: Exception) -> str:
    if isinstance(failure, TemplateNotFound):
        name = str(failure.name)
        return f"there is no template {name}.{did_you_mean(name, built_in())}"
    if isinstance(failure, UndefinedError):
        return _in_plain_words(str(failure))
    if isinstance(failure, TemplateError):
        return str(failure.message)
    if isinstance(failure, RecursionError):
        return "it calls or includes itself without end"
    if isinstance(failure, MemoryError):
        return "it needs more memory than there is"
    if isinstance(failure, Refusal | OverLimit):
        return str(failure)
    return f"{failure} ({type(failure).__name__})"


def _in_plain_words(message: str) -> str:
    if found := re.fullmatch(r"'(\w+)' is undefined", message):
        return f"this template is given nothing called {found[1]}"
    if found := re.fullmatch(r"'[\w.]*?(\w+) object' has no attribute '(.*)'", message):
        return f"a {found[1].lower()} has nothing called {found[2]}"
    return message
