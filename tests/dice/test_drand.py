import json
from datetime import datetime

import pytest
from py_arkworks_bls12381 import G1Point, Scalar

from pbm.dice import drand
from tests.relays import real_rounds, signature_of, use_test_key

FIELD = int(
    "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
    16,
)


def test_real_rounds_verify_and_give_their_randomness(shared):
    known = json.loads((shared / "data" / "drand" / "quicknet.json").read_text())
    assert known["chain"]["public_key"] == drand.PUBLIC_KEY
    assert known["chain"]["hash"] == drand.CHAIN_HASH
    assert len(known["rounds"]) == 6
    for each in known["rounds"]:
        assert drand.verifies(each["round"], each["signature"])
        assert not drand.verifies(each["round"] + 1, each["signature"])
        assert drand.seed_of(each["signature"]) == each["randomness"]
        assert drand.time_of(each["round"]) == datetime.fromisoformat(each["time_utc"]).timestamp()


@pytest.mark.parametrize(("offset", "expected"), [(-0.001, 500), (0, 501), (2.999, 501), (3, 502)])
def test_the_round_after_a_moment_is_strictly_later(offset, expected):
    assert drand.round_after(drand.time_of(500) + offset) == expected


def test_the_first_round_follows_any_moment_before_the_chain():
    assert drand.round_after(0) == 1


def test_only_the_key_in_force_is_trusted(shared, monkeypatch):
    assert not drand.verifies(42, signature_of(42))
    use_test_key(monkeypatch)
    assert drand.verifies(42, signature_of(42))
    assert not drand.verifies(42, real_rounds(shared)[42])


def test_a_signature_has_one_spelling(monkeypatch):
    use_test_key(monkeypatch)
    round_ = next(n for n in range(1, 99) if int(signature_of(n), 16) % 2**381 + FIELD < 2**381)
    good = signature_of(round_)
    flipped = [f"{int(good, 16) ^ 1 << bit:096x}" for bit in (0, 381, 382, 383)]
    unreduced = f"{int(good, 16) + FIELD:096x}"
    others = [good.upper(), good + "\n", f" {good}", f"0x{good}", good[:-2], good + "00", ""]
    assert drand.verifies(round_, good)
    assert not any(drand.verifies(round_, each) for each in (*flipped, unreduced, *others))


@pytest.mark.parametrize("round_", [0, -1, 2**64])
def test_an_impossible_round_does_not_verify(round_):
    assert not drand.verifies(round_, signature_of(1))


def test_the_identity_does_not_verify_even_under_a_key_that_would_take_it(monkeypatch):
    monkeypatch.setattr(drand, "PUBLIC_KEY", "c0" + "00" * 95)
    assert not drand.verifies(1, "c0" + "00" * 47)


def test_a_signature_moved_out_of_the_subgroup_does_not_verify(monkeypatch):
    use_test_key(monkeypatch)
    stray = G1Point.from_compressed_bytes_unchecked((1 << 383 | 4).to_bytes(48, "big"))
    # Multiplying by the subgroup's order leaves only the part that lies outside it.
    outside = stray * -Scalar(1) + stray
    moved = G1Point.from_compressed_bytes(bytes.fromhex(signature_of(7))) + outside
    assert not moved.is_in_subgroup()
    assert not drand.verifies(7, moved.to_compressed_bytes().hex())
