"""Extensions and absences."""

import pytest

from pbm.referee import acts


def refusal(club, seat, line):
    before = club.dump()
    verdict = club.submit(club.signed(seat, line))
    assert not verdict.accepted
    assert club.dump() == before
    return verdict.text


def test_an_extension_moves_the_deadline_and_the_reminder_and_the_opponent_hears(club):
    club.under_way(deadline="3 days")
    club.tick_at("01-17 08:00")
    club.post()
    assert "to Wednesday 20 January 2027 at 08:00" in club.send("prussia", "extend by 2 days").text
    club.tick_at("01-18 08:00")
    heard = club.heard()
    assert (heard["prussia"], "20 January 2027 at 08:00" in heard["austria"]) == ("", True)
    club.tick_at("01-19 08:00")
    assert "Reminder" in club.heard()["prussia"]
    club.tick_at("01-20 08:00")
    assert (club.misses, club.deadline) == ([("prussia", "hold")], "01-23 08:00")


def test_a_player_has_seven_days_to_add_and_the_referee_any_number(club):
    club.under_way(deadline="3 days")
    club.send("prussia", "extend 5 days")
    assert "has 2 days left" in refusal(club, "prussia", "extend 3 days")
    club.act(acts.extend, "4 weeks")
    club.tick()
    assert club.deadline == "02-20 08:00"
    assert all("20 February 2027" in text for text in club.heard().values())


def test_an_absence_is_left_out_of_the_absent_seats_deadlines_only(club):
    club.under_way(deadline="3 days")
    assert "16 January 2027 to 20 January 2027" in club.send("austria", "absence 16-20 Jan").text
    assert club.deadline == "01-18 08:00"
    club.send("prussia", "pass")
    club.tick()
    assert club.deadline == "01-23 08:00"
    assert "23 January 2027 at 08:00" in club.heard()["austria"]


def test_an_absence_can_be_cancelled_until_it_has_moved_a_deadline(club):
    club.under_way(deadline="3 days")
    club.send("prussia", "absence 16 to 17 January", "absence 1 to 5 March")
    answer = club.send("prussia", "absence cancel").text
    assert "Cancelled: your absence of 1 March 2027 to 5 March 2027." in answer
    assert "Nothing was cancelled" in club.send("prussia", "absence Cancel.").text
    assert club.deadline == "01-20 08:00"


@pytest.mark.parametrize(
    ("deadline", "line", "cause"),
    [
        ("none", "extend 2 days", "no deadline is running"),
        ("none", "absence tomorrow", "has no deadlines"),
        ("3 days", "extend", "not a length of time"),
        ("3 days", "extend a month", "not a length of time"),
        ("3 days", "absence 3/8", "either way round"),
        ("3 days", "absence until 1 June", "the limit is 45"),
    ],
)
def test_a_refused_request_changes_nothing(club, deadline, line, cause):
    club.under_way(deadline=deadline)
    assert cause in refusal(club, "prussia", line)
