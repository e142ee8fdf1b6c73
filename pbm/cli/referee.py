"""A referee's everyday commands. `--club DIR` comes before the command's name."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbm.cli.options import (
    PATH,
    assignment,
    emit,
    emit_json,
    json_option,
    listed,
    open_club,
    output_option,
    pace_option,
    public_key,
)
from pbm.errors import Refusal

if TYPE_CHECKING:
    from pbm.referee.new_game import Player
    from pbm.rules.protocol import Pace


@click.command()
@click.option("--address", required=True, help="The address to which players mail their sheets.")
@click.pass_obj
def init(folder: Path, address: str) -> None:
    """Make a club: a folder that holds any number of games.

    Example: pbm --club club init --address referee@example.org
    """
    from pbm.referee.club import found_club

    found_club(folder, address)
    click.echo(f"Made a club in {folder}. Back that folder up: its secrets cannot be made again.")


@click.command()
@click.argument("game")
@click.argument("scenario", metavar="PACK/SCENARIO")
@click.option(
    "--seat",
    "seats",
    multiple=True,
    required=True,
    metavar="SEAT=ADDR:KEY.pub",
    help="A seat's player, or SEAT=staff for the built-in one.",
)
@pace_option
@click.option(
    "--dice", type=click.Choice(["seeds"]), default="seeds", help="Where the dice come from."
)
@click.option(
    "--options",
    "--option",
    multiple=True,
    metavar="LIST",
    help="Advanced rules and variants, or all, or none. Default: artillery.",
)
def new(
    game: str,
    scenario: str,
    seats: tuple[str, ...],
    pace: "Pace",
    dice: str,
    options: tuple[str, ...],
) -> None:
    """Start a game, and send its first report.

    \b
    Example: pbm --club club new sadowa blood-and-iron/morning \\
        --seat prussia=anna@example.org:anna.pub --seat austria=staff
    """
    from pbm.referee.new_game import choose_game, start_game
    from pbm.referee.status import in_words, status_of
    from pbm.referee.tick import send_now

    named = [assignment(each, "--seat", "SEAT=ADDRESS:KEY.pub") for each in seats]
    players = {seat: _player(value) for seat, value in named}
    if len(players) < len(named):
        raise click.BadParameter("a seat is given twice", param_hint="--seat")
    club = open_club()
    started = start_game(club, game, choose_game(scenario, pace, listed(options)), players)
    click.echo(in_words(status_of(club, started.name)))
    _complain(send_now(club))


def _player(value: str) -> "Player":
    from pbm.mail.addresses import checked_address
    from pbm.referee.new_game import Player

    if value.lower() == "staff":
        return Player()
    address, _, key_file = value.partition(":")
    if not key_file:
        raise click.BadParameter(
            f"give a public key too, as {address}:KEY.pub", param_hint="--seat"
        )
    return Player(checked_address(address), public_key(key_file))


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="FILE...")
def submit(files: tuple[Path, ...]) -> None:
    """Take signed sheets from files, and print receipts or errors.

    Example: pbm --club club submit signed.txt
    """
    from pbm.referee.intake import Verdict, take_sheets
    from pbm.signing.armour import open_file

    club, refused = open_club(), []
    for path in (
        each for each in files if each.suffix != ".sig" or each.with_suffix("") not in files
    ):
        try:
            verdicts = take_sheets(club, open_file(_with_signature(path), str(path)), club.now())
        except Refusal as refusal:
            verdicts = [Verdict(False, str(refusal))]
        for verdict in verdicts:
            if verdict.accepted:
                click.echo(verdict.text)
            else:
                refused.append(f"{path} was refused, and nothing has changed.\n{verdict.text}")
    _complain(refused)


def _with_signature(path: Path) -> bytes:
    """A file, followed by the signature that ssh-keygen left beside it, if it has none inside."""
    from pbm.game.signed import is_signed
    from pbm.sheets.sheet import MOST_BYTES
    from pbm.text.decoding import read_bytes

    data, beside = read_bytes(path, MOST_BYTES), path.with_name(f"{path.name}.sig")
    return (
        data + read_bytes(beside, MOST_BYTES) if beside.is_file() and not is_signed(data) else data
    )


@click.command()
def receive() -> None:
    """Take one mail on standard input, as a mail server's pipe delivers it.

    Example: pbm --club club receive < mail.eml
    """
    from pbm.referee.receiving import receive

    club = open_club()
    receive(club, sys.stdin.buffer.read(), club.now())


@click.command()
def tick() -> None:
    """Fetch mail, resolve what is ready, and send. Run it from cron.

    It is silent when all is well.

    Example: pbm --club club tick
    """
    from pbm.referee.tick import tick

    _complain(tick(open_club()))


@click.command()
@click.argument("game", required=False)
@json_option
def status(game: str | None, as_json: bool) -> None:
    """Show how one game stands, or all of them.

    Example: pbm --club club status sadowa
    """
    from pbm.referee.status import in_words, status_of, statuses

    club = open_club()
    found = [status_of(club, game)] if game else statuses(club)
    if as_json:
        emit_json(found[0] if game else found)
    else:
        click.echo("\n".join(map(in_words, found)) or "The club has no games yet.")


@click.command()
@click.argument("game")
@output_option
def export(game: str, output: Path | None) -> None:
    """Print a game's record. A FILE that ends in .gz is gzipped.

    Example: pbm --club club export sadowa -o sadowa.jsonl
    """
    import gzip

    from pbm.referee.records import record_of

    record = b"".join(record_of(open_club(), game))
    emit(gzip.compress(record, mtime=0) if output and output.suffix == ".gz" else record, output)


def _complain(troubles: Iterable[str]) -> None:
    if text := "\n".join(troubles):
        raise Refusal(text)
