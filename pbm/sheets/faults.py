"""What is wrong with a line of a sheet, kept as data until it is shown."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from pbm.errors import Refusal
from pbm.text.templates import phrases

# An `error` refuses a sheet. A `doubt` is an order that only some rolls permit, and `advice` is
# about one that is legal but costly.
Weight = Literal["error", "doubt", "advice"]


class Line(msgspec.Struct, frozen=True, array_like=True):
    """One order as its player wrote it. A line that the referee wrote has the number 0."""

    number: int
    text: str


class Fault(msgspec.Struct, frozen=True, omit_defaults=True):
    """`code` picks a sentence from the templates, and `facts` fill it in.

    Records hold faults in this form, so that wording can improve without changing any game.
    """

    code: str
    rule: str = ""
    facts: dict[str, str | int] = {}
    seat: str = ""
    line: Line | None = None
    # Which of a line's alternatives is meant.
    branch: int = 0
    fix: str = ""
    weight: Weight = "error"
    # Whether an earlier, refused line about the same unit would be enough to cause it.
    knock_on: bool = False


class Unreadable(Exception):
    """A line that cannot be understood, whatever the position."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults


class BadSheet(Refusal):
    """A sheet that is refused whole, with all its errors."""

    def __init__(self, faults: Iterable[Fault], book: str = "sheets") -> None:
        self.faults = sorted(faults, key=by_line)
        super().__init__("\n".join(explain(each, book) for each in self.faults))


def fault(code: str, rule: str = "", /, **facts: str | int) -> Fault:
    return Fault(code, rule, facts)


def amended(original: Fault, **changes: object) -> Fault:
    return msgspec.structs.replace(original, **changes)


def by_line(each: Fault) -> float:
    return each.line.number if each.line else float("inf")


def reason(each: Fault, book: str) -> str:
    """The fault as a sentence, in the words of a rule set's `book`, and any advice after it."""
    wording = phrases(book).get(each.code) or phrases("sheets")[each.code]
    cause, _, way_out = wording.partition("\n")
    cited = f" (rule{'s' if ',' in each.rule else ''} {each.rule})" if each.rule else ""
    return (
        f"{cause.format_map(each.facts)}{cited}. {way_out.format_map(each.facts).strip()}".strip()
    )


def explain(each: Fault, book: str) -> str:
    """The place, the rule, the reason and the way out."""
    place = f"line {each.line.number}: {each.line.text[:200]}" if each.line else "the sheet:"
    fix = f"\n  Try: {each.fix}" if each.fix else ""
    why = reason(each, book).replace("\n", "\n  ")
    return f"{place}\n  {why}{fix}"
