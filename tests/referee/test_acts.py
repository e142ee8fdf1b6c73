"""The referee's acts: each is in the record, is told to all, and leaves a record that verifies."""

import pytest

from pbm.errors import Refusal
from pbm.game.against import hold_against
from pbm.game.game import steps_of
from pbm.referee import acts, rulings
from pbm.timing.timing import timing_from
from tests.clubs import AUSTRIA, PRUSSIA, text_of


def told(hobby, words):
    hobby.tick()
    return {each["To"] for each in hobby.post() if words in text_of(each)} == {AUSTRIA, PRUSSIA}


def test_a_paused_game_takes_sheets_and_plays_them_when_it_is_resumed(hobby):
    acts.pause(hobby.club, hobby.game(), "Harvest")
    assert told(hobby, 'paused the game. The referee writes: "Harvest"')
    assert "The game is paused" in hobby.send("austria", "pass").text
    hobby.tick()
    assert hobby.game().step.step == 0
    acts.resume(hobby.club, hobby.game())
    assert told(hobby, "resumed the game")
    game = hobby.proof().game
    assert (game.step.step, [each.act for each in game.acts]) == (1, ["pause", "resume"])


def test_an_extension_is_recorded_and_told(hobby):
    hobby.start("lipa", timing=timing_from({"deadline": "3 days"}, "UTC"))
    hobby.tick()
    acts.extend(hobby.club, hobby.game("lipa"), "2 days")
    assert told(hobby, "extended the deadline: 2 days")
    assert hobby.proof("lipa").game.acts[0].detail == "2 days"


@pytest.mark.parametrize(("by_the_staff", "author"), [(False, "referee"), (True, "staff")])
def test_resolve_stands_in_for_a_missing_sheet_but_not_for_the_first(hobby, by_the_staff, author):
    with pytest.raises(Refusal, match="could have chosen the dice"):
        acts.resolve(hobby.club, hobby.game(), by_the_staff)
    hobby.play(2)
    acts.resolve(hobby.club, hobby.game(), by_the_staff)
    assert told(hobby, "ran the step without Prussia's sheet")
    proof = hobby.proof()
    assert [each.by for each in proof.game.step.sheets] == [author]
    assert any("without the sheet of prussia" in each for each in proof.trusted)


def test_after_a_rollback_no_old_sheet_seed_label_or_standing_order_counts(hobby):
    hobby.play(2)
    earlier = hobby.game()
    hobby.send("austria", "standing orders", "army: ask me")
    old = hobby.signed("prussia", "pass")
    assert hobby.submit(old).accepted
    hobby.tick()
    hobby.play(3)
    receipt = hobby.send(*hobby.game().step.waiting_for, "pass").text
    rulings.roll_back(hobby.club, hobby.game(), 2, "A rule was misread")
    assert told(hobby, "back to where it stood at report 2")
    back = hobby.game()
    assert (back.step.step, back.step.saved) == (7, earlier.step.saved)
    assert not hobby.submit(old).accepted

    hobby.play(30)
    proof = hobby.proof()
    steps = steps_of(proof.links)
    labels = [die.label for step in steps for die in step.rolls]
    assert proof.game.step.status.over
    assert len(set(labels)) == len(labels)
    assert len({step.seed for step in steps}) == len(steps)
    assert not any(step.consulted for step in steps[7:])
    assert "In step 7, the referee rolled the game back to step 2." in proof.trusted
    assert "because of the rollback" in hold_against(proof, receipt.encode(), "receipt")[0]


def test_a_finished_game_can_be_taken_back_and_a_rollback_undone(hobby):
    hobby.send("austria", "pass", "standing orders", "army: hold")
    hobby.tick()
    hobby.play(3)
    hobby.send("prussia", "concede")
    hobby.tick()
    rulings.roll_back(hobby.club, hobby.game(), 0)
    for to in (5, 6, -1):
        with pytest.raises(Refusal, match=r"Go back further|an earlier one"):
            rulings.roll_back(hobby.club, hobby.game(), to)
    rulings.roll_back(hobby.club, hobby.game(), 4)
    hobby.send("prussia", "standing orders", "army: hold")
    hobby.play(2)
    assert any("of prussia have not been opened" in each for each in hobby.proof().trusted)
    hobby.play(30)
    steps = steps_of(hobby.proof().links)
    assert "austria" in {each.seat for step in steps[7:] for each in step.consulted}
    assert len(steps[-1].opened) == 2


def test_the_letter_of_a_resumed_game_gives_its_deadline(hobby):
    game = hobby.start("timed", timing=timing_from({"deadline": ["3 days"]}, "UTC"))
    hobby.tick()
    acts.pause(hobby.club, game)
    acts.resume(hobby.club, hobby.game("timed"))
    assert told(hobby, "The deadline is now Monday 18 January 2027")
