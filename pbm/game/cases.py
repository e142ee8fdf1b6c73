"""Trying a rule case: playing it, and comparing what happened with what it expects."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pbm.game.case_file import Case, Expected, items
from pbm.game.case_play import PHASES, Playing
from pbm.game.case_position import named, read_state, state_of
from pbm.game.case_story import refusal_in_words, story
from pbm.rules.blood_and_iron import sequence, tables, victory
from pbm.rules.blood_and_iron.events import Fought
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.weather import weather
from pbm.text.yamlfile import loose


@dataclass(frozen=True)
class Verdict:
    """`story` is what happened, and `failures` each way in which that was not as expected."""

    case: Case
    story: list[str]
    failures: list[str]


def try_case(case: Case, pack: Mapping[str, Any]) -> Verdict:
    """Raises Refusal, with the file and line, if the case cannot be understood."""
    expected = case.written.expect or Expected()
    rules = _rule_numbers(case, expected)
    playing = Playing(case, pack, without_dice=bool(rules))
    playing.play()
    failures = [*_misfits(case, playing, rules)]
    differences = [
        f"{what} should be {wanted}, but is {found}."
        for what, wanted, found in _comparisons(case, expected, playing.table)
        if wanted != found
    ]
    told = story(playing.table)
    if playing.refusal:
        told += refusal_in_words(playing.refusal, case.written.rules)
    return Verdict(case, told, failures or differences)


def _rule_numbers(case: Case, expected: Expected) -> list[str]:
    numbers = " ".join(items(expected.refused)).split()
    for number in numbers:
        if not re.fullmatch(r"\d{1,2}\.\d{1,2}", number):
            case.refuse(("expect", "refused"), f"`{number[:20]}` is not a rule, such as 7.3.")
    return numbers


def _misfits(case: Case, playing: Playing, rules: list[str]) -> Iterator[str]:
    """Whether the right thing was refused, or else whether the dice and lines came out even."""
    refusal = playing.refusal
    cited = refusal.rule.split(", ") if refusal else []
    if set(cited) & set(rules):
        return
    if rules:
        found = f"the refusal was under {', '.join(cited)}" if refusal else "nothing was refused"
        yield f"An order should be refused under {' or '.join(rules)}, but {found}."
    elif playing.unfit:
        yield "A line is missing, out of order or left over."
    elif refusal and case.written.expect:
        yield "An order was refused, and the case does not expect that."
    if playing.lacks:
        purpose = playing.lacks.label.partition("/")[2].replace("/", " ").replace("-", " ")
        yield f"The dice ran out at the roll for {purpose}, which takes {playing.lacks.dice}."
    elif playing.dice and not (refusal or rules):
        yield f"Dice are left over: {' '.join(map(str, list(playing.dice)[:20]))}."


def _comparisons(case: Case, expected: Expected, field: Field) -> Iterator[tuple[str, str, str]]:
    """Each thing that the case checks, as it should be and as it is."""
    position = field.position
    for name, text in expected.units.items():
        trail = ("expect", "units", name)
        unit = named(case, trail, name, field.pack).id
        yield unit, str(read_state(case, trail, text, field.pack)), str(state_of(position, unit))
    if expected.odds is not None:
        rolled = [e.odds.column for e in field.events if isinstance(e, Fought) and e.dice]
        yield "The list of odds", _listed(_columns(case, items(expected.odds))), _listed(rolled)
    for what, wanted, found in (
        ("The list of replaced leaders", expected.replaced, position.replaced),
        ("The list of reserves", expected.reserves, position.reserves),
    ):
        if wanted is not None:
            yield what, _listed(sorted(items(wanted))), _listed(sorted(items(list(found))))
    for side, points in expected.score.items():
        yield f"{side.title()}'s score", str(points), str(victory.score(field)[side])
    if expected.winner:
        winner = (position.winner or "draw") if position.over else "nobody yet"
        yield "The winner", expected.winner, winner
    if expected.weather:
        yield "The weather", expected.weather, weather(field)
    if expected.next:
        yield "The next phase", loose(expected.next), _next_phase(field)


def _columns(case: Case, written: list[str]) -> list[str]:
    try:
        return ["{}:{}".format(*tables.odds(each.replace(" ", "")[:20])) for each in written]
    except ValueError as error:
        case.refuse(("expect", "odds"), f"{error}.")


def _listed(words: list[str]) -> str:
    return ", ".join(words) or "none"


def _next_phase(field: Field) -> str:
    ahead = field.copy()
    while loose(ahead.position.phase) not in PHASES:
        sequence.move_on(ahead)
    return loose(ahead.position.phase)
