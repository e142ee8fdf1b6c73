"""The drand beacon's quicknet chain: when each round falls, and whether a signature is its own."""

import hashlib
import re

PUBLIC_KEY = (
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
GENESIS = 1692803367
PERIOD = 3
DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


def round_after(moment: float) -> int:
    """The first round whose time is later than the moment."""
    return max(1, int((moment - GENESIS) // PERIOD) + 2)


def time_of(round_: int) -> float:
    """When the beacon signs a round, in seconds since 1970."""
    return float(GENESIS + (round_ - 1) * PERIOD)


def message_of(round_: int) -> bytes:
    """What the beacon signs for a round."""
    return hashlib.sha256(round_.to_bytes(8, "big")).digest()


def verifies(round_: int, signature_hex: str) -> bool:
    """Whether this is the round's signature, in the one spelling that gives its seed."""
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    if not (0 < round_ < 1 << 64 and re.fullmatch("[0-9a-f]{96}", signature_hex)):
        return False
    try:
        # Unlike its unchecked twin, this refuses a point off the curve or outside the subgroup.
        signature = G1Point.from_compressed_bytes(bytes.fromhex(signature_hex))
        key = G2Point.from_compressed_bytes(bytes.fromhex(PUBLIC_KEY))
    except ValueError:
        return False
    if signature == G1Point.identity() or signature.to_compressed_bytes().hex() != signature_hex:
        return False
    signed = G1Point.hash_to_curve(message_of(round_), DOMAIN)
    return GT.pairing_check([signature, -signed], [G2Point(), key])


def seed_of(signature_hex: str) -> str:
    """What drand calls the round's randomness: the SHA-256 of the signature's bytes."""
    return hashlib.sha256(bytes.fromhex(signature_hex)).hexdigest()
