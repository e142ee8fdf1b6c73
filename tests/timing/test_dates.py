from datetime import date

import pytest

from pbm.errors import Refusal
from pbm.timing.dates import read_absence, read_holidays

TUESDAY = date(2027, 7, 20)


def absence(text):
    return str(read_absence(text, "absence", TUESDAY))


@pytest.mark.parametrize(
    "text",
    [
        *("3-17 August", "Aug 3–17", "August 3rd to 17th, 2027", "3rd August until the 17th"),
        *("from Tue 3 Aug. to Tue 17 Aug.", "between 3 and 17 August", "3 to 17 Aug inclusive"),
        *("2027-08-03 - 2027-08-17", "2027-08-03..2027-08-17", "2027-08-03/2027-08-17"),
        *("2027/8/3 to 2027/8/17", "3/8/2027 - 17/8/2027", "8/3-8/17", "3.8.2027 to 17.8.2027"),
        *("03-08-2027 to 17-08-2027", "3-Aug-2027 to 17-Aug-2027"),
        *("15 days from 3 August", "from 3 August for 15 days"),
    ],
)
def test_a_run_of_days_is_the_same_however_it_is_typed(text):
    assert absence(text) == "3 August 2027 to 17 August 2027"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("tomorrow", "21 July 2027"),
        ("until 3 Aug", "20 July 2027 to 3 August 2027"),
        ("for 2 weeks", "20 July 2027 to 3 August 2027"),
        ("until Friday", "20 July 2027 to 23 July 2027"),
        ("until Tuesday", "20 July 2027 to 27 July 2027"),
        ("Friday to Wednesday", "23 July 2027 to 28 July 2027"),
        ("15 July to 25 July", "20 July 2027 to 25 July 2027"),
        ("28 Dec to 3 Jan", "28 December 2027 to 3 January 2028"),
        ("29 Feb", "29 February 2028"),
        ("8/8/2027", "8 August 2027"),
    ],
)
def test_an_absence_is_the_next_such_days(text, meaning):
    assert absence(text) == meaning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3/8/2027", "either way round"),
        ("3/8 to 5/9", "either way round"),
        ("25-12-27", "not a date"),
        ("25/12/27", "not a date"),
        ("13/13/2027", "not a date"),
        ("August", "not a date"),
        ("", "not a date"),
        ("until whenever", "'until whenever' is not a date"),
        ("31 September", "September has no day 31"),
        ("2027-13-01", "no such month"),
        ("17 Aug to 3 Aug", "ends before it begins"),
        ("28-3 Aug", "Give both months"),
        ("2027-08-17 to 2027-08-03", "ends before it begins"),
        ("Monday 3 August", "3 August 2027 is a Tuesday, not a Monday"),
        ("3 August 2026", "in the past"),
        ("3 August 2072", "over two years away"),
        ("2027-08-03 to 2029-08-03", "over 366 days"),
    ],
)
def test_doubtful_days_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=f"^absence: .*{cause}"):
        absence(text)


def test_a_holiday_without_a_year_comes_every_year():
    (christmas,) = read_holidays("24 Dec to 2 Jan", "--holiday")
    days = [date(2031, 12, 23), date(2031, 12, 24), date(2032, 1, 2), date(2032, 1, 3)]
    assert [day in christmas for day in days] == [False, True, True, False]
    (once,) = read_holidays("24 Dec 2027 to 2 Jan", "--holiday")
    assert date(2028, 1, 2) in once
    assert date(2029, 1, 2) not in once


def test_holidays_can_be_listed_and_are_read_back_as_they_are_printed():
    holidays = read_holidays(
        "Fri, March 26, 2027, 2027-05-03; 1 May and 30 Dec-29 Feb", "--holiday"
    )
    printed = [str(each) for each in holidays]
    assert printed == [
        *("26 March 2027", "3 May 2027"),
        *("1 May every year", "30 December to 29 February every year"),
    ]
    assert read_holidays("; ".join(printed), "--holiday") == holidays
