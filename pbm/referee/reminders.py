"""Telling players of a deadline that is near, or that has moved."""

from collections.abc import Sequence

from pbm.referee import letters
from pbm.referee.outlook import Outlook
from pbm.timing.periods import HOUR
from pbm.timing.zones import moment_in_words


def announce(outlook: Outlook, deadline: float, answered: Sequence[str]) -> None:
    """Tell each seat that has had the report, if it was given another deadline or none."""
    told = outlook.times.round.told
    for seat in outlook.times.round.sent:
        # The copies of one report go out some moments apart, which is not worth a letter.
        if abs(deadline - told.get(seat, 0)) >= HOUR / 4:
            told[seat] = deadline
            if seat not in answered:
                tell_of_deadline(outlook, seat, "deadline-moved")


def remind(outlook: Outlook) -> None:
    now, deadline = outlook.club.now(), outlook.deadline()
    for seat in outlook.awaited:
        if deadline and (moment := outlook.reminder_at(seat)) and moment <= now < deadline:
            outlook.times.round.reminded[seat] = now
            tell_of_deadline(outlook, seat, "reminder")


def tell_of_deadline(outlook: Outlook, seat: str, template: str) -> None:
    subject, body = letters.drafted(
        template,
        game=outlook.game,
        seat=seat,
        deadline=moment_in_words(outlook.deadline() or 0, outlook.zone_of(seat)),
        awaited=outlook.awaited,
        timing=outlook.timing,
        misses=outlook.times.misses.get(seat, 0),
    )
    letters.tell_seat(outlook.club, outlook.game.name, seat, subject, body)
