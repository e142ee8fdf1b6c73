"""The commands with which a referee makes the club's own templates."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbm.cli.options import PATH, emit, open_club
from pbm.errors import Refusal, did_you_mean

if TYPE_CHECKING:
    from pbm.referee.club import Club

_PREVIEWS = (".txt", ".html", ".pdf", ".png", ".svg", ".eml")


@click.group()
def templates() -> None:
    """Give the club's reports and letters its own wording and look.

    Example: pbm --club club templates copy letters/help.txt.j2
    """


@templates.command("list")
def list_() -> None:
    """Name every template, and mark those that the club overrides.

    Example: pbm --club club templates list
    """
    from pbm.text.overrides import Overrides
    from pbm.text.templates import built_in

    own = Overrides(open_club().templates)
    for name in built_in():
        click.echo(f"{name}  (the club's own)" if own.has(name) else name)


@templates.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
def copy(names: tuple[str, ...]) -> None:
    """Put a built-in template into the club's folder, for you to edit.

    Example: pbm --club club templates copy letters/help.txt.j2
    """
    from pbm.text.templates import FOLDER

    folder = open_club().templates
    chosen = list(dict.fromkeys(map(_template_named, names)))
    for name in chosen:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise Refusal(f"{folder / name} is there already. To start afresh, delete it first.")
    for name in chosen:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes((FOLDER / name).read_bytes())
        click.echo(f"Edit {folder / name}")


def _template_named(words: str) -> str:
    """The folder and the ending can be left out, if only one template fits."""
    from pbm.text.templates import built_in

    name = words.replace("\\", "/").lower().removeprefix("templates/")
    fitting = [each for each in built_in() if f"/{name}." in f"/{each}."]
    if name in built_in() or len(fitting) == 1:
        return name if name in built_in() else fitting[0]
    if fitting:
        raise Refusal(f"{words} could be {' or '.join(fitting)}. Give the whole name.")
    guess = did_you_mean(name, built_in())
    raise Refusal(f"There is no template {words}.{guess} For all of them: pbm templates list")


@templates.command()
@click.argument("game", required=False)
@click.option("--seat", help="As this seat sees it. Default: the seat whose turn it is.")
@click.option(
    "-o", "--output", type=PATH, required=True, metavar="FILE", help=f"As {' '.join(_PREVIEWS)}."
)
def preview(game: str | None, seat: str | None, output: Path) -> None:
    """Write a game's newest report with the club's templates. Nothing is sent.

    Without a GAME, it plays a short one for the purpose. An .eml file is the whole mail.

    Example: pbm --club club templates preview -o preview.pdf
    """
    from pbm.referee.trial import GAME, trial
    from pbm.text.overrides import Overrides, in_force

    if (ending := output.suffix.lower()) not in _PREVIEWS:
        raise click.BadParameter(f"end it with one of {' '.join(_PREVIEWS)}", param_hint="-o")
    club = open_club()
    with in_force(own := Overrides(club.templates)):
        if game:
            made = _previewed(club, game, seat, ending)
        else:
            with trial(club) as example:
                with in_force(None):
                    example.open()
                example.club.settings = club.settings
                made = _previewed(example.club, GAME, seat, ending)
    emit(made, output)
    if own.breakages:
        lines = [str(each) for each in own.breakages.values()]
        raise Refusal("\n".join([*lines, f"So {output} shows the built-in templates instead."]))
    click.echo(f"Wrote {output}.", err=True)


def _previewed(club: "Club", name: str, seat: str | None, ending: str) -> bytes:
    from pbm.referee import records
    from pbm.referee.status import known_game
    from pbm.referee.writing import specimen

    game = records.load_game(club, known_game(club, name))
    reader = game.seat(seat) if seat else next(iter(game.step.waiting_for), None)
    return specimen(club, game, reader, ending.removeprefix("."))
