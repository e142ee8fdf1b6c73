"""What a missed deadline does."""

import pytest

from pbm.game.verify import verify
from pbm.referee import acts


def test_a_sheet_within_the_grace_counts(club):
    club.under_way(deadline="3 days", grace="2h")
    club.tick_at("01-18 09:59")
    club.send("prussia", "pass")
    club.tick_at("01-18 10:00")
    assert (club.step, club.misses) == (3, [])


@pytest.mark.parametrize(("missed", "author"), [("hold", "referee"), ("staff", "staff")])
def test_the_game_goes_on_without_the_seat(club, missed, author):
    club.under_way(deadline="3 days", grace="2h", missed=missed)
    club.tick_at("01-18 10:00")
    (sheet,) = club.game().step.sheets
    assert (club.step, club.misses, sheet.by) == (3, [("prussia", missed)], author)
    assert ("move" in sheet.text) == (missed == "staff")
    assert club.deadline == "01-21 10:00"
    assert all("missed" in text for text in club.heard().values())
    assert verify(club.record()).game.step.step == club.step


def test_a_miss_can_pause_the_game_until_the_referee_resumes_it(club):
    club.under_way(deadline="3 days", missed="pause")
    club.ailing_tick_at("01-18 08:00")
    assert (club.status["paused"], club.misses) == ("missed", [("prussia", "pause")])
    assert all("paused" in text for text in club.heard().values())
    club.send("prussia", "pass")
    club.tick_at("02-01 08:00")
    assert club.step == 2
    club.act(acts.resume)
    club.tick()
    assert club.step == 3


def test_a_seat_forfeits_at_its_second_miss_and_is_warned_of_it(club):
    club.under_way(deadline="3 days", missed="forfeit", forfeit_after=2)
    club.tick_at("01-17 08:00")
    assert "your units hold" in club.heard()["prussia"]
    club.tick_at("01-18 08:00")
    club.send("austria", "pass")
    club.tick()
    club.tick_at("01-20 08:00")
    assert "If you miss it, you forfeit" in club.heard()["prussia"]
    club.tick_at("01-21 08:00")
    assert club.misses == [("prussia", "hold"), ("prussia", "forfeit")]
    assert (club.status["over"], club.status["winner"], club.deadline) == (True, "austria", None)
    assert verify(club.record()).game.step.step == club.step


@pytest.mark.parametrize(
    ("remind", "noticed", "last_chance"),
    [("1 day", "01-18 08:00", "01-19 08:00"), ("none", "01-25 08:00", "01-26 08:00")],
)
def test_nobody_forfeits_unwarned_when_the_referee_was_off(club, remind, noticed, last_chance):
    club.under_way(deadline="3 days", missed="forfeit", remind=remind)
    club.tick_at(noticed)
    assert (club.deadline, club.misses) == (last_chance, [])
    letter = club.heard()["prussia"]
    assert "last chance" in letter
    assert "you forfeit" in letter
    club.tick_at("02-01 08:00")
    assert club.status["winner"] == "austria"


def test_a_game_pauses_when_both_players_have_gone_silent(club):
    club.under_way(deadline="3 days", missed="staff")
    club.tick_at("01-18 08:00")
    club.ailing_tick_at("01-21 08:00")
    assert club.misses == [("prussia", "staff"), ("austria", "pause")]


def test_one_silent_player_does_not_pause_a_game(club):
    club.under_way(deadline="3 days")
    for day in (18, 21, 24):
        club.tick_at(f"01-{day} 08:00")
        club.send("austria", "pass")
        club.tick()
    assert club.misses == [("prussia", "hold")] * 3


def test_a_lone_player_who_misses_twice_running_pauses_the_game(club):
    club.begin(staff=["prussia"], deadline="3 days")
    club.send("austria", "pass")
    club.tick()
    club.tick_at("01-18 08:00")
    club.ailing_tick_at("01-21 08:00")
    assert club.misses == [("austria", "hold"), ("austria", "pause")]


def test_no_die_is_rolled_before_a_player_has_signed(club):
    club.begin(deadline="3 days", missed="staff")
    club.ailing_tick_at("01-18 08:00")
    assert (club.step, club.misses) == (0, [("austria", "pause")])
    assert "no player has signed a sheet" in club.heard()["austria"]
