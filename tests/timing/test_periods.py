import pytest

from pbm.errors import Refusal
from pbm.timing.periods import read_period
from pbm.timing.timing import LONGEST, SHORTEST


def read(text):
    return read_period(text, "extend", SHORTEST, LONGEST)


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        ("7 days", ["7d", "7 Days.", "a week", "1wk", "seven days", "7-day", "７\u00a0days"]),
        ("14 days", ["a fortnight", "two weeks", "“fourteen days”", "\ufeff 2 w\r\n"]),
        ("48 hours", ["48h", "48 hrs"]),
        ("12 hours", ["half a day", "twelve hours", "0.5d"]),
        ("1 hour 30 minutes", ["90m", "1h30m", "an hour and a half"]),
        (
            "1 day 12 hours",
            ["1d12h", "1 day, 12 hours", "1 day and 12 hours", "1.5 days", "1,5 days"],
        ),
        ("2 days 12 hours", ["two and a half days", "2 days and a half"]),
    ],
)
def test_a_period_is_the_same_however_it_is_typed(meaning, spellings):
    assert {str(read(each)) for each in [meaning, *spellings]} == {meaning}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a length of time") for text in ("", "7", "days", "-3 days", "1 month")),
        *((text, "not a length of time") for text in ("2-3 days", "1,000 days", "1e9 days")),
        ("0 days", "at least 1 minute"),
        ("53 weeks", "at most 365 days"),
        ("1 day " * 100_000, "over 400 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_place_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=f"^extend: .*{cause}"):
        read(text)
