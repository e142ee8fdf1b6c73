"""The two ingredients of every roll: the referee's chain of seeds and the players' sheets."""

import hashlib
import hmac
import re

CHAIN_LENGTH = 500
NO_ORDERS = "0" * 64


def sha256(text: str) -> str:
    """The hash that `printf %s TEXT | sha256sum` prints."""
    return hashlib.sha256(text.encode()).hexdigest()


def seed(secret: bytes, nonce: str, index: int, length: int) -> str:
    """One seed of a chain. Each is the hash of the next, and seed 0 is the public head."""
    if not 0 <= index <= length:
        raise ValueError(f"a chain of length {length} has no seed {index}")
    link = hmac.new(secret, nonce.encode(), "sha256").hexdigest()
    for _ in range(length - index):
        link = sha256(link)
    return link


def follows(seed: str, earlier: str) -> bool:
    """Whether `seed` is the one that comes after `earlier` in a chain."""
    return re.fullmatch("[0-9a-f]{64}", seed) is not None and sha256(seed) == earlier


def add_sheet(orders: str, message: bytes, raw_signature: bytes) -> str:
    """The running hash of the players' orders, after one more signed sheet."""
    return sha256(f"{orders} {hashlib.sha256(message).hexdigest()} {raw_signature.hex()}")
