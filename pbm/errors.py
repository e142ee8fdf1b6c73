"""The one way in which pbm says no."""

from collections.abc import Iterable


class Refusal(Exception):
    """Input that cannot be accepted. The message names the place, the cause and the way out."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for, whatever the letter case."""
    from difflib import SequenceMatcher, get_close_matches

    word, spelling = word.casefold()[:80], {name.casefold(): name for name in known}

    def likeness(name: str) -> tuple[bool, float, bool]:
        swapped_letters = sorted(name) == sorted(word)
        return swapped_letters, SequenceMatcher(None, name, word).ratio(), name[:2] == word[:2]

    close = get_close_matches(word, spelling, n=20, cutoff=0.55)
    return spelling[max(close, key=likeness)] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, or nothing if no known word is close."""
    guess = nearest(word, known)
    return f" Did you mean {guess}?" if guess else ""
