from datetime import date, datetime, timedelta

import pytest

from pbm.errors import Refusal
from pbm.market.calendar import closed_for, closes, first_day_opening_after, opens


def utc(text):
    return datetime.fromisoformat(f"{text}+00:00").timestamp()


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2024-08-16 13:29:59", "2024-08-16"),
        ("2024-08-16 13:30:00", "2024-08-19"),
        ("2024-01-16 14:29:59", "2024-01-16"),
        ("2024-03-28 20:00:00", "2024-04-01"),
        ("2025-01-08 20:00:00", "2025-01-10"),
        ("2021-12-30 20:00:00", "2021-12-31"),
        ("2060-07-02 20:00:00", "2060-07-06"),
    ],
)
def test_the_day_opens_after_the_moment_and_is_no_holiday(moment, day):
    assert str(first_day_opening_after(utc(moment))) == day


def test_a_wished_day_can_only_put_it_off():
    moment = utc("2024-08-16 12:00")
    assert first_day_opening_after(moment, date(2024, 8, 31)) == date(2024, 9, 3)
    assert first_day_opening_after(moment, date(2020, 1, 2)) == date(2024, 8, 16)


def test_the_bells_follow_summer_time_and_early_closes():
    assert opens(date(2024, 3, 8)) == utc("2024-03-08 14:30")
    assert opens(date(2024, 3, 11)) == utc("2024-03-11 13:30")
    assert closes(date(2024, 11, 27)) == utc("2024-11-27 21:00")
    assert closes(date(2024, 11, 29)) == utc("2024-11-29 18:00")


def test_the_trading_days_are_those_of_a_real_history(shared):
    lines = (shared / "data" / "stocks" / "alphavantage-ibm.csv").read_text().splitlines()[1:]
    traded = sorted(date.fromisoformat(line[:10]) for line in lines)
    days = [traded[0] + timedelta(n) for n in range((traded[-1] - traded[0]).days + 1)]
    assert [day for day in days if not closed_for(day)] == traded


def test_the_calendar_knows_its_last_year_and_refuses_the_next():
    assert closed_for(date(2100, 11, 25)) == "Thanksgiving Day"
    with pytest.raises(Refusal, match="ends with 2100"):
        first_day_opening_after(0, date.max)
