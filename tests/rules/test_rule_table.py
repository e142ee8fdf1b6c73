"""The docs' index of rules is complete and true, and every ruling has a case."""

import re
from operator import itemgetter
from pathlib import Path

import pytest

from pbm.game.cases.reading import read_cases

ROOT = Path(__file__).parents[2]
RULEBOOK = ROOT.parent / "shared" / "sources" / "blood-and-iron-rules.txt"
LAST_IN_CHAPTER = [3, 11, 2, 2, 2, 5, 10, 6, 11, 7, 6, 15, 12, 2, 3, 10, 6]
NUMBERS = [
    f"{chapter}.{rule}"
    for chapter, last in enumerate(LAST_IN_CHAPTER, 1)
    for rule in range(1, last + 1)
    if (chapter, rule) != (13, 11)
]
DESCRIPTIVE = {"1.1", "1.2", "1.3", "2.1", "2.3", "3.1", "6.1"}
TITLES = [
    case.title
    for file in sorted((ROOT / "tests" / "rules" / "cases").glob("*.yaml"))
    for case in read_cases(file.read_text("utf-8"), file.name)
]


def rows(page):
    """The cells of each table row that begins with a rule's number."""
    lines = (ROOT / "docs" / page).read_text("utf-8").splitlines()
    numbered = (line for line in lines if re.match(r"\| \d", line))
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in numbered]


def cited(text):
    return re.findall(r"\b\d{1,2}\.\d{1,2}\b", text)


INDEX = rows("rule-index.md")


def test_the_index_has_every_rule_once_and_in_order():
    assert [rule for rule, _, _ in INDEX] == NUMBERS


@pytest.mark.skipif(not RULEBOOK.exists(), reason="The rulebook is not beside this checkout.")
def test_those_are_the_rulebooks_numbers():
    headings = re.findall(r"^\**(\d+\.[1-9]\d?) ", RULEBOOK.read_text("utf-8"), re.MULTILINE)
    assert headings == NUMBERS


def test_only_descriptive_rules_go_unenforced():
    assert {rule for rule, where, _ in INDEX if "Nothing to enforce" in where} == DESCRIPTIVE


@pytest.mark.parametrize(
    "row", [row for row in INDEX if row[0] not in DESCRIPTIVE], ids=itemgetter(0)
)
def test_a_rules_file_and_its_case_exist_and_cite_it(row):
    rule, where, title = row
    source = ROOT / "pbm" / "rules" / "blood_and_iron" / where.strip("`")
    assert rule in cited(source.read_text("utf-8"))
    assert title in TITLES
    assert rule in cited(title)


def test_every_ruling_has_a_case():
    rulings = rows("blood-and-iron-rules.md")
    assert rulings
    assert [title for _, _, title in rulings if title not in TITLES] == []


def test_no_two_cases_share_a_title():
    assert len(set(TITLES)) == len(TITLES)
