"""The command with which a referee gives a game its day's figures."""

import re
from pathlib import Path

import click

from pbm.cli.options import open_club
from pbm.errors import Refusal

_TYPED = re.compile(r"([A-Za-z.-]{1,7})=(.*)")
_VOLUME = re.compile(r"[0-9]{1,13}|[0-9]{1,3}([,. '])[0-9]{3}(\1[0-9]{3}){0,3}")
# Below this a figure is more likely the sales in hundreds, as newspapers print them.
_FEWEST_SHARES = 200_000


@click.command()
@click.argument("game")
@click.argument("given", nargs=-1, metavar="[SYMBOL=VOLUME|SYMBOL=FILE]...")
def figures(game: str, given: tuple[str, ...]) -> None:
    """Enter the volumes that a game's dice are waiting for, or list them.

    Give each in shares, or name a price file. A stock that did not trade has the volume 0. The
    next tick then runs the step.

    Example: pbm --club club figures sadowa IBM=2,494,472 GE=ge.csv
    """
    from pbm.referee import records
    from pbm.referee.club import stamp
    from pbm.referee.figures import Figures

    club = open_club()
    with club.transaction():
        day = Figures(club, records.load_game(club, game))
        if given and club.now() < day.final_at:
            raise Refusal(f"The figures of {day.day} are not final until {stamp(day.final_at)}.")
        for words in given:
            if not (found := _TYPED.fullmatch(words)):
                raise click.BadParameter(f"write SYMBOL=VOLUME, not {words!r}")
            if (stock := found[1].upper()) not in list(day):
                raise Refusal(f"{stock} is not one of this game's stocks: {' '.join(day)}.")
            is_file = found[2].lower().endswith((".csv", ".txt")) or Path(found[2]).is_file()
            day.enter(
                stock, day.read(Path(found[2]), stock) if is_file else _shares(words, found[2])
            )
        known = day.known()
    click.echo(f"Volumes on {day.day} by {day.provider}, in the order in which they serve:")
    for stock in day:
        click.echo(f"  {stock:<7}{f'{known[stock]:,}' if stock in known else 'not known':>15}")


def _shares(words: str, typed: str) -> int:
    if not _VOLUME.fullmatch(typed):
        raise Refusal(f"{words}: give every digit of the volume, such as 2,494,472.")
    if 0 < (volume := int(re.sub(r"\D", "", typed))) < _FEWEST_SHARES:
        raise Refusal(f"{words}: that is very few shares. If it is the sales in hundreds, add 00.")
    return volume
