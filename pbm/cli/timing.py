"""The options that set a new game's deadlines."""

from collections.abc import Callable
from typing import TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., object])

# Each is plain text here, so that a game made by mail is read by the same code.
_OPTIONS = (
    click.option(
        "--deadline",
        metavar="WHEN",
        help="A period, such as '7 days' or 48h, or weekly times, such as 'sunday 20:00' or "
        "'wed 8pm, sat 8pm'. Default: none.",
    ),
    click.option(
        "--zone", metavar="NAME", help="A time zone, such as Europe/London. Default: the club's."
    ),
    click.option(
        "--least-time",
        metavar="PERIOD",
        help="The least time that a weekly deadline leaves. Default: 24 hours.",
    ),
    click.option("--grace", metavar="PERIOD", help="How late a sheet may be. Default: none."),
    click.option(
        "--remind",
        metavar="PERIOD",
        multiple=True,
        help="How long before a deadline to remind a player, such as '3 days, 12h', or none. "
        "Default: a day, or less if the deadline is short.",
    ),
    click.option(
        "--holiday",
        metavar="DATES",
        multiple=True,
        help="Days that do not count, such as 2027-08-03, or '24 Dec to 2 Jan' for every year. "
        "Give it once for each holiday.",
    ),
    click.option(
        "--missed",
        metavar="WHAT",
        help="What a missed deadline does: hold (the seat passes, and its units hold), staff "
        "(the staff writes its sheet), pause or forfeit. Default: hold.",
    ),
    click.option(
        "--forfeit-after",
        metavar="N",
        help="A seat loses at its Nth missed deadline. Earlier ones go as --missed says.",
    ),
    click.option(
        "--cooling-off",
        metavar="PERIOD",
        help="Time after a sheet in which to read its preview and correct a slip. Default: none.",
    ),
)


def timing_options(command: Command) -> Command:
    """The command takes these as `**timing`, for `pbm.timing.timing.timing_from`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
