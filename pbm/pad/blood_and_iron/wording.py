"""The pad's sentences for this game, from `templates/pad/blood-and-iron/messages.toml`."""

from pbm.pad.shapes import Option
from pbm.sheets.faults import Fault, reason
from pbm.text.templates import phrases


def say(code: str, **facts: object) -> str:
    return phrases("pad/blood-and-iron")[code].format_map(facts)


def why(cause: Fault) -> str:
    return reason(cause, "blood-and-iron")


def option(code: str, line: str, **facts: object) -> Option:
    return Option(label=say(code, **facts), line=line)
