"""Where the templates are, and the short messages that are kept among them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

from pbm.errors import did_you_mean
from pbm.text import overrides
from pbm.text.overrides import Breakage, Broken

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them beside it.
FOLDER = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)


@cache
def built_in() -> tuple[str, ...]:
    """The names of the templates that a club can override."""
    names = (path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*"))
    return tuple(sorted(filter(overrides.is_template, names)))


def phrases(book: str) -> Mapping[str, str]:
    """The sentences of `templates/BOOK/messages.toml`, by code, with `{name}` for each fact."""
    name = f"{book}/messages.toml"
    if (club := overrides.current()) and club.has(name):
        try:
            return reworded(name, club.text(name))
        except Broken as broken:
            club.complain(broken.breakage)
    return _phrases(name)


@cache
def _phrases(name: str) -> Mapping[str, str]:
    return tomllib.loads((FOLDER / name).read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def reworded(name: str, text: str) -> Mapping[str, str]:
    """The built-in sentences, with those that a club's file replaces. Raises Broken."""
    usual = _phrases(name)
    try:
        own = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as failure:
        at = re.search(r" \(at line (\d+).*", str(failure))
        cause = f'{str(failure).partition(" (at")[0]}. Write each message as code = "sentence"'
        line = int(at[1]) if at else text.rstrip().count("\n") + 1
        raise Broken(Breakage((name,), line, cause)) from None
    for code, sentence in own.items():
        if cause := _wrong_with(code, sentence, usual):
            at = re.search(rf"^[ \t\"'\[]*{re.escape(code)}(?![\w-])", text, re.MULTILINE)
            raise Broken(Breakage((name,), text.count("\n", 0, at.start()) + 1 if at else 0, cause))
    return {**usual, **own}


def _wrong_with(code: str, sentence: object, usual: Mapping[str, str]) -> str:
    if code not in usual:
        return f"there is no message {code[:40]}.{did_you_mean(code, usual)}"
    if not (isinstance(sentence, str) and (sentence.strip() or not usual[code])):
        return f"{code} must be a sentence in quotes"
    try:
        blanks = _blanks(sentence)
    except ValueError:
        return f"{code} has a brace without its partner"
    # Python's own formatting fills these in, and it has no sandbox.
    if unknown := blanks - (allowed := _blanks(usual[code])):
        return (
            f"{code} cannot use {min(unknown)}. It can use: {' '.join(sorted(allowed)) or 'none'}"
        )
    return ""


def _blanks(sentence: str) -> set[str]:
    return {
        f"{{{fact}{f'!{conversion}' if conversion else ''}{f':{style}' if style else ''}}}"
        for part in sentence.split("\n", 1)
        for _, fact, style, conversion in Formatter().parse(part)
        if fact is not None
    }
