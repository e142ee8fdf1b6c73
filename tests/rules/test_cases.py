"""Every rule case ends as it expects."""

from pathlib import Path

import pytest

from pbm.game.cases.reading import read_cases
from pbm.game.cases.verdict import try_case
from pbm.packs.loader import load_pack

FILES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))
CASES = [case for file in FILES for case in read_cases(file.read_text("utf-8"), file.name)]


@pytest.fixture(scope="module")
def pack():
    return load_pack("blood-and-iron")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_case(case, pack):
    assert case.written.expect, "A case that expects nothing tests nothing."
    verdict = try_case(case, pack)
    assert not verdict.failures, "\n".join([case.place, *verdict.story, *verdict.failures])
