"""How long a player may be away."""

from collections.abc import Sequence

from pbm.errors import Refusal
from pbm.timing.days import Days

MOST_DAYS_AWAY, MOST_DAYS_AWAY_A_YEAR = 45, 90


def check_allowance(days: Days, booked: Sequence[Days], place: str) -> None:
    if len(days) > MOST_DAYS_AWAY:
        raise Refusal(
            f"{place}: {days} is {len(days)} days, and the limit is {MOST_DAYS_AWAY}. "
            "For longer, ask the referee to pause the game."
        )
    away = sorted({day for each in (days, *booked) for day in each})
    for first, one_too_many in zip(away, away[MOST_DAYS_AWAY_A_YEAR:], strict=False):
        if (one_too_many - first).days < 365:
            raise Refusal(
                f"{place}: with {days} you would be away for over {MOST_DAYS_AWAY_A_YEAR} days "
                "in twelve months. Ask the referee to pause the game."
            )
