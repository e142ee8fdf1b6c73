"""What the rest of pbm asks of a player's key or signature, whichever kind it is."""

from collections.abc import Callable, Iterable

from pbm.signing import armour, keys, pgp_armour, pgpsig, sshsig
from pbm.signing.armour import Signed
from pbm.signing.sshsig import ORDERS
from pbm.text.decoding import decode


def is_openpgp(key_or_signature: str) -> bool:
    return key_or_signature.startswith(pgpsig.PREFIX)


def verifies(signature: str, message: bytes, key: str) -> bool:
    """Whether this key signed exactly this message. The answer never changes with time."""
    if is_openpgp(signature):
        return pgpsig.verifies(signature, message, key)
    return sshsig.verifies(signature, message, key, ORDERS)


def raw(signature: str) -> bytes:
    """The part of a signature that nobody but its signer can vary."""
    return (pgpsig.parse(signature) if is_openpgp(signature) else sshsig.parse(signature)).raw


def prehash(signature: str, message: bytes) -> str:
    """What lets a signature be checked while its message is still secret."""
    return (pgpsig.prehash if is_openpgp(signature) else sshsig.prehash)(signature, message)


def verifies_prehash(signature: str, prehash: str, key: str) -> bool:
    if is_openpgp(signature):
        return pgpsig.verifies_prehash(signature, prehash, key)
    return sshsig.verifies_prehash(signature, prehash, key, ORDERS)


def fingerprint(key: str) -> str:
    return pgpsig.fingerprint(key) if is_openpgp(key) else keys.fingerprint(key)


def same_key(one: str, other: str) -> bool:
    """Two exports of one OpenPGP key may differ, as in their expiry."""
    if is_openpgp(one) and is_openpgp(other):
        return fingerprint(one) == fingerprint(other)
    return one == other


def read_public(data: bytes, place: str) -> str:
    """The key of a file, in the one line that a seat stores."""
    text = decode(data)
    if pgp_armour.is_binary_key(data) or pgp_armour.marks(text) or is_openpgp(text.lstrip()):
        from pbm.signing import certificates

        return certificates.read_public(data, place)
    return keys.read_public(data, place)


def is_signed(data: bytes) -> bool:
    """Whether a file bears a signature, good or not."""
    return _bears_ssh(data) or _bears_openpgp(data)


def open_file(
    data: bytes, place: str, known_keys: Callable[[], Iterable[str]] = tuple
) -> list[Signed]:
    """Every signed text of a file. An OpenPGP signature does not carry its key, so that is sought
    among `known_keys`, and must be good today."""
    if _bears_openpgp(data) and not _bears_ssh(data):
        from pbm.signing import openpgp

        return openpgp.open_file(data, place, list(known_keys()))
    return armour.open_file(data, place)


def payload(message: bytes, signature: str = pgpsig.PREFIX) -> bytes:
    """The sheet within the signed bytes: all of them, unless a mail program signed a whole letter.

    The bytes themselves tell which, so that a referee cannot choose how they are read.
    """
    if is_openpgp(signature) and b"content-type:" in message.lower():
        from pbm.signing import pgp_mime

        if pgp_mime.is_part(message):
            sheets = pgp_mime.sheets(message)
            return sheets[0].encode() if len(sheets) == 1 else b""
    return message


def _bears_ssh(data: bytes) -> bool:
    return "SSH SIGNATURE" in " ".join(decode(data).replace("\0", "").split())


def _bears_openpgp(data: bytes) -> bool:
    return any("KEY" not in title for title, _ in pgp_armour.marks(decode(data)))
