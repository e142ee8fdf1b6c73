"""Reading a die from a hash, in a way that a player can repeat by eye."""

import shlex

from pbm.dice.seeds import sha256
from pbm.errors import Refusal


def roll(seed: str, orders: str, label: str, sides: int) -> int:
    """The roll that bears this label: 1 to `sides`, but 0 to 9 on a ten-sided die."""
    if sides < 2:
        raise Refusal(f"{label}: there is no {sides}-sided die. Roll one of two sides or more.")
    digest = sha256(_hashed_text(seed, orders, label))
    if sides > 10:
        return int(digest, 16) % sides + 1
    # Skipping the other digits keeps the faces equally likely; a remainder would not.
    faces = "0123456789" if sides == 10 else "123456789"[:sides]
    while True:
        for digit in reversed(digest):
            if digit in faces:
                return int(digit)
        digest = sha256(digest)


def command(seed: str, orders: str, label: str) -> str:
    """The shell line that prints the hash from which a roll is read."""
    return f"printf %s {shlex.quote(_hashed_text(seed, orders, label))} | sha256sum"


def _hashed_text(seed: str, orders: str, label: str) -> str:
    return f"{seed} {orders} {label}"
