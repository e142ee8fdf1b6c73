"""Options, forms and their blanks, worded from a book of messages."""

from dataclasses import dataclass
from typing import Any

from pbm.pad.shapes import Blank, Form, Option
from pbm.text.templates import phrases

# What a browser asks of a blank. Dice are as `pbm.sheets.throws` reads them.
DICE = r"([0-9]*[dD][0-9]+|digit)( ?[+\-] ?[0-9]+)*"
NUMBER = "[0-9]{1,4}"


@dataclass(frozen=True)
class Book:
    """The message `CODE` is a title or label. `CODE-hint` and `CODE-example` go with it."""

    name: str

    def say(self, code: str, /, **facts: object) -> str:
        return phrases(self.name)[code].format_map(facts)

    def heading(self, code: str) -> tuple[str, str]:
        return self.say(code), phrases(self.name).get(f"{code}-hint", "")

    def option(self, code: str, line: str, **facts: object) -> Option:
        return Option(self.say(code, **facts), line)

    def form(self, code: str, phrase: str, *fields: Blank) -> Form:
        return Form(*self.heading(code), phrase, list(fields))

    def blank(self, code: str, **terms: Any) -> Blank:
        """It fills the slot that is named by the last word of its code."""
        example = phrases(self.name).get(f"{code}-example", "")
        return Blank(code.rpartition("-")[2], self.say(code), example, **terms)

    def optional(self, code: str, words: str, **terms: Any) -> Blank:
        return self.blank(code, words=words, required=False, **terms)
