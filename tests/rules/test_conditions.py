"""Conditions and second choices on a move."""

import pytest

from tests.game.skirmish import Skirmish, codes

FIELD = "JAN 3628 WIN 3627 2A1 3629 2A2 3629 BRA 3828"
FIRE = "bombard BRA with 2A1 2A2"


@pytest.mark.parametrize(
    ("condition", "after_hits", "after_misses"),
    [
        ("if BRA is disrupted", True, False),
        ("if BRA is eliminated", True, False),
        ("if BRA is steady", False, True),
        ("if BRA is not disrupted", False, True),
        ("unless BRA is disrupted", False, True),
        ("if 3828 is empty", True, False),
        ("if 3828 is not empty and BRA is steady", False, True),
    ],
)
def test_a_move_is_made_only_if_its_condition_holds(condition, after_hits, after_misses):
    for hits, moves in ((True, after_hits), (False, after_misses)):
        game = Skirmish(FIELD, hits=hits).send(FIRE, f"move JAN 3528 {condition}")
        assert game.at["JAN"] == ("3528" if moves else "3628")
        assert game.mends == []


def test_one_hit_disrupts_but_does_not_eliminate():
    game = Skirmish(FIELD, hits=True).send(
        "bombard BRA with 2A1",
        "move JAN 3528 if BRA is eliminated, else 3527 if BRA is disrupted, else 3627",
    )
    assert game.at["JAN"] == "3527"


@pytest.mark.parametrize(("hits", "battles"), [(True, 1), (False, 0)])
def test_an_attack_that_depends_on_a_move_is_a_warning_and_lapses_without_it(hits, battles):
    game = Skirmish(FIELD, hits=hits)
    sheet = ["bombard BRA with 2A1", "move JAN 3728 if BRA is disrupted", "attack BRA with JAN"]
    assert codes(game.check(*sheet).warnings) == [(3, "not-adjacent")]
    assert len(game.send(*sheet).told("fought")) == battles


def test_the_rehearsal_shows_each_branch():
    rehearsal = Skirmish(FIELD).check(FIRE, "move JAN 3528 if BRA is disrupted, else 3527")
    ends = {branch.table.snapshot().at["JAN"] for branch in rehearsal.branches}
    assert rehearsal.branches[0].table.snapshot().at["JAN"] == "3527"
    assert ends == {"3527", "3528"}


@pytest.mark.parametrize(("hits", "end"), [(True, "3828"), (False, "3528")])
def test_a_second_choice_is_taken_when_the_first_is_impossible(hits, end):
    assert Skirmish(FIELD, hits=hits).send(FIRE, "move JAN to 3828 or 3528").at["JAN"] == end


def test_a_branch_that_no_roll_permits_is_an_error():
    errors = Skirmish(FIELD).check(FIRE, "move JAN 3026 if BRA is disrupted").errors
    assert codes(errors) == [(2, "not-next")]


def test_a_condition_that_nothing_can_meet_is_a_warning():
    rehearsal = Skirmish(FIELD).check("move JAN 3528 if BRA is disrupted")
    assert (rehearsal.errors, codes(rehearsal.warnings)) == ([], [(1, "never-tried")])


def test_two_targets_are_supposed_hit_one_at_a_time():
    rehearsal = Skirmish(f"{FIELD} FLE 3829").check(
        "bombard BRA with 2A1",
        "bombard FLE with 2A2",
        "move JAN 3528 if BRA is disrupted and FLE is steady",
    )
    assert rehearsal.errors == rehearsal.warnings == []


def test_two_lines_for_one_unit_may_have_opposite_conditions():
    sheet = [FIRE, "move JAN 3528 if BRA is disrupted", "move JAN 3527 if BRA is steady"]
    for hits, end in ((True, "3528"), (False, "3527")):
        game = Skirmish(FIELD, hits=hits)
        assert game.check(*sheet).warnings == []
        assert (game.send(*sheet).at["JAN"], game.mends) == (end, [])


def test_a_condition_covers_a_whole_formation_however_its_units_move():
    game = Skirmish(FIELD, hits=True)
    game.send(FIRE, "move 3rd division toward 3426 if BRA is disrupted")
    assert len(game.told("moved")) == 2
