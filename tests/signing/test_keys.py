import base64
import os
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.signing import keys


def never_asked():
    raise AssertionError("asked for a passphrase that is not needed")


@pytest.mark.parametrize("passphrase", ["", "Königgrätz 1866"])
def test_reads_the_keys_of_ssh_keygen(ssh_keygen, tmp_path, passphrase):
    path = tmp_path / "key"
    ssh_keygen("-t", "ed25519", "-a", "2", "-N", passphrase, "-C", "my key", "-f", path)
    ask = (lambda: passphrase) if passphrase else never_asked
    public = keys.read_public((tmp_path / "key.pub").read_bytes(), "key.pub")
    assert public == (tmp_path / "key.pub").read_text().removesuffix(" my key\n")
    assert keys.public_of(keys.read_private(path.read_bytes(), "key", ask)) == public
    assert keys.fingerprint(public) == ssh_keygen("-l", "-f", path).decode().split()[1]


@pytest.mark.parametrize("passphrase", [None, "Königgrätz 1866"])
def test_ssh_keygen_reads_our_keys(ssh_keygen, tmp_path, key, passphrase):
    keys.write_pair(tmp_path / "my.key", key, passphrase)
    shown = ssh_keygen("-y", "-P", passphrase or "", "-f", tmp_path / "my.key").decode()
    assert shown.strip() == (tmp_path / "my.key.pub").read_text().strip() == keys.public_of(key)


def test_each_new_key_is_different():
    assert keys.public_of(keys.generate()) != keys.public_of(keys.generate())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_only_the_owner_can_read_a_private_key(key_file):
    assert key_file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", ["key", "key.pub"])
def test_nothing_is_overwritten_or_left_behind(tmp_path, key, name):
    (tmp_path / name).write_text("precious")
    with pytest.raises(Refusal, match="already exists"):
        keys.write_pair(tmp_path / "key", key, None)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "precious"}


def test_a_missing_folder_is_refused(tmp_path, key):
    with pytest.raises(Refusal, match="cannot be written"):
        keys.write_pair(tmp_path / "nowhere" / "key", key, None)


SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "indented": lambda text: textwrap.indent(text, "\xa0 ").encode(),
    "no final newline": lambda text: text.strip().encode(),
    "wrapped": lambda text: "\n".join(textwrap.fill(x, 40) for x in text.split("\n")).encode(),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_keys_as_people_save_them(key, key_file, save):
    public = keys.public_of(key)
    assert keys.read_public(save(f"{public} Jörg's laptop\n"), "k") == public
    assert keys.public_of(keys.read_private(save(key_file.read_text()), "k", never_asked)) == public


def test_an_rfc_4716_export(ssh_keygen, key, key_file):
    exported = ssh_keygen("-e", "-f", f"{key_file}.pub")
    assert b"BEGIN SSH2 PUBLIC KEY" in exported
    assert keys.read_public(exported, "k") == keys.public_of(key)


def test_a_shortened_key_does_not_borrow_from_its_comment(key):
    with pytest.raises(Refusal, match="damaged"):
        keys.read_public(f"{keys.public_of(key)[:-3]} bob\n".encode(), "k")


def test_two_public_keys_are_refused(key):
    both = f"{keys.public_of(key)}\n{keys.public_of(keys.generate())}\n"
    with pytest.raises(Refusal, match="2 keys"):
        keys.read_public(both.encode(), "k")


@pytest.mark.parametrize(("kind", "bits", "name"), [("rsa", 1024, "RSA"), ("ecdsa", 256, "ecdsa")])
def test_other_types_are_named(ssh_keygen, tmp_path, kind, bits, name):
    ssh_keygen("-t", kind, "-b", bits, "-a", "1", "-N", "secret", "-f", tmp_path / "k")
    with pytest.raises(Refusal, match=f"^k.pub: .*{name}.*needs Ed25519"):
        keys.read_public((tmp_path / "k.pub").read_bytes(), "k.pub")
    with pytest.raises(Refusal, match=f"^k: .*{name}.*needs Ed25519"):
        keys.read_private((tmp_path / "k").read_bytes(), "k", never_asked)


def test_the_wrong_half_of_a_pair(key, key_file):
    with pytest.raises(Refusal, match="this is a private key"):
        keys.read_public(key_file.read_bytes(), "k")
    with pytest.raises(Refusal, match="this is a public key"):
        keys.read_private(keys.public_of(key).encode(), "k", never_asked)


@pytest.mark.parametrize("cipher", ["aes256-ctr", "aes256-gcm@openssh.com"])
@pytest.mark.parametrize("guess", ["", "wrong"])
def test_a_wrong_passphrase(ssh_keygen, tmp_path, cipher, guess):
    ssh_keygen("-t", "ed25519", "-a", "1", "-Z", cipher, "-N", "right", "-f", tmp_path / "k")
    with pytest.raises(Refusal, match="passphrase is wrong"):
        keys.read_private((tmp_path / "k").read_bytes(), "k", lambda: guess)


def test_damage_to_a_private_key_never_gives_another_key(key, key_file):
    first, *body, last = key_file.read_bytes().splitlines()
    binary = base64.b64decode(b"".join(body))
    for place in range(len(binary)):
        changed = binary[:place] + bytes([binary[place] ^ 1]) + binary[place + 1 :]
        for damaged in (changed, binary[:place]):
            data = b"\n".join([first, base64.b64encode(damaged), last])
            try:
                read = keys.read_private(data, "k", lambda: "guess")
            except Refusal:
                continue
            assert keys.public_of(read) == keys.public_of(key)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([b"", b"AAAA", b"-----BEGIN OPENSSH PRIVATE KEY-----\n"]), st.binary())
def test_arbitrary_bytes_are_refused(opening, data):
    with pytest.raises(Refusal, match=r"^k: "):
        keys.read_public(opening + data, "k")
    with pytest.raises(Refusal, match=r"^k: "):
        keys.read_private(opening + data, "k", never_asked)


def test_a_huge_file_is_no_key():
    with pytest.raises(Refusal, match="too large"):
        keys.read_public(b"A" * (keys.MAX_KEY_BYTES + 1), "k")
