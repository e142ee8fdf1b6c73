"""When a step whose sheets are in runs: waits, cooling-off and go."""

import pytest

from pbm.referee.status import in_words


def runs_at(club, just_before, when):
    step = club.step
    club.tick_at(just_before)
    assert club.step == step
    club.tick_at(when)
    assert (club.step, club.misses) == (step + 1, [])


def test_a_step_runs_as_soon_as_its_sheets_are_in(club):
    club.under_way(deadline="7 days")
    club.send("prussia", "pass")
    club.tick()
    assert club.step == 3


@pytest.mark.parametrize("seat", ["prussia", "austria"])
def test_either_seat_can_wait_and_only_its_own_go_ends_that(club, seat):
    club.under_way()
    assert "Friday 22 January 2027 at 08:00" in club.send(seat, "wait").text
    club.send("prussia", "pass")
    other = "austria" if seat == "prussia" else "prussia"
    assert "Another seat has time left" in club.send(other, "go").text
    club.tick_at("01-20 08:00")
    assert club.step == 2
    assert in_words(club.status).endswith("the step runs on Fri 22 Jan 2027 at 08:00 UTC")
    assert "The step will run now" in club.send(seat, "go").text
    club.tick()
    assert club.step == 3


def test_a_sheet_that_says_go_ends_its_seats_wait(club):
    club.under_way()
    club.send("prussia", "revision 1", "pass", "wait")
    club.tick()
    assert club.step == 2
    club.send("prussia", "revision 2", "pass", "go")
    club.tick()
    assert club.step == 3


def test_a_wait_ends_at_the_deadline(club):
    club.under_way(deadline="3 days")
    assert "the deadline, which is now Monday 18 January" in club.send("austria", "wait").text
    club.send("prussia", "pass")
    runs_at(club, "01-18 07:59", "01-18 08:00")


def test_asking_again_does_not_lengthen_a_wait(club):
    club.under_way()
    club.send("austria", "revision 1", "wait")
    club.move_to("01-21 08:00")
    club.send("austria", "revision 2", "wait")
    club.send("prussia", "pass")
    runs_at(club, "01-22 07:59", "01-22 08:00")


def test_a_wait_is_for_one_report(club):
    club.under_way(deadline="3 days")
    club.send("austria", "wait")
    club.send("prussia", "pass")
    club.tick_at("01-18 08:00")
    club.send("austria", "pass")
    club.tick()
    assert club.step == 4


def test_a_standing_wait_runs_from_each_report(club):
    club.begin()
    club.send("austria", "pass", "standing orders", "wait 12 hours after each report")
    club.tick()
    club.send("prussia", "pass")
    runs_at(club, "01-15 19:59", "01-15 20:00")


def test_a_correction_starts_the_cooling_off_again(club):
    club.under_way(cooling_off="2h")
    club.send("prussia", "revision 1", "pass")
    club.tick_at("01-15 09:59")
    club.send("prussia", "revision 2", "pass")
    runs_at(club, "01-15 11:58", "01-15 11:59")


def test_corrections_cannot_put_a_step_off_for_ever(club):
    club.under_way(cooling_off="3 days")
    for day in (15, 17, 19, 21):
        club.tick_at(f"01-{day} 08:00")
        club.send("prussia", f"revision {day}", "pass")
    runs_at(club, "01-22 07:59", "01-22 08:00")


def test_cooling_off_runs_from_the_preview_and_not_from_the_mail(club):
    club.under_way(cooling_off="2h")
    club.mail_arrives("01-15 09:00", "prussia", "pass")
    club.tick_at("01-15 18:00")
    runs_at(club, "01-15 19:59", "01-15 20:00")


def test_cooling_off_ends_at_the_deadline(club):
    club.under_way(deadline="3 days", cooling_off="1 day")
    club.move_to("01-18 07:00")
    club.send("prussia", "pass")
    runs_at(club, "01-18 07:59", "01-18 08:00")


@pytest.mark.parametrize(
    "sheets",
    [
        [["pass", "go"]],
        [["pass"], ["go"]],
        [["pass", "go", "standing orders", "guns: hold fire"]],
        [["resign"]],
    ],
)
def test_go_or_a_concession_ends_the_cooling_off(club, sheets):
    club.under_way(cooling_off="1 day")
    for lines in sheets:
        club.send("prussia", *lines)
    club.tick()
    assert club.step == 3


def test_a_go_does_not_cover_a_later_sheet(club):
    club.under_way(cooling_off="1h")
    assert "still waiting for a sheet from prussia" in club.send("prussia", "go").text
    club.send("prussia", "pass")
    runs_at(club, "01-15 08:59", "01-15 09:00")
