"""A club's own templates: which club's are in force, what they say, and which are broken."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pbm.errors import Refusal
from pbm.text.decoding import read_text

MOST_BYTES, MOST_FILES = 1 << 20, 500
# No file of a club's but a template has one of these endings.
_ENDINGS = (".j2", ".css", "/messages.toml")


class Breakage(NamedTuple):
    """`line` is 0 if no one line is to blame."""

    names: tuple[str, ...]
    line: int
    cause: str

    def __str__(self) -> str:
        files = " or ".join(f"templates/{name}" for name in self.names)
        place = f"{files}, line {self.line}" if self.line else files
        return f"{place}: {self.cause.rstrip('.')}."


class Broken(Exception):
    def __init__(self, breakage: Breakage) -> None:
        super().__init__(str(breakage))
        self.breakage = breakage


class Overrides:
    """The folder is listed once, and each file is read once, so that one run sees one wording."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.breakages: dict[tuple[str, ...], Breakage] = {}
        # Those that ran into a limit, and would hold up every later document as well.
        self.set_aside: set[str] = set()
        self.tried: set[str] = set()
        self._texts: dict[str, str] = {}

    @cached_property
    def files(self) -> list[str]:
        """Every file but the hidden ones, by the name that a template would have."""
        found: list[str] = []
        for parent, folders, files in os.walk(self.folder):
            folders[:] = sorted(each for each in folders if not each.startswith("."))
            # A link to a folder is not followed, so it is listed as a file of no known name.
            links = [each for each in folders if Path(parent, each).is_symlink()]
            paths = (Path(parent, each) for each in files + links if not each.startswith("."))
            found += sorted(path.relative_to(self.folder).as_posix() for path in paths)
            if len(found) >= MOST_FILES:
                break
        return found[:MOST_FILES]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for name in self.files if is_template(name))

    def has(self, name: str) -> bool:
        return name in self.names and name not in self.set_aside

    def text(self, name: str) -> str:
        """Raises Broken if the file is not plain text that lies in the folder."""
        if name not in self._texts:
            path = self.folder / name
            try:
                if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder)):
                    raise Refusal("it is a link to a file outside the folder. Use a copy instead")
                if not path.is_file():
                    raise Refusal("it is not an ordinary file")
                self._texts[name] = read_text(path, MOST_BYTES)
            except Refusal as refusal:
                raise Broken(Breakage((name,), 0, str(refusal).replace(str(path), "it"))) from None
        return self._texts[name]

    def version(self, names: tuple[str, ...]) -> str:
        """Changes when any of the files does."""
        states = []
        for name in names:
            try:
                states.append((name, self.text(name)))
            except Broken as broken:
                states.append((name, str(broken)))
        return hashlib.sha256(ascii(states).encode()).hexdigest()

    def complain(self, breakage: Breakage) -> None:
        self.breakages.setdefault(breakage.names, breakage)


_IN_FORCE: ContextVar[Overrides | None] = ContextVar("overrides", default=None)


def is_template(name: str) -> bool:
    return name.endswith(_ENDINGS)


@contextmanager
def in_force(overrides: Overrides | None) -> Iterator[None]:
    """With None, the built-in templates alone."""
    token = _IN_FORCE.set(overrides)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def current() -> Overrides | None:
    """None unless the club in force has templates of its own."""
    overrides = _IN_FORCE.get()
    return overrides if overrides and overrides.names else None
