import gzip

import pytest

from pbm.errors import Refusal
from pbm.record import chain


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress,
        lambda data: data.replace(b"\n", b"\r\n") + b"\r\n",
        lambda data: data.decode().encode("utf-8-sig"),
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_a_record_reads_alike_however_it_was_saved(hobby, tmp_path, saved):
    path = tmp_path / "record"
    path.write_bytes(saved(b"".join(hobby.record())))
    assert [link.line for link in chain.read_record(path)] == hobby.record()


@pytest.mark.parametrize(
    ("spoilt", "says"),
    [
        (lambda data: b"", "is not a game's record"),
        (lambda data: b"move JAN 2110", "is not a game's record"),
        (lambda data: data[:-40], "entry 2 is damaged or cut short"),
        (lambda data: gzip.compress(data)[:-40], "damaged gzip"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "Install a newer pbm"),
        (
            lambda data: data.replace(b'"turn":4', b'"turn":5'),
            "entry 2 (step 0): it has been changed",
        ),
        (lambda data: b'{"a":' + b"[" * 100_000, "entry 1 is damaged"),
    ],
)
def test_a_spoilt_record_is_refused_with_the_cause(hobby, tmp_path, spoilt, says):
    path = tmp_path / "record"
    path.write_bytes(spoilt(b"".join(hobby.record())))
    with pytest.raises(Refusal) as refusal:
        chain.read_record(path)
    assert says in str(refusal.value)
    assert str(path) in str(refusal.value)


def test_a_record_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(chain, "MOST_BYTES", 1 << 20)
    with pytest.raises(Refusal, match="limit of 1 MiB"):
        chain.record_lines(gzip.compress(b"{" * (2 << 20)), "bomb")
