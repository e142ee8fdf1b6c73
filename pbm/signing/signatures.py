"""What the rest of pbm asks of a player's key or signature, whichever kind it is."""

from pbm.signing import keys, sshsig
from pbm.signing.sshsig import ORDERS


def verifies(signature: str, message: bytes, key: str) -> bool:
    """Whether this key signed exactly this message. The answer never changes with time."""
    return sshsig.verifies(signature, message, key, ORDERS)


def raw(signature: str) -> bytes:
    """The part of a signature that nobody but its signer can vary."""
    return sshsig.parse(signature).raw


def prehash(signature: str, message: bytes) -> str:
    """What lets a signature be checked while its message is still secret."""
    return sshsig.prehash(signature, message)


def verifies_prehash(signature: str, prehash: str, key: str) -> bool:
    return sshsig.verifies_prehash(signature, prehash, key, ORDERS)


def fingerprint(key: str) -> str:
    return keys.fingerprint(key)


def read_public(data: bytes, place: str) -> str:
    return keys.read_public(data, place)


def payload(message: bytes) -> bytes:
    """The sheet within the signed bytes."""
    return message
