"""`pbm try`: play rule cases and say what happened."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pbm.game.cases.verdict import Verdict

MAX_FILE_BYTES = 2_000_000


@click.command("try")
@click.argument(
    "files", metavar="CASE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--pack",
    metavar="PACK",
    help="The pack, or a pack's folder, to use in place of the one that a case names.",
)
def try_cases(files: tuple[Path, ...], pack: str | None) -> None:
    """Settle a rules question with a small position and given dice.

    Each CASE is a YAML file of one or more cases, or a folder of such files.
    They are played through the real rules: Blood & Iron's, or those of the
    classic pack that a case names. The status is 1 if any does not end as it
    expects.

    \b
    Example: save these lines as woods.yaml, and run: pbm try woods.yaml
      phases: [prussia combat]
      map: {woods: [1010]}
      units:
        P1: prussia infantry 9-5/5-5 at 1009
        A1: austria infantry 8-4/4-4 at 1010
      dice: [2, 4]
      orders:
        prussia: [attack 1010 with P1, disrupt P1]
    """
    from pbm.game.cases.reading import pack_of, read_cases
    from pbm.game.cases.verdict import try_case
    from pbm.packs.loader import load_pack
    from pbm.text.decoding import read_text

    trees = {pack: load_pack(pack)} if pack else {}
    paths = [each for path in files for each in sorted(path.glob("*.y*ml")) or [path]]
    cases = [
        case for file in paths for case in read_cases(read_text(file, MAX_FILE_BYTES), str(file))
    ]
    failed = []
    for case in cases:
        if (name := pack or case.pack) not in trees:
            trees[name] = pack_of(case)
        verdict = try_case(case, trees[name])
        _show(verdict)
        failed += [case] * bool(verdict.failures)
    click.echo(f"{len(cases)} case{'s' * (len(cases) > 1)} played, {len(failed) or 'none'} failed.")
    for case in failed:
        click.echo(f"  {case.place}: {case.title}")
    if failed:
        raise click.exceptions.Exit(1)


def _show(verdict: "Verdict") -> None:
    click.echo(verdict.case.title)
    for line in (*verdict.story, *(f"FAILED: {each}" for each in verdict.failures)):
        click.echo(f"  {line}")
    if verdict.case.written.expect and not verdict.failures:
        click.echo("  As expected.")
    click.echo()
