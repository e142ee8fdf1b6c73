from contextlib import suppress
from datetime import date

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.timing.dates import read_absence
from pbm.timing.timing import OPTIONS, Timing, timing_from


def timing(**words):
    return timing_from(words, "UTC")


@pytest.mark.parametrize("text", ["7 days", "weekly", "every week", "within a week", "Every 7d"])
def test_a_deadline_can_be_a_period(text):
    assert (str(timing(deadline=text).period), timing(deadline=text).weekly) == ("7 days", ())


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *(
            (text, "Sun 20:00")
            for text in (
                *("Sunday 20:00", "every Sunday at 8 p.m.", "8pm on Sundays", "sun 2000"),
                *("sun. 20h", "SUNDAY 20.00 hrs", "sunday 20:00:00"),
            )
        ),
        ("Tues & Thurs 7.30pm", "Tue 19:30, Thu 19:30"),
        ("sat 9pm or wed 8pm", "Wed 20:00, Sat 21:00"),
        ("8pm wed, 9pm sat", "Wed 20:00, Sat 21:00"),
        ("Sunday noon and midnight", "Sun 12:00, Sun 23:59"),
        ("sat to mon 12pm", "Mon 12:00, Sat 12:00, Sun 12:00"),
        ("weekdays 24:00", "Mon 23:59, Tue 23:59, Wed 23:59, Thu 23:59, Fri 23:59"),
    ],
)
def test_a_deadline_can_be_weekly_times(text, meaning):
    weekly = [str(each) for each in timing(deadline=text).weekly]
    assert ", ".join(f"{each[:3]} {each[-5:]}" for each in weekly) == meaning


def test_a_daily_time_serves_all_seven_days():
    assert [each.weekday for each in timing(deadline="every day at 6pm").weekly] == list(range(7))


@pytest.mark.parametrize(
    ("deadline", "remind", "meaning"),
    [
        ("7 days", None, ["1 day"]),
        ("sunday 8pm", None, ["1 day"]),
        ("24h", None, ["6 hours"]),
        ("1h", None, []),
        ("7 days", "none", []),
        ("7 days", ("12h", "3 days before and 1d"), ["3 days", "1 day", "12 hours"]),
        ("7 days", "a day and a half", ["1 day 12 hours"]),
    ],
)
def test_reminders(deadline, remind, meaning):
    assert [str(each) for each in timing(deadline=deadline, remind=remind).reminders] == meaning


def test_forfeit_is_at_the_first_miss_unless_a_number_is_given():
    assert timing(deadline="7d", missed="Forfeit").forfeit_after == 1
    assert timing(deadline="7d", missed="forfeit", forfeit_after=3).forfeit_after == 3
    assert timing(deadline="7d", missed="staff").forfeit_after == 0


def test_the_clubs_zone_serves_unless_one_is_named():
    assert timing_from({}, "Europe/Paris") == Timing(zone="Europe/Paris")
    assert timing(zone="america/new york").zone == "America/New_York"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"deadline": "7"}, "--deadline: '7' is not a length of time"),
        ({"deadline": "sunday"}, "Sunday needs a time of day"),
        ({"deadline": "8pm"}, "neither a period"),
        ({"deadline": "sundy 8pm"}, "Did you mean Sunday"),
        ({"deadline": "every other sunday 8pm"}, "neither a period"),
        ({"deadline": "sunday 8"}, "morning or evening"),
        ({"deadline": "sunday 12am"}, "either end of the day"),
        ({"deadline": "sunday 25:00"}, "not a time of day"),
        ({"deadline": "sunday 8pm Europe/London"}, "give it as --zone"),
        ({"zone": "EST"}, "Did you mean America/New_York"),
        ({"zone": "Londn"}, "Did you mean Europe/London"),
        ({"zone": "../../etc/passwd"}, "does not name a time zone"),
        ({"zone": "localtime"}, "does not name a time zone"),
        ({"deadline": None, "grace": "1h"}, "--grace means nothing in a game without deadlines"),
        ({"least_time": "2d"}, "only for weekly deadlines"),
        ({"remind": "7 days"}, "the report has not yet been sent"),
        ({"remind": [f"{n}h" for n in range(1, 12)]}, "can have 10 reminders"),
        ({"holiday": "2 Jan to 24 Dec"}, "earlier day first"),
        ({"holiday": [f"{2027 + n}-01-01" for n in range(101)]}, "can have 100"),
        ({"missed": "forfiet"}, "Did you mean forfeit"),
        ({"forfeit_after": "100"}, "from 1 to 99"),
        ({"cooling_off": "8 days"}, "--cooling-off: .* at most 7 days"),
    ],
)
def test_bad_terms_are_refused_with_the_way_out(words, message):
    with pytest.raises(Refusal, match=message):
        timing(**{"deadline": "7 days", **words})


PIECES = "0 1 12 29 31 2027 9999 - / . , : to for from and a half feb dec sun day h pm noon until ²"
JUMBLE = st.lists(st.sampled_from([*PIECES.split(), *" " * 12]), max_size=9).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(JUMBLE)
def test_any_words_are_refused_or_give_terms_that_can_be_stored(text):
    for option in OPTIONS:
        with suppress(Refusal):
            terms = timing(**{"deadline": "sun 8pm", option: text})
            assert msgspec.json.decode(msgspec.json.encode(terms), type=Timing) == terms
    with suppress(Refusal):
        days = read_absence(text, "absence", date(2027, 7, 20))
        assert date(2027, 7, 20) <= days.first <= days.last
