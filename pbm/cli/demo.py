"""The command that shows the whole product at work."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbm.cli.options import PATH, listed, pace_option

if TYPE_CHECKING:
    from pbm.rules.protocol import Pace


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option(
    "--scenario",
    default="blood-and-iron/morning",
    show_default=True,
    metavar="NAME",
    help="PACK/SCENARIO, a pack for its first scenario, or a scenario of Blood & Iron.",
)
@click.option(
    "--options",
    "--option",
    multiple=True,
    metavar="LIST",
    help="Advanced rules and variants. Default: all.",
)
@pace_option
def demo(folder: Path, scenario: str, options: tuple[str, ...], pace: "Pace | None") -> None:
    """Watch two staff players fight a whole battle through signed sheets.

    It leaves DIR/club, DIR/reports and DIR/record.jsonl.

    Example: pbm demo battle
    """
    from rich.console import Console

    from pbm.game.verify import verify
    from pbm.referee.demo import play_demo
    from pbm.referee.new_game import scenario_in_full
    from pbm.report.proof import verdict

    scenario = scenario_in_full(scenario)
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    with console.status("The staffs are writing their orders"):
        for game in play_demo(folder, scenario, listed(options) or ["all"], pace):
            step, options_in_force = game.step, ", ".join(game.start.terms.options) or "none"
            seats = " and ".join(sheet.seat.title() for sheet in step.sheets)
            cause = (
                f"orders from {seats}, dice rolled: {len(step.rolls)}"
                if seats
                else f"options: {options_in_force}"
            )
            ahead = f"turn {step.status.turn}, {step.status.phase}"
            console.print(f"Report {game.code:<10} {cause}. Now: {ahead}")
    click.echo(verdict(verify((folder / "record.jsonl").read_bytes().splitlines())))
    winner = step.status.winner
    click.echo(f"{winner.title()} won." if winner else "The battle was a draw.")
    last = f"report-{step.step:02}"
    click.echo(f"The reports are in {folder / 'reports'}: open the last, {last}.pdf or .html.")
    click.echo(f"The whole battle as a booklet: pbm chronicle {folder / 'record.jsonl'}")
    click.echo(f"Prove it yourself: pbm verify {folder / 'record.jsonl'}")
