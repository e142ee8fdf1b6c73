"""`pbm ask`: rules questions about the present position."""

from pathlib import Path

import click

from pbm.cli.options import PATH, open_game


@click.command()
@click.argument(
    "question", type=click.Choice(["odds", "sight", "range", "reach"], case_sensitive=False)
)
@click.argument("words", nargs=-1, required=True, metavar="WORDS...")
@click.option("--record", type=PATH, help="The game's record. It may also stand among the words.")
def ask(question: str, words: tuple[str, ...], record: Path | None) -> None:
    """Ask for odds, a line of sight, a range, or a unit's reach.

    \b
    Examples:
      pbm ask odds 2412 with JAN WIN --record sadowa.jsonl.gz
      pbm ask odds 26 7 --record sadowa.jsonl.gz
      pbm ask sight 2A1 BRA --record sadowa.jsonl.gz
      pbm ask range 2009 2412 --record sadowa.jsonl.gz
      pbm ask reach JAN --record sadowa.jsonl.gz
    """
    from pbm.report.answers import answer

    named = None if record else next((word for word in words if Path(word).is_file()), None)
    if not (record := Path(named) if named else record):
        raise click.UsageError("Name the game's record with --record.")
    text = " ".join(word for word in words if word != named)
    click.echo(answer(open_game(record), question, text), nl=False)
