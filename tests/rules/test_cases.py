"""Every rule case ends as it expects, and the classic rules all have cases."""

import re
from functools import cache
from pathlib import Path

import msgspec
import pytest

from pbm.game.cases.classic.trial import ClassicTrial
from pbm.game.cases.reading import read_cases
from pbm.game.cases.verdict import try_case
from pbm.packs.loader import load_pack
from pbm.rules.classic.mechanisms.settings import Mechanisms

FOLDER = Path(__file__).parent / "cases"
FILES = {
    file.relative_to(FOLDER).as_posix(): list(read_cases(file.read_text("utf-8"), file.name))
    for file in sorted(FOLDER.rglob("*.yaml"))
}
CASES = [case for cases in FILES.values() for case in cases]
CLASSIC_TITLES = [case.title for case in CASES if case.rules == "classic"]

pack = cache(load_pack)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_case(case):
    assert case.written.expect, "A case that expects nothing tests nothing."
    verdict = try_case(case, pack(case.pack))
    assert not verdict.failures, "\n".join([case.place, *verdict.story, *verdict.failures])


def test_classic_cases_cite_every_rule_and_no_other():
    page = (Path(__file__).parents[2] / "docs" / "classic-rules.md").read_text("utf-8")
    cited = {rule for title in CLASSIC_TITLES for rule in re.findall(r"C\d+\.\d+", title)}
    assert cited == set(re.findall(r"^\| (C\d+\.\d+) ", page, re.MULTILINE))


def test_no_two_classic_cases_share_a_title():
    assert len(set(CLASSIC_TITLES)) == len(CLASSIC_TITLES)


@pytest.mark.parametrize("mechanism", [each.name for each in msgspec.structs.fields(Mechanisms)])
def test_each_mechanism_has_a_file_of_cases_that_switch_it_on(mechanism):
    first = FILES[f"classic/{mechanism.replace('_', '-')}.yaml"][0]
    assert getattr(ClassicTrial(first, pack(first.pack)).rules.pack.has, mechanism)
