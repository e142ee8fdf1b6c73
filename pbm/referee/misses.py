"""What a missed deadline does to the seats that missed it."""

from pbm.dice import seeds
from pbm.referee.outlook import Outlook
from pbm.referee.reminders import tell_of_deadline
from pbm.referee.timesheet import Extension
from pbm.timing.periods import HOUR, Period
from pbm.timing.timing import Missed

LAST_CHANCE = Period(days=1)
# A miss that is noticed later than this may be no more than a jump of the machine's clock.
PROMPTLY = 6 * HOUR


def judge_misses(outlook: Outlook) -> dict[str, Missed]:
    """Count the misses in the timesheet. Empty if the seats were given a last chance instead."""
    times, timing, late = outlook.times, outlook.timing, outlook.awaited
    losing = [s for s in late if 0 < timing.forfeit_after <= times.misses.get(s, 0) + 1]
    unwarned = [
        s for s in late if _answered_late(outlook, s) or (s in losing and _sudden(outlook, s))
    ]
    if unwarned and not times.round.last_chance_given:
        _give_last_chance(outlook)
        return {}
    if _nobody_has_signed(outlook) or _nobody_plays(outlook):
        return {late[0]: "pause"}
    times.misses_in_a_row += late
    for seat in late:
        times.misses[seat] = times.misses.get(seat, 0) + 1
    if losing:
        return {losing[0]: "forfeit"}
    return dict.fromkeys(late[:1] if timing.missed == "pause" else late, timing.missed)


def _nobody_has_signed(outlook: Outlook) -> bool:
    """Until a player's signature has cited the chain of seeds, the referee could choose dice."""
    game = outlook.game
    keyed = [name for name, each in game.seats.items() if each.key]
    signed = game.step.orders != seeds.NO_ORDERS or set(keyed) & {*outlook.asked} - {
        *outlook.awaited
    }
    return bool(game.step.chain and keyed and not signed)


def _nobody_plays(outlook: Outlook) -> bool:
    """A lone player against the staff has to miss twice."""
    in_a_row = outlook.times.misses_in_a_row + outlook.awaited
    return len(in_a_row) > 1 and set(in_a_row) >= set(outlook.players)


def _answered_late(outlook: Outlook, seat: str) -> bool:
    """Whether the seat wrote, but our answer, which may be a refusal, missed the deadline."""
    found = outlook.club.db.execute(
        """SELECT 1 FROM seats JOIN letters ON recipient = address
           WHERE seats.game = ? AND seats.seat = ? AND kind = 'answer' AND queued >= ?
               AND failed IS NULL AND (sent IS NULL OR sent >= ?)""",
        [outlook.game.name, seat, outlook.times.round.sent.get(seat), outlook.enforced_at()],
    )
    return bool(found.fetchone())


def _sudden(outlook: Outlook, seat: str) -> bool:
    """Whether the seat missed its reminder, or the referee has not been running."""
    now, unreminded = outlook.club.now(), seat not in outlook.times.round.reminded
    if unreminded and outlook.reminder_at(seat):
        return True
    return now - (outlook.enforced_at() or now) > PROMPTLY


def _give_last_chance(outlook: Outlook) -> None:
    now, present = outlook.club.now(), outlook.times.round
    present.last_chance_given = True
    present.extensions.append(Extension(None, LAST_CHANCE, now))
    deadline = outlook.deadline() or now
    for seat in outlook.awaited:
        # This letter is the seat's last reminder.
        present.told[seat] = present.reminded[seat] = deadline
        tell_of_deadline(outlook, seat, "last-chance")
