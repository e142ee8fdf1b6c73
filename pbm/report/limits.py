"""How much work a club's template may do, and how much it may write."""

import re
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

MOST_STEPS, MOST_SECONDS, MOST_CHARACTERS, WIDEST = 1_000_000, 10, 8_000_000, 2_000

_T = TypeVar("_T")
_MOST_BITS = 4096
# Filters and methods that pad, repeat or count to as much as a number tells them.
_WIDENING = frozenset(
    {"batch", "center", "columns", "expandtabs", "indent", "ljust", "rjust", "round", "slice"}
    | {"to_bytes", "tojson", "zfill"}
)
# Those that can repeat a text that they are given, for each part of another.
_WEAVING = frozenset({"commented", "indent", "join", "replace", "series", "wordwrap", "wrapped"})
_WIDE_FIELD = re.compile(
    r"%(?:\([^)]*\))?[-+ #0]*(?:\d*\.)?(?:\*|\d{4})|\{[^{}]*:[^{}]*(?:\{|\d{4})"
)


class OverLimit(Exception):
    pass


class Meter:
    """A step is one turn of a loop, or one call of a macro, method or filter."""

    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        self._steps, self._until = 0, time.monotonic() + MOST_SECONDS

    def step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise OverLimit(f"it does not end within {MOST_STEPS:,} turns of loops and calls")
        if time.monotonic() > self._until:
            raise OverLimit(f"it does not end within {MOST_SECONDS} seconds")

    def turns(self, items: Iterable[_T]) -> Iterator[_T]:
        for item in items:
            self.step()
            yield item


def check_length(length: int) -> None:
    if length > MOST_CHARACTERS:
        raise OverLimit(f"it writes more than {MOST_CHARACTERS:,} characters")


def bounded(value: _T) -> _T:
    if isinstance(value, str | bytes | list | tuple):
        check_length(len(value))
    elif isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise OverLimit("it makes too large a number")
    return value


def joined(pieces: Iterable[str]) -> str:
    kept, length = [], 0
    for piece in pieces:
        check_length(length := length + len(piece))
        kept.append(piece)
    return "".join(kept)


def check_call(name: str, subject: object, arguments: Iterable[object]) -> None:
    """One call can fill the memory, so these are judged before they run."""
    if name == "format":
        _check_format(subject)
    if name in _WIDENING and any(isinstance(n, int) and abs(n) > WIDEST for n in arguments):
        raise OverLimit(f"{name} is given a number over {WIDEST:,}")
    if name in _WEAVING and isinstance(subject, Sized):
        given = list(arguments)
        times = len(subject)
        if name == "replace" and isinstance(subject, str) and given and isinstance(given[0], str):
            times = subject.count(str(given.pop(0)))
        elif name != "join" and isinstance(subject, str):
            times = subject.count("\n") + subject.count(" ")
        check_length(
            times * max((len(each) for each in given if isinstance(each, Sized)), default=0)
        )


def check_operation(operator: str, left: object, right: object) -> None:
    if operator == "%":
        _check_format(left)
    elif operator == "**" and isinstance(left, int) and isinstance(right, int):
        if left.bit_length() * right > _MOST_BITS:
            raise OverLimit("it makes too large a number")
    elif operator == "*":
        for series, times in ((left, right), (right, left)):
            if isinstance(series, Sized) and isinstance(times, int):
                check_length(len(series) * times)


def _check_format(pattern: object) -> None:
    if isinstance(pattern, str) and _WIDE_FIELD.search(pattern):
        raise OverLimit("a format may pad to 999 characters at most, and must spell the width out")
