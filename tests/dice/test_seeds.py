import hashlib
import itertools

import pytest

from pbm.dice.seeds import CHAIN_LENGTH, NO_ORDERS, add_sheet, follows, seed, sha256


def test_the_far_end_is_the_hmac_of_rfc_4231():
    far_end = seed(b"Jefe", "what do ya want for nothing?", CHAIN_LENGTH, CHAIN_LENGTH)
    assert far_end == "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"


def test_each_seed_follows_only_the_one_before():
    chain = [seed(b"secret", "sadowa", index, 5) for index in range(6)]
    for later, earlier in itertools.product(range(6), repeat=2):
        assert follows(chain[later], chain[earlier]) == (later == earlier + 1)


@pytest.mark.parametrize("text", ["A" * 64, "a" * 63, "a" * 64 + "\n", "g" * 64, ""])
def test_only_a_hash_can_be_a_seed(text):
    assert not follows(text, sha256(text))


@pytest.mark.parametrize("index", [-1, 6])
def test_there_are_no_seeds_beyond_the_chain(index):
    with pytest.raises(ValueError, match="has no seed"):
        seed(b"secret", "sadowa", index, 5)


def test_a_sheet_adds_its_digest_and_its_signature():
    digest = hashlib.sha256(b"move\n").hexdigest()
    text = f"{'0' * 64} {digest} {'ab' * 64}"
    expected = hashlib.sha256(text.encode()).hexdigest()
    assert add_sheet(NO_ORDERS, b"move\n", b"\xab" * 64) == expected
