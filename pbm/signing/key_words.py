"""A key that is made from twelve words, so that it can live on paper.

The words and their seed are BIP-39's, and the key is that seed's Ed25519 master key by SLIP-0010.
The pad does the same in `pad/script/key-words.js`.
"""

import hmac
import re
from functools import cache

from mnemonic import Mnemonic

from pbm.errors import Refusal, did_you_mean
from pbm.signing.keys import PrivateKey
from pbm.text.decoding import plain

COUNT = 12
# BIP-39's passphrase. With it, these keys are never those that a wallet makes of the same words.
_PURPOSE = "pbm"


@cache
def _english() -> Mnemonic:
    return Mnemonic("english")


def word_list() -> list[str]:
    return list(_english().wordlist)


def new_words() -> str:
    return _english().generate(strength=128)


def key_from_words(typed: str) -> PrivateKey:
    """Letter case, numbering and punctuation do not matter."""
    words = re.findall(r"[^\W\d_]+", plain(typed).lower())
    if len(words) != COUNT:
        raise Refusal(f"A key has {COUNT} words, and you gave {len(words)}. Type them all again.")
    for number, word in enumerate(words, 1):
        if word not in word_list():
            guess = did_you_mean(word, word_list())
            raise Refusal(f"Word {number}, {word[:40]!r}, is not one that keys are made of.{guess}")
    if not _english().check(" ".join(words)):
        raise Refusal(
            "These words do not belong together: one is wrong or out of place. "
            "Compare them with your printed copy."
        )
    return master_key(Mnemonic.to_seed(" ".join(words), _PURPOSE))


def master_key(seed: bytes) -> PrivateKey:
    return PrivateKey.from_private_bytes(hmac.digest(b"ed25519 seed", seed, "sha512")[:32])
