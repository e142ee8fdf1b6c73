"""When a deadline falls, and how the players hear of it."""

from pbm.referee import acts, clock, letters, seating
from pbm.referee.status import in_words
from pbm.signing import keys


def test_a_game_without_deadlines_waits_for_ever(club):
    club.under_way()
    club.tick_at("12-31 08:00")
    assert (club.step, club.deadline, club.post()) == (2, None, [])


def test_the_first_report_gives_the_terms_and_the_deadline(club):
    club.begin(deadline="3 days", grace="2h", holiday="1 May", missed="staff", forfeit_after=3)
    letter = club.heard()["austria"]
    assert "Monday 18 January 2027 at 08:00 (UTC)" in letter
    assert "due 3 days after its report is sent" in letter
    assert "up to 2 hours late" in letter
    assert "1 May every year" in letter
    assert "staff writes your sheet. A player who misses 3 deadlines forfeits" in letter
    assert in_words(club.status).endswith("austria, deadline Mon 18 Jan 2027 at 08:00 UTC")


def test_a_weekly_deadline_is_enforced_by_the_zones_summer_time(club):
    club.move_to("03-22 08:00")
    club.under_way(deadline="sunday 8pm", zone="Europe/London")
    assert club.status["deadline"] == "2027-03-28T20:00:00+01:00"
    club.tick_at("03-28 18:59")
    assert club.misses == []
    club.tick_at("03-28 19:00")
    assert club.misses == [("prussia", "hold")]


def test_holidays_put_a_deadline_off(club):
    club.under_way(deadline="3 days", holiday="16 to 17 Jan")
    club.tick_at("01-20 07:59")
    assert (club.deadline, club.misses) == ("01-20 08:00", [])


def test_a_deadline_runs_from_when_the_report_was_really_sent(club):
    club.begin(deadline="3 days")
    club.post()
    club.send("austria", "pass")
    with club.broken("outbox"):
        club.ailing_tick_at("01-15 09:00")
        club.ailing_tick_at("01-25 09:00")
        assert (club.step, club.deadline, club.misses) == (1, None, [])
    club.tick_at("01-26 10:00")
    assert club.deadline == "01-29 10:00"
    heard = club.heard()
    assert "29 January 2027 at 10:00" in heard["prussia"]
    assert "A new deadline" not in heard["prussia"] + heard["austria"]


def test_a_report_that_is_sent_again_keeps_its_deadline(club):
    club.under_way(deadline="3 days")
    club.act(letters.queue_report, "prussia@example.test", "prussia")
    club.tick_at("01-16 12:00")
    assert club.deadline == "01-18 08:00"
    assert "18 January 2027 at 08:00" in club.heard()["prussia"]


def test_each_reminder_goes_once_to_the_awaited_seat_alone(club):
    club.under_way(deadline="7 days", remind="3 days, 12h", missed="staff")
    reminded = []
    for when in ("19 07:59", "19 08:00", "19 08:05", "21 19:59", "21 20:00", "22 07:59"):
        club.tick_at(f"01-{when}")
        heard = club.heard()
        assert not heard["austria"]
        if heard["prussia"]:
            assert "Friday 22 January 2027 at 08:00" in heard["prussia"]
            assert "staff writes your sheet" in heard["prussia"]
            reminded.append(when)
    assert reminded == ["19 08:00", "21 20:00"]


def test_reminders_that_piled_up_make_one_letter(club):
    club.under_way(deadline="7 days", remind="3 days, 2 days, 1 day")
    club.tick_at("01-21 12:00")
    club.tick_at("01-21 12:05")
    assert len(club.post()) == 1


def test_a_seat_whose_sheet_is_in_is_not_reminded(club):
    club.under_way(deadline="3 days")
    club.send("prussia", "pass", "wait")
    club.tick_at("01-17 12:00")
    assert (club.step, club.post()) == (2, [])


def test_a_pause_stops_the_clock_and_the_time_then_starts_again_in_full(club):
    club.under_way(deadline="3 days")
    club.act(acts.pause)
    club.tick_at("02-01 08:00")
    assert (club.deadline, club.misses) == (None, [])
    assert in_words(club.status).endswith("paused by the referee")
    club.act(acts.resume)
    club.tick()
    assert club.deadline == "02-04 08:00"
    assert "Thursday 4 February 2027 at 08:00" in club.heard()["prussia"]


def test_a_new_player_has_the_full_time_from_when_the_report_is_sent(club):
    club.under_way(deadline="3 days")
    club.send("prussia", "absence 20 to 30 January")
    club.move_to("01-17 08:00")
    newcomer = seating.Player("new@example.test", keys.public_of(keys.generate()))
    club.act(seating.replace, "prussia", newcomer)
    assert club.deadline is None
    club.tick_at("01-19 08:00")
    assert (club.deadline, club.misses) == ("01-22 08:00", [])


def test_a_sheet_that_was_struck_out_starts_no_cooling_off(club):
    club.under_way(cooling_off="1 day")
    club.send("austria", "standing orders", "guns: hold fire")
    club.act(seating.replace, "austria", seating.Player(vouched=True))
    club.send("prussia", "pass", "go")
    club.tick()
    assert club.step == 3


def test_no_deadline_runs_while_a_seat_is_empty(club):
    club.under_way(deadline="3 days")
    club.act(seating.replace, "austria", seating.Player("invited@example.test"))
    club.tick_at("02-01 08:00")
    assert (club.deadline, club.misses) == (None, [])


def test_a_player_on_paper_has_a_deadline_though_no_mail_goes(club):
    club.under_way(deadline="10 days")
    club.act(seating.replace, "prussia", seating.Player(vouched=True))
    assert club.deadline == "01-25 08:00"


def test_a_finished_game_is_never_due_again(club):
    club.under_way(deadline="3 days")
    club.send("prussia", "resign")
    club.tick()
    assert (club.status["over"], club.deadline) == (True, None)
    assert club.club.db.execute("SELECT due FROM games").fetchone()["due"] is None
    assert clock.deadline_in_words(club.club, club.game(), club.time) == ""
