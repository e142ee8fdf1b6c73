"""The command that makes a player's key."""

import sys
from pathlib import Path

import click

from pbm.cli.options import PATH

_MOST_TYPED = 4096


@click.command()
@click.argument("file", type=PATH)
@click.option("--no-passphrase", is_flag=True, help="Do not lock the key with a passphrase.")
@click.option(
    "--words", is_flag=True, help="Make it from your twelve words, which are asked for or piped in."
)
@click.option("--new-words", is_flag=True, help="Make it from new words, which the pad also takes.")
def keygen(file: Path, no_passphrase: bool, words: bool, new_words: bool) -> None:
    """Make the key with which you sign your sheets.

    Keep FILE to yourself, and send FILE.pub to the referee.

    Example: pbm keygen my.key
    """
    from pbm.signing import key_words, keys

    if words and new_words:
        raise click.UsageError("Give --words or --new-words, but not both.")
    made = key_words.new_words() if new_words else ""
    key = key_words.key_from_words(made or _typed()) if words or made else keys.generate()
    passphrase = ""
    if not no_passphrase:
        prompt = "Passphrase (or just Enter for none)"
        passphrase = click.prompt(prompt, "", True, True, show_default=False, err=True)
    keys.write_pair(file, key, passphrase)
    click.echo(f"Keep {file} secret and safe. Send {file}.pub to your referee.")
    click.echo(f"Its fingerprint is {keys.fingerprint(keys.public_of(key))}")
    if made:
        click.echo(f"Print these words, and show them to nobody. They are the same key:\n{made}")


def _typed() -> str:
    """Never an argument, which the shell's history and other users could see."""
    from pbm.text.decoding import decode

    if sys.stdin.isatty():
        return str(click.prompt("Your twelve words, on one line", err=True))
    return decode(sys.stdin.buffer.read(_MOST_TYPED))
