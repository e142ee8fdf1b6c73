"""The referee's signed word that a step was sealed, which players get before its number exists."""

from pbm.record.chain import Link
from pbm.record.entries import Act
from pbm.record.receipts import signed_blocks
from pbm.signing import armour, sshsig
from pbm.signing.keys import PrivateKey

_TITLE = "pbm seal"


def issue(game: str, link: Link[Act], key: PrivateKey) -> str:
    seal = link.entry.seal
    assert seal
    number = f"round {seal.round}" if seal.round else f"day {seal.day}"
    lines = [_TITLE, f"game {game}", f"time {link.entry.time}", number, f"entry {link.hash}"]
    return armour.signed_text("\n".join(lines), key, namespace=sshsig.REFEREE)


def find_notices(data: bytes, place: str) -> list[tuple[dict[str, str], str]]:
    """The lines of each notice in a text, by their first words, with the key that signed it."""
    return signed_blocks(_TITLE, data, place)
