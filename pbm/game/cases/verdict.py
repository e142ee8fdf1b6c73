"""Trying a rule case: playing it, and comparing what happened with what it expects."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pbm.game.cases.blood_and_iron.trial import BloodAndIronTrial
from pbm.game.cases.case import Case, Keys, items
from pbm.game.cases.classic.trial import ClassicTrial
from pbm.game.cases.playing import Playing, Trial
from pbm.sheets.faults import Fault, reason

_TRIALS: dict[str, Callable[[Case[Any], Mapping[str, Any]], Trial]] = {
    "blood-and-iron": BloodAndIronTrial,
    "classic": ClassicTrial,
}


@dataclass(frozen=True)
class Verdict:
    """`story` is what happened, and `failures` each way in which that was not as expected."""

    case: Case[Keys]
    story: list[str]
    failures: list[str]


def try_case(case: Case[Keys], pack: Mapping[str, Any]) -> Verdict:
    """Raises Refusal, with the file and line, if the case cannot be understood."""
    if (about := pack["pack"])["rules"] != case.rules:
        cause = f"this case is for the {case.rules} rules, and the pack {about['name']} is not."
        case.refuse(("pack",), f"{cause} Check `rules`, `pack` and --pack.")
    trial = _TRIALS[case.rules](case, pack)
    rules = _rule_numbers(case, trial.rule_example)
    playing = Playing(trial, without_dice=bool(rules))
    playing.play()
    failures = [*_misfits(case, playing, rules)]
    differences = [
        f"{what} should be {wanted}, but is {found}."
        for what, wanted, found in trial.comparisons(playing.table)
        if wanted != found
    ]
    told = trial.story(playing.table)
    if playing.refusal:
        told += _in_words(playing.refusal, case.rules)
    return Verdict(case, told, failures or differences)


def _rule_numbers(case: Case[Keys], example: str) -> list[str]:
    """Each begins with the same letter as the example, if that has one."""
    expected, letter = case.written.expect, example.rstrip("0123456789.")
    numbers = " ".join(items(expected.refused if expected else [])).split()
    for number in numbers:
        if not re.fullmatch(rf"{letter}\d{{1,2}}\.\d{{1,2}}", number, re.IGNORECASE):
            case.refuse(("expect", "refused"), f"`{number[:20]}` is not a rule, such as {example}.")
    return [number.upper() for number in numbers]


def _misfits(case: Case[Keys], playing: Playing, rules: list[str]) -> Iterator[str]:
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
    elif (dice := list(playing.trial.dice)) and not (refusal or rules):
        yield f"Dice are left over: {' '.join(map(str, dice[:20]))}."


def _in_words(refusal: Fault, book: str) -> list[str]:
    line = refusal.line
    return [
        f"Refused, on line {line.number}: {line.text[:200]}" if line else "Refused:",
        f"  {reason(refusal, book)}",
        *[f"  Try: {refusal.fix}"] * bool(refusal.fix),
    ]
