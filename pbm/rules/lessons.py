"""Programmed instruction: scenarios in an order, each adding rules to those of the last."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from pbm.board.soundness import Faults
from pbm.errors import Refusal, did_you_mean
from pbm.text.shape import Shape


class Lesson(Shape):
    """It `adds` options, and `explains` the rules that are new, each under a heading."""

    scenario: str
    explains: dict[str, str]
    adds: list[str] = []
    # The side that the pupil should take, and what he is to try.
    seat: str = ""
    task: str = ""


def course_in(pack: Mapping[str, Any]) -> list[Lesson]:
    """The lessons of a pack that has been loaded, whatever its rule set."""
    return msgspec.convert(pack["scenarios"].get("lessons", []), list[Lesson], strict=False)


def up_to(lessons: Sequence[Lesson], scenario: str) -> list[Lesson]:
    """The course as far as this scenario, or nothing if it is no lesson."""
    names = [each.scenario for each in lessons]
    return list(lessons[: names.index(scenario) + 1]) if scenario in names else []


def options_taught(lessons: Sequence[Lesson], scenario: str) -> list[str]:
    return [option for each in up_to(lessons, scenario) for option in each.adds]


def options_asked(
    lessons: Sequence[Lesson], scenario: str, asked: Sequence[str] | None
) -> Sequence[str] | None:
    """A lesson takes the options taught so far, and no others. Any other scenario is free."""
    if not up_to(lessons, scenario):
        return asked
    taught = options_taught(lessons, scenario)
    if asked is None or set(asked) - {"none"} in ({"all"}, set(taught)):
        return taught
    raise Refusal(
        f"The scenario {scenario} is a lesson, and is played with just the options taught so far: "
        f"{', '.join(taught) or 'none'}. Leave out the options, or choose another scenario."
    )


def lesson_faults(
    lessons: Sequence[Lesson],
    scenarios: Collection[str],
    options: Collection[str],
    seats: Collection[str],
) -> Faults:
    for index, lesson in enumerate(lessons):
        for key, cause in _faults(lesson, lessons[:index], scenarios, options, seats):
            yield ("lessons", index, key), cause


def _faults(
    lesson: Lesson,
    earlier: Sequence[Lesson],
    scenarios: Collection[str],
    options: Collection[str],
    seats: Collection[str],
) -> Iterator[tuple[str, str]]:
    name = lesson.scenario
    if name not in scenarios:
        yield "scenario", f"there is no scenario {name}.{did_you_mean(name, scenarios)}"
    elif any(each.scenario == name for each in earlier):
        yield "scenario", f"{name} is a lesson already. Give each lesson its own scenario."
    for option in lesson.adds:
        if option not in options:
            yield "adds", f"there is no option {option}.{did_you_mean(option, options)}"
        elif any(option in each.adds for each in earlier):
            yield "adds", f"an earlier lesson adds {option}, and it stays in force. Take it out."
    if lesson.seat and lesson.seat not in seats:
        yield "seat", f"there is no seat {lesson.seat}. Name {' or '.join(seats)}."
    if not lesson.explains:
        yield "explains", "the lesson explains nothing. Give each new rule a heading and a text."
