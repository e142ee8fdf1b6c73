"""The order of a face-down deck, which the referee's committed salt fixes."""

import hmac

from pbm.dice.seeds import sha256


def salt_for(secret: bytes, game: str, began: str) -> str:
    return hmac.new(secret, f"decks {game} {began}".encode(), "sha256").hexdigest()


def shuffled(salt: str, label: str, cards: int) -> list[int]:
    """The numbers from 0, in the order of the hashes of `SALT LABEL NUMBER`."""
    return sorted(range(cards), key=lambda number: sha256(f"{salt} {label} {number}"))
