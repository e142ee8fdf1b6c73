"""A rule case of any rule set, and the habits of writing that all share."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from pbm.board import Hex
from pbm.errors import Refusal, did_you_mean
from pbm.text import yamlfile
from pbm.text.fitting import Trail, refuse_faults

# Of phases, of units, and of each side's lines, in one case.
MAX_ITEMS = 300

# A list of one needs no brackets.
Several = list[str] | str
# YAML takes an order that holds a colon for a key and its value.
Lines = list[str | dict[str, str]] | str
MapParts = dict[str, list[Several] | str]


class Keys(Protocol):
    """Those that a case has under every rule set."""

    title: str
    phases: Several
    options: Several
    map: MapParts
    dice: Several

    @property
    def orders(self) -> Mapping[Any, Lines]: ...

    @property
    def expect(self) -> Any: ...


W = TypeVar("W", bound=Keys, covariant=True)
T = TypeVar("T")


@dataclass(frozen=True)
class Case(Generic[W]):
    """`rules` is its rule set's name. `pack` is empty if it leaves that to whoever tries it."""

    written: W
    document: yamlfile.Document
    rules: str
    pack: str

    @property
    def title(self) -> str:
        return self.written.title or "A case with no title"

    @property
    def place(self) -> str:
        return f"{self.document.place}, line {self.document.line()}"

    def refuse(self, trail: Trail, cause: str) -> NoReturn:
        self.refuse_line(self.document.line(*trail), cause)

    def refuse_line(self, number: int, cause: str) -> NoReturn:
        raise Refusal(f"{self.document.place}, line {number}: {cause}")

    def refuse_any(self, faults: Iterable[tuple[Trail, str]]) -> None:
        refuse_faults((self.document, trail, cause) for trail, cause in faults)

    def limit(self, trail: Trail, count: int) -> None:
        if count > MAX_ITEMS:
            self.refuse(trail, f"the limit here is {MAX_ITEMS}, not {count:,}. Split the case.")

    def cell(self, trail: Trail, text: str, reader: Callable[[str], T]) -> T:
        """`reader` raises ValueError, with the form to use."""
        try:
            return reader(text)
        except ValueError as error:
            self.refuse(trail, f"{error}.")

    def dice(self, faces: range) -> list[int]:
        shown = " ".join(items(self.written.dice)).split()
        for face in (each for each in shown if each not in map(str, faces)):
            span = f"{faces[0]} to {faces[-1]}"
            self.refuse(("dice",), f"a die cannot show {face[:20]}. List each die, {span}.")
        return list(map(int, shown))

    def phases(self, known: Collection[str], example: str) -> list[str]:
        """Spelt loosely, as the `known` ones are."""
        names = [yamlfile.loose(name) for name in items(self.written.phases)]
        self.limit(("phases",), len(names))
        if not names:
            self.refuse(("phases",), f"there is nothing to play. Name a phase, such as {example}.")
        for index, name in enumerate(names):
            if name not in known:
                hint = did_you_mean(name, known) or f" Name a side and a phase: {example}."
                self.refuse(("phases", index), f"`{name[:40]}` is not a phase.{hint}")
        return names

    def options(self, offered: Collection[str]) -> tuple[str, ...]:
        """In the order in which they are offered."""
        asked, known = items(self.written.options), ", ".join(offered) or "none"
        for option in (each for each in asked if each not in (*offered, "all", "none")):
            hint = did_you_mean(option, offered) or f" The options are {known}."
            self.refuse(("options",), f"`{option[:40]}` is not an option.{hint}")
        return tuple(each for each in offered if each in asked or "all" in asked)

    def unit(self, trail: Trail, name: str, pieces: Mapping[str, T]) -> T:
        if name.upper() not in pieces:
            hint = did_you_mean(name, pieces) or " Check `units` and `options`."
            self.refuse(trail, f"there is no unit {name[:20]} in this case.{hint}")
        return pieces[name.upper()]


def items(several: Several) -> list[str]:
    """The items of a list, in small letters and with single blanks."""
    parts = several.split(",") if isinstance(several, str) else several
    return [" ".join(part.lower().split()) for part in parts if part.strip()]


def padded(text: str) -> Hex:
    """A spreadsheet or a typist may drop a hex's leading zero."""
    return re.sub(r"\b[0-9]{3}\b", r"0\g<0>", text)


def unknown(key: str, whole: str, known: Collection[str]) -> str:
    hint = did_you_mean(key, known) or f" It can have {', '.join(known) or 'nothing'}."
    return f"`{key[:60]}` is not a part of {whole}.{hint}"


def listed(words: Iterable[str]) -> str:
    return ", ".join(words) or "none"
