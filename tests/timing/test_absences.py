from datetime import date, timedelta

import pytest

from pbm.errors import Refusal
from pbm.timing.absences import check_allowance
from pbm.timing.days import Days


def away(start, days):
    first = date(2027, 1, 1) + timedelta(start)
    return Days(first, first + timedelta(days - 1))


def test_one_absence_lasts_45_days_at_most():
    check_allowance(away(0, 45), [], "absence")
    with pytest.raises(Refusal, match="is 46 days, and the limit is 45"):
        check_allowance(away(0, 46), [], "absence")


def test_any_twelve_months_hold_90_days_at_most():
    booked = [away(0, 45), away(100, 45)]
    check_allowance(away(365, 45), booked, "absence")
    check_allowance(away(100, 10), booked, "absence")
    with pytest.raises(Refusal, match="over 90 days in twelve months"):
        check_allowance(away(364, 1), booked, "absence")
