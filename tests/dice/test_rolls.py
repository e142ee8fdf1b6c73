import os
import re
import shutil
import subprocess
from collections import Counter

import pytest

from pbm.dice.rolls import command, roll
from pbm.dice.seeds import sha256
from pbm.errors import Refusal

SEED, ORDERS = sha256("seed"), sha256("orders")


@pytest.fixture
def printed_hash(tmp_path):
    if not (shutil.which("sh") and shutil.which("sha256sum")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("sha256sum is not installed")

    def run(line):
        return subprocess.check_output(["sh", "-c", line], cwd=tmp_path, text=True).split()[0]

    return run


@pytest.mark.parametrize(
    "label", ["sadowa/5/prussia/combat-2/die-1", "Königgrätz/1", 'it\'s "$HOME" `x` %s \\n']
)
def test_sha256sum_repeats_a_roll(printed_hash, label):
    digest = printed_hash(command(SEED, ORDERS, label))
    assert digest == sha256(f"{SEED} {ORDERS} {label}")
    for sides in range(2, 10):
        assert roll(SEED, ORDERS, label, sides) == int(re.findall(f"[1-{sides}]", digest)[-1])
    assert roll(SEED, ORDERS, label, 10) == int(re.findall("[0-9]", digest)[-1])
    for sides in (11, 20, 100):
        assert roll(SEED, ORDERS, label, sides) == int(digest, 16) % sides + 1


def test_a_hash_that_shows_no_face_is_hashed_again(printed_hash):
    labels = (f"coin-{number}" for number in range(100_000))
    label = next(x for x in labels if not re.search("[12]", sha256(f"{SEED} {ORDERS} {x}")))
    again = printed_hash(f"printf %s {printed_hash(command(SEED, ORDERS, label))} | sha256sum")
    assert roll(SEED, ORDERS, label, 2) == int(re.findall("[12]", again)[-1])


@pytest.mark.parametrize(("sides", "lowest"), [(2, 1), (6, 1), (9, 1), (10, 0), (20, 1)])
def test_every_face_comes_up_about_equally(sides, lowest):
    counts = Counter(roll(SEED, ORDERS, f"die-{number}", sides) for number in range(1000 * sides))
    assert sorted(counts) == list(range(lowest, lowest + sides))
    assert all(870 < count < 1130 for count in counts.values())  # four standard deviations


@pytest.mark.parametrize("sides", [1, 0, -6])
def test_a_die_has_at_least_two_sides(sides):
    with pytest.raises(Refusal, match="two sides or more"):
        roll(SEED, ORDERS, "die", sides)
