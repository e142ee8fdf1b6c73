"""The chances of storming a fortress, as the docs give them."""

from fractions import Fraction
from pathlib import Path

from benchmarks import fortress


def test_separate_attacks_must_all_succeed():
    assert fortress.chances((), fortress.TOGETHER) == (Fraction(1, 2), Fraction(1, 3))
    assert fortress.chances(("fortresses",), fortress.APART) == (Fraction(1, 8), Fraction(1, 27))


def test_the_docs_give_what_the_rules_compute():
    page = (Path(__file__).parents[2] / "docs" / "classic.md").read_text(encoding="utf-8")
    assert [row for row in fortress.table() if row not in page] == []
