"""The referee's signed word that a sheet arrived."""

import re
from dataclasses import asdict, dataclass, fields

from pbm.errors import Refusal
from pbm.signing import armour, sshsig
from pbm.signing.keys import PrivateKey
from pbm.text.decoding import decode

_TITLE = "pbm receipt"
_BLOCK = re.compile(
    rf"^\s*{_TITLE}\s*$.{{1,4000}}?-----END SSH SIGNATURE-----", re.MULTILINE | re.DOTALL
)


@dataclass(frozen=True)
class Receipt:
    """`answers` and `after` are the report's code and hash. `sheet` is `public` or `secret`."""

    game: str
    seat: str
    answers: str
    after: str
    sheet: str
    revision: str
    digest: str
    time: str


def issue(receipt: Receipt, key: PrivateKey) -> str:
    lines = [_TITLE, *(f"{name} {value}" for name, value in asdict(receipt).items())]
    return armour.signed_text("\n".join(lines), key, namespace=sshsig.REFEREE)


def find_receipts(data: bytes, place: str) -> list[tuple[Receipt, str]]:
    """Every receipt in a text, whatever surrounds it, with the key that signed it."""
    found = []
    for block in _BLOCK.findall(decode(data)):
        signed = armour.open_file(block.encode(), place, sshsig.REFEREE)[0]
        said = dict(line.partition(" ")[::2] for line in decode(signed.message).splitlines())
        if (
            any(each.name not in said for each in fields(Receipt))
            or not said["revision"].isdecimal()
        ):
            raise Refusal(f"{place} holds a receipt that lacks some of its lines.")
        found.append((Receipt(*(said[each.name] for each in fields(Receipt))), signed.key))
    return found
