import base64
import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.signing import keys, sshsig, wire
from pbm.signing.sshsig import ORDERS, REFEREE

MESSAGE = b"move JAN 2110\r\n\xff"


def one_line(armoured):
    return "".join(armoured.decode().splitlines()[1:-1])


def test_signs_exactly_as_ssh_keygen_does(ssh_sign, key):
    assert sshsig.sign(MESSAGE, key, ORDERS) == one_line(ssh_sign(MESSAGE))


@pytest.mark.parametrize("algorithm", ["sha512", "sha256"])
def test_verifies_either_hash_from_the_message_or_its_digest(ssh_sign, key, algorithm):
    blob = one_line(ssh_sign(MESSAGE, "-O", f"hashalg={algorithm}"))
    public = keys.public_of(key)
    parsed = sshsig.parse(blob)
    assert (parsed.key, parsed.namespace, parsed.algorithm) == (public, ORDERS, algorithm)
    assert parsed.raw == base64.b64decode(blob)[-64:]
    assert sshsig.verifies(blob, MESSAGE, public, ORDERS)
    digest = sshsig.prehash(blob, MESSAGE)
    assert digest == hashlib.new(algorithm, MESSAGE).hexdigest()
    assert sshsig.verifies_prehash(blob, digest, public, ORDERS)
    for wrong in (digest[::-1], digest.upper(), digest[:-2], "", "not hex"):
        assert not sshsig.verifies_prehash(blob, wrong, public, ORDERS)


def test_message_key_and_namespace_must_all_match(key):
    blob, public = sshsig.sign(MESSAGE, key, ORDERS), keys.public_of(key)
    assert not sshsig.verifies(blob, MESSAGE + b"\n", public, ORDERS)
    assert not sshsig.verifies(blob, MESSAGE, keys.public_of(keys.generate()), ORDERS)
    assert not sshsig.verifies(blob, MESSAGE, "no key", ORDERS)
    assert not sshsig.verifies(blob, MESSAGE, public, REFEREE)


@pytest.mark.parametrize("namespace", [ORDERS, REFEREE])
def test_no_character_of_a_signature_can_change(key, namespace):
    blob, public = sshsig.sign(MESSAGE, key, namespace), keys.public_of(key)
    for place, old in enumerate(blob):
        for new in {"A", "B", "=", " ", "é", ""} - {old}:
            changed = blob[:place] + new + blob[place + 1 :]
            assert not sshsig.verifies(changed, MESSAGE, public, namespace)


def test_cut_off_and_trailing_bytes_are_damage(key):
    binary = base64.b64decode(sshsig.sign(MESSAGE, key, ORDERS))
    for damaged in [binary + b"\0", *(binary[:end] for end in range(len(binary)))]:
        with pytest.raises(Refusal, match="damaged"):
            sshsig.parse(wire.to_base64(damaged))


def test_the_reserved_field_gives_no_second_spelling(key):
    blob = sshsig.sign(MESSAGE, key, ORDERS)
    binary = base64.b64decode(blob)
    fields = wire.split(binary[10:], 5)
    fields[2] = b"anything"
    other = wire.to_base64(binary[:10] + wire.join(*fields))
    assert sshsig.respell(other) == blob
    assert not sshsig.verifies(other, MESSAGE, keys.public_of(key), ORDERS)


@settings(derandomize=True, deadline=None)
@given(st.text() | st.binary().map(lambda data: wire.to_base64(b"SSHSIG\0\0\0\1" + data)))
def test_arbitrary_text_never_verifies(key, blob):
    assert not sshsig.verifies(blob, MESSAGE, keys.public_of(key), ORDERS)
