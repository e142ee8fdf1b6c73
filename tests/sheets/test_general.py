"""Lines that mean the same in every game."""

import pytest

from pbm.game.table_top import numbered
from pbm.sheets import general
from tests.game.skirmish import codes


def test_the_rules_see_only_their_own_lines():
    lines = numbered(["Pass.", "GO!", "accept the default set-up", "wait 2 hours", "move JAN 2110"])
    assert general.for_the_rules(lines) == lines[-1:]


@pytest.mark.parametrize(
    ("text", "concedes"), [("I resign.", True), ("concede", True), ("concede 3014", False)]
)
def test_only_a_whole_line_concedes(text, concedes):
    assert general.concedes(numbered([text])) == concedes


def test_the_last_wait_counts():
    asked = ["wait 12 hours after each report", "Wait: 1 hour"]
    assert general.hours_to_revise(numbered(asked)) == 1
    assert general.hours_to_revise(numbered([*asked, "wait 0 hours"])) == 0


def test_a_wait_that_is_public_too_long_or_unreadable_is_refused():
    standing = numbered(["wait 72 hours", "wait 73 hours", "wait a while"])
    assert codes(general.bad_waits(standing[:1], standing)) == [
        (1, "wait-is-standing"),
        (2, "bad-wait"),
        (3, "bad-wait"),
    ]
