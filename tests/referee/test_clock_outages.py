"""Nobody loses a turn because the club's mail was down."""

import pytest


def test_a_sheet_that_lay_in_an_unreadable_mailbox_counts(club):
    club.under_way(deadline="3 days", missed="forfeit")
    with club.broken("inbox"):
        club.mail_arrives("01-18 07:00", "prussia", "pass")
        for when in ("01-17 08:00", "01-18 08:00", "01-30 08:00"):
            club.ailing_tick_at(when)
        assert (club.step, club.misses) == (2, [])
    club.tick_at("01-31 08:00")
    assert (club.step, club.misses) == (3, [])
    assert "2027-01-18T07:00:00Z" in club.heard()["prussia"]


@pytest.mark.parametrize("comes", [True, False])
def test_mail_that_other_servers_held_back_gets_time_to_come(club, comes):
    club.under_way(deadline="3 days")
    with club.broken("inbox"):
        club.ailing_tick_at("01-17 20:00")
    club.tick_at("01-18 12:00")
    club.tick_at("01-18 15:59")
    assert club.step == 2
    if comes:
        club.mail_arrives("01-18 16:00", "prussia", "pass")
    club.tick_at("01-18 16:00")
    assert (club.step, club.misses) == (3, [] if comes else [("prussia", "hold")])


def test_cooling_off_does_not_end_while_a_correction_may_lie_unread(club):
    club.under_way(cooling_off="2h")
    club.send("prussia", "revision 1", "pass")
    with club.broken("inbox"):
        club.mail_arrives("01-15 09:00", "prussia", "revision 2", "pass")
        club.ailing_tick_at("01-15 11:00")
    club.tick_at("01-15 12:00")
    club.tick_at("01-15 14:00")
    (sheet,) = club.game().step.sheets
    assert (club.step, b"revision 2" in b" ".join(sheet.message.split())) == (3, True)


def test_a_sheet_sent_in_time_and_refused_too_late_can_be_put_right(club):
    club.under_way(deadline="3 days")
    with club.broken("inbox"):
        club.mail_arrives("01-16 08:00", "prussia", "move NOBODY to 0101")
        club.ailing_tick_at("01-16 08:05")
    club.tick_at("01-20 08:00")
    club.tick_at("01-20 12:00")
    assert (club.deadline, club.misses) == ("01-21 12:00", [])
    assert "last chance" in club.heard()["prussia"]
    club.tick_at("01-21 12:00")
    assert club.misses == [("prussia", "hold")]


def test_a_refusal_that_went_in_time_earns_no_more(club):
    club.under_way(deadline="3 days")
    club.mail_arrives("01-16 08:00", "prussia", "move NOBODY to 0101")
    club.tick_at("01-16 08:05")
    club.tick_at("01-18 08:00")
    assert club.misses == [("prussia", "hold")]


@pytest.mark.parametrize(
    ("command", "deadline"),
    [("extend 2 days", "01-22 08:00"), ("absence 16-25 Jan", "01-27 00:00")],
)
def test_a_request_for_time_that_lay_unread_still_gives_it(club, command, deadline):
    club.under_way(deadline="3 days")
    club.mail_arrives("01-15 20:00", "prussia", command)
    club.tick_at("01-20 08:00")
    assert (club.deadline, club.misses) == (deadline, [])
