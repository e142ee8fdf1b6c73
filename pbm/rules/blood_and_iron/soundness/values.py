"""Checks of a single value: a name, a number or a cell."""

from collections.abc import Callable, Collection

from pbm.board.soundness import Faults, Trail
from pbm.errors import nearest
from pbm.rules.blood_and_iron.tables import faces

MAX_TURN = 99
_MOST_LISTED = 12


def unknown(trail: Trail, name: str, known: Collection[str], what: str) -> Faults:
    """A fault if `name` is not one of the `known` names of its kind."""
    if name in known:
        return
    if guess := nearest(name, known):
        advice = f"Did you mean {guess}?"
    elif 0 < len(known) <= _MOST_LISTED:
        advice = f"Choose from: {', '.join(known)}."
    else:
        advice = "Check the name, or add it."
    yield trail, f"there is no {what} called {name or 'nothing'}. {advice}"


def out_of_range(trail: Trail, number: int, least: int, most: int) -> Faults:
    """A fault unless the number at the end of `trail` lies within its bounds."""
    if not least <= number <= most:
        yield trail, f"`{trail[-1]}` must be from {least} to {most}, but it is {number}."


def unreadable(trail: Trail, cell: str, reader: Callable[[str], object]) -> Faults:
    """A fault, in the reader's own words, if it cannot read the cell."""
    try:
        reader(cell)
    except ValueError as error:
        yield trail, f"{error}." if cell.strip() else f"a blank{error}."


def roll(span: str) -> range:
    """Like `faces`, but a span that is written backwards is an error rather than empty."""
    found = faces(span)
    if span.strip() and not found:
        raise ValueError(f"{span} runs backwards: put the lower number first")
    return found
