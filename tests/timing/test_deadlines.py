from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.timing.days import Days
from pbm.timing.deadlines import deadline_after, earlier
from pbm.timing.periods import Period
from pbm.timing.timing import timing_from
from pbm.timing.zones import moment_in_words, wall

LONDON, NEW_YORK = "Europe/London", "America/New_York"


def at(iso):
    return datetime.fromisoformat(iso).timestamp()


# In 2027 London changes its clocks on 28 March and 31 October, and New York on 14 March.
@pytest.mark.parametrize(
    ("zone", "deadline", "sent", "due"),
    [
        (LONDON, "7 days", "2027-01-04T10:00:01Z", "2027-01-11T10:01Z"),
        (LONDON, "7 days", "2027-03-24T20:00Z", "2027-03-31T20:00+01"),
        (LONDON, "7 days", "2027-10-27T20:00+01", "2027-11-03T20:00Z"),
        (LONDON, "48h", "2027-03-27T20:00Z", "2027-03-29T21:00+01"),
        (LONDON, "48h", "2027-10-30T20:00+01", "2027-11-01T19:00Z"),
        (LONDON, "sun 20:00", "2027-03-22T09:00Z", "2027-03-28T20:00+01"),
        (LONDON, "sun 20:00", "2027-10-25T09:00Z", "2027-10-31T20:00Z"),
        (NEW_YORK, "sun 20:00", "2027-03-08T09:00Z", "2027-03-14T20:00-04"),
        ("Australia/Sydney", "sun 20:00", "2027-03-30T09:00Z", "2027-04-04T20:00+10"),
        # A time that is skipped, and one that comes twice.
        (LONDON, "sun 01:30", "2027-03-22T09:00Z", "2027-03-28T02:30+01"),
        (LONDON, "sun 01:30", "2027-10-25T09:00Z", "2027-10-31T01:30Z"),
        (LONDON, "1 day", "2027-03-27T01:30Z", "2027-03-28T02:30+01"),
        # A weekly time leaves a day at least.
        (LONDON, "sun 20:00", "2027-01-09T20:00Z", "2027-01-10T20:00Z"),
        (LONDON, "sun 20:00", "2027-01-09T20:01Z", "2027-01-17T20:00Z"),
        (LONDON, "wed 8pm, sun 8pm", "2027-01-10T20:05Z", "2027-01-13T20:00Z"),
    ],
)
def test_a_deadline_keeps_the_zones_time(zone, deadline, sent, due):
    assert deadline_after(at(sent), timing_from({"deadline": deadline}, zone)) == at(due)


@pytest.mark.parametrize(
    ("deadline", "sent", "due"),
    [
        ("3 days", "2027-12-20T18:00", "2027-12-23T18:00"),
        ("3 days", "2027-12-22T18:00", "2028-01-04T18:00"),
        ("72h", "2027-12-22T18:00", "2028-01-04T18:00"),
        ("3 days", "2027-12-25T18:00", "2028-01-06T00:00"),
        ("sun 8pm", "2027-12-20T18:00", "2028-01-09T20:00"),
        # The least time is not spent on a holiday either.
        ("mon 8pm", "2027-12-28T18:00", "2028-01-10T20:00"),
    ],
)
def test_holidays_do_not_count(deadline, sent, due):
    timing = timing_from({"deadline": deadline, "holiday": "24 Dec to 2 Jan"}, NEW_YORK)
    assert deadline_after(at(sent + "-05"), timing) == at(due + "-05")


def test_a_day_that_is_both_holiday_and_absence_is_left_out_once():
    timing = timing_from({"deadline": "7 days", "holiday": "2027-01-05 to 2027-01-06"}, "UTC")
    away = [Days(date(2027, 1, 6), date(2027, 1, 7))]
    assert deadline_after(at("2027-01-04T10:00Z"), timing, away) == at("2027-01-14T10:00Z")


def test_a_reminder_of_a_day_keeps_the_time_of_day():
    assert earlier(at("2027-03-28T20:00+01"), Period(days=1), LONDON) == at("2027-03-27T20:00Z")


def test_a_moment_is_given_with_its_weekday_zone_and_offset():
    assert moment_in_words(at("2027-03-28T19:00Z"), LONDON) == (
        "Sunday 28 March 2027 at 20:00 (Europe/London, UTC+01:00)"
    )
    assert moment_in_words(at("2027-03-28T00:00Z"), "UTC") == (
        "Sunday 28 March 2027 at 00:00, as that day begins (UTC)"
    )


# Santiago and Havana change their clocks at midnight, and Lord Howe by half an hour.
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([LONDON, "America/Santiago", "America/Havana", "Australia/Lord_Howe"]),
    st.sampled_from(["03-12", "03-26", "04-02", "09-03", "10-01", "10-29", "11-05"]),
    st.integers(0, 72),
    st.integers(0, 72),
    st.lists(st.integers(0, 5), max_size=3),
)
def test_hours_agree_with_counting_them_one_by_one(zone, friday, offset, hours, days_away):
    first = at(f"2027-{friday}T00:00Z")
    away = [Days(*[wall(first + n * 86400, zone).date()] * 2) for n in days_away]
    start = moment = first + offset * 3600
    halves = 2 * (hours + 1)
    while halves:
        halves -= not any(wall(moment, zone).date() in days for days in away)
        moment += 1800
    assert deadline_after(start, timing_from({"deadline": f"{hours + 1}h"}, zone), away) == moment
