"""A rule case as it is written, and reading a file of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NoReturn

from pbm.board import Hex
from pbm.errors import Refusal
from pbm.text import yamlfile
from pbm.text.fitting import Trail, fit, refuse_faults
from pbm.text.shape import Shape

MAX_CASES = 2000
# Of phases, of units, and of each side's lines, in one case.
MAX_ITEMS = 300

Weather = Literal["clear", "light rain", "heavy rain"]
Side = Literal["prussia", "austria"]
# A list of one needs no brackets.
Several = list[str] | str


class Expected(Shape):
    """Whatever is left out is not checked."""

    units: dict[str, str] = {}
    odds: Several | None = None
    refused: Several = []
    replaced: Several | None = None
    reserves: Several | None = None
    score: dict[Side, int] = {}
    winner: Literal["prussia", "austria", "draw", "nobody yet"] | None = None
    weather: Weather | None = None
    next: str | None = None


class Written(Shape):
    """YAML takes an order that holds a colon for a key and its value."""

    phases: Several
    title: str = ""
    rules: Literal["blood-and-iron"] = "blood-and-iron"
    options: Several = []
    scenario: str = ""
    turn: int | None = None
    weather: Weather | None = None
    map: dict[str, list[Several] | str] = {}
    costs: dict[str, str] = {}
    units: dict[str, str] = {}
    result: str = ""
    hit: str = ""
    dice: Several = []
    orders: dict[Side, list[str | dict[str, str]] | str] = {}
    expect: Expected | None = None


@dataclass(frozen=True)
class Case:
    written: Written
    document: yamlfile.Document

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

    def dice(self) -> list[int]:
        faces = " ".join(items(self.written.dice)).split()
        for face in faces:
            if not re.fullmatch("[1-6]", face):
                self.refuse(("dice",), f"a die cannot show {face[:20]}. List each die, 1 to 6.")
        return list(map(int, faces))


def read_cases(text: str, place: str) -> Iterator[Case]:
    documents = yamlfile.load_all(text, place)
    if not documents:
        raise Refusal(f"{place} holds no case. Check that it is the right file, and was saved.")
    if len(documents) > MAX_CASES:
        raise Refusal(f"{place} holds more than {MAX_CASES:,} cases. Split it into several files.")
    return (Case(fit(document, Written), document) for document in documents)


def items(several: Several) -> list[str]:
    """The items of a list, in small letters and with single blanks."""
    parts = several.split(",") if isinstance(several, str) else several
    return [" ".join(part.lower().split()) for part in parts if part.strip()]


def padded(text: str) -> Hex:
    """A spreadsheet or a typist may drop a hex's leading zero."""
    return re.sub(r"\b[0-9]{3}\b", r"0\g<0>", text)
