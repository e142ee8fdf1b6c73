import base64
import textwrap
from pathlib import Path

import pytest

from pbm.errors import Refusal
from pbm.mail.reading import read_mail
from pbm.signing import armour, keys, pgpsig, signatures
from tests.gnupg import keyring
from tests.mail.shapes import as_html, flowed, with_sheet
from tests.mail.test_reading import SHEET, mail, quoted

CLEAR = SHEET.rstrip("\n").replace("\n", "\r\n").encode()


@pytest.fixture(scope="module")
def gpg():
    with keyring() as gpg:
        gpg.new_key("anna")
        gpg.new_key("rosa", "rsa2048")
        gpg("--quick-add-key", gpg.new_key("subkey", use="cert"), "ed25519", "sign")
        yield gpg


def opened(gpg, name, data):
    [signed] = signatures.open_file(data, "orders.asc", lambda: [gpg.public(name)])
    return signed


def payloads(raw, *known):
    read = read_mail(raw, lambda: known)
    assert read.damaged == read.drafts == []
    assert all(signatures.verifies(s.signature, s.message, s.key) for s in read.signed)
    return [signatures.payload(s.message, s.signature) for s in read.signed]


@pytest.mark.parametrize("digest", ["SHA256", "SHA384", "SHA512"])
@pytest.mark.parametrize("name", ["anna", "rosa", "subkey"])
def test_what_gpg_signs_verifies_with_and_without_its_message(gpg, name, digest):
    data = gpg("-u", name, "--digest-algo", digest, "--clearsign", given=SHEET.encode())
    signed = opened(gpg, name, data)
    assert signatures.is_signed(data)
    assert (signed.message, signed.key, signed.line) == (CLEAR, gpg.public(name), 3)
    prehash = signatures.prehash(signed.signature, signed.message)
    assert signatures.verifies_prehash(signed.signature, prehash, signed.key)
    other = gpg.public("rosa" if name == "anna" else "anna")
    assert not signatures.verifies(signed.signature, signed.message, other)
    assert not signatures.verifies_prehash(signed.signature, prehash[:4] + "0" * 60, signed.key)


def test_a_key_is_read_from_any_file_and_has_gpgs_fingerprint(gpg):
    name = gpg.new_key("forms")
    armoured, key = gpg.export(name), gpg.public(name)
    files = [gpg("--export", name), armoured.decode().encode("utf-16"), f"{key}\n".encode()]
    assert [signatures.read_public(data, "key") for data in files] == [key] * 3
    assert signatures.fingerprint(key) == name and "\n" not in key


def test_wrong_key_files_are_explained(gpg):
    gpg.new_key("nist", "nistp256")
    for data, said in [
        (gpg("--armor", "--export-secret-keys", "anna"), "this is a private key"),
        (gpg("--armor", "--export", "anna", "rosa"), "holds 2 keys"),
        (gpg.export("anna")[:200], "damaged or cut off"),
        (gpg.export("nist"), "RSA or Ed25519"),
    ]:
        with pytest.raises(Refusal, match=f"key.asc: .*{said}"):
            signatures.read_public(data, "key.asc")


def test_wrong_signed_files_are_explained(gpg):
    good = gpg.clearsign("anna", SHEET)
    for data, said in [
        (good.replace(b"WIN", b"GRO"), "changed after signing"),
        (good[:-50], "damaged or cut off"),
        (good + b"concede\n", "'concede' is not covered"),
        (gpg.clearsign("rosa", SHEET), "not known here"),
        (gpg("-u", "anna", "--armor", "--sign", given=b"x"), "gpg --clearsign"),
        (gpg("-u", "rosa", "--digest-algo", "SHA1", "--clearsign", given=b"x"), "SHA-256"),
    ]:
        with pytest.raises(Refusal, match=f"orders.asc.*{said}"):
            opened(gpg, "anna", data)


@pytest.mark.parametrize("name", ["anna", "rosa"])
def test_nobody_but_the_signer_can_vary_what_goes_into_the_dice(gpg, name):
    signed = opened(gpg, name, gpg.clearsign(name, SHEET))
    for message in (CLEAR.replace(b"\r", b""), CLEAR + b"\r\n", CLEAR.replace(b"\r", b" \r")):
        assert not signatures.verifies(signed.signature, message, signed.key)
    parts = pgpsig.parse(signed.signature)
    assert signatures.raw(signed.signature) == parts.raw
    noted = parts.hashed + b"\0\2\1\x65" + parts.check + parts.raw
    bits = int.from_bytes(parts.raw[:2])
    padded = parts.hashed + b"\0\0" + parts.check + (bits + 8).to_bytes(2) + b"\0" + parts.raw[2:]
    for body in (noted, padded):
        assert pgpsig.respell(body) == signed.signature
        assert not signatures.verifies(pgpsig.one_line([(2, body)]), CLEAR, signed.key)
    binary = base64.b64decode(signed.signature.split()[1])
    for at in range(len(binary)):
        flipped = binary[:at] + bytes([binary[at] ^ 1]) + binary[at + 1 :]
        blob = pgpsig.PREFIX + base64.b64encode(flipped).decode()
        assert not signatures.verifies(blob, CLEAR, signed.key)


def test_a_subkey_counts_only_under_the_key_that_signed_it(gpg):
    signed = opened(gpg, "subkey", gpg.clearsign("subkey", SHEET))
    grafted = pgpsig.one_line(pgpsig.packets(gpg.public("anna")) + pgpsig.packets(signed.key)[-2:])
    assert signatures.same_key(grafted, gpg.public("anna"))
    assert not signatures.verifies(signed.signature, signed.message, grafted)


def test_expiry_is_judged_on_arrival_and_never_again(gpg):
    name = gpg.new_key("lapsed", expiry="1y", day="20200101")
    stale, data = gpg.public(name), gpg.clearsign(name, SHEET, day="20200601")
    with pytest.raises(Refusal, match="expired on 2020-12-31"):
        opened(gpg, name, data)
    gpg("--quick-set-expire", name, "never", day="20200301")
    raw = mail(data.decode(), ("key.asc", gpg.export(name)))
    [signed] = read_mail(raw, lambda: [stale]).signed
    assert signed.key == stale != gpg.public(name) and signatures.same_key(stale, gpg.public(name))
    assert signatures.verifies(signed.signature, signed.message, stale)


def test_an_expired_subkey_is_refused(gpg):
    name = gpg.new_key("oldsub", use="cert", day="20200101")
    gpg("--quick-add-key", name, "ed25519", "sign", "1y", day="20200101")
    with pytest.raises(Refusal, match="expired on 2020-12-31"):
        opened(gpg, name, gpg.clearsign(name, SHEET, day="20200601"))


def test_a_revoked_key_is_refused_but_its_old_sheets_verify(gpg):
    name = gpg.new_key("revoked")
    data = gpg.clearsign(name, SHEET)
    signed = opened(gpg, name, data)
    revocation = Path(gpg.home, "openpgp-revocs.d", f"{name}.rev").read_bytes()
    gpg("--import", given=revocation.replace(b":-----BEGIN", b"-----BEGIN"))
    with pytest.raises(Refusal, match="is revoked"):
        opened(gpg, name, data)
    assert signatures.verifies(signed.signature, signed.message, gpg.public(name))


def test_a_clear_signed_sheet_is_found_in_the_shape_of_every_real_mail(gpg, shared):
    signed, key = gpg.clearsign("anna", SHEET).decode(), gpg.public("anna")
    paths = sorted((shared / "data/mail/human").glob("*.eml"))
    assert len(paths) >= 30
    for path in paths:
        assert payloads(with_sheet(path.read_bytes(), signed), key) == [CLEAR], path.name
    assert payloads(mail(quoted(signed)), key) == []


def test_dashes_blanks_and_other_charsets_in_a_clear_signed_sheet(gpg):
    data = gpg.clearsign(
        "anna", "\ngame: lipa  \r\nseat: x # Grätz\r\n- pass\r\n\r\n".encode("cp1252")
    )
    meant = "\r\ngame: lipa\r\nseat: x # Grätz\r\n- pass\r\n".encode("cp1252")
    assert payloads(mail("", ("orders.asc", data)), gpg.public("anna")) == [meant]


@pytest.mark.parametrize("options", [[], ["--armor"], ["--armor", "--textmode"]])
def test_a_sheet_and_its_signature_in_two_attachments(gpg, options):
    signature = gpg("-u", "anna", *options, "--detach-sign", given=SHEET.encode())
    [found] = payloads(mail("", ("o", SHEET.encode()), ("o.sig", signature)), gpg.public("anna"))
    assert found.decode().splitlines() == SHEET.splitlines()


def test_a_signed_letter_gives_its_sheet_and_nothing_else(gpg):
    letter = f"Dear referee,\n\n{flowed(SHEET)}\nRegards,\nAnna\n\n> game lipa\n> seat austria\n"
    key = gpg.public("anna")
    raw = gpg.mime_signed("anna", letter, html=as_html(letter))
    attached = gpg.mime_signed("anna", "See within", ("o.txt", "text/plain", SHEET.encode()))
    for each in (raw, raw.replace(b"\r\n", b"\n"), attached):
        assert payloads(each, key) == [SHEET.encode()]


def test_a_signed_letter_may_bring_its_key(gpg):
    attached = ("OpenPGP_0x1.asc", "application/pgp-keys", gpg.export("rosa"))
    keydata = "\r\n ".join(textwrap.wrap(base64.b64encode(gpg("--export", "rosa")).decode()))
    autocrypt = f"Autocrypt: addr=anna@example.org; keydata=\r\n {keydata}\r\n".encode()
    for raw in (
        gpg.mime_signed("rosa", SHEET, attached),
        autocrypt + gpg.mime_signed("rosa", SHEET),
    ):
        read = read_mail(raw)
        assert [each.key for each in read.signed] == read.public_keys == [gpg.public("rosa")]


def test_a_signed_letter_that_cannot_count_says_why(gpg):
    secrets = quoted("Standing orders, which stay secret\n  army: hold\n")
    for raw, said in [
        (gpg.mime_signed("anna", SHEET).replace(b"--inner--", b"Ad\r\n--inner--"), "was changed"),
        (gpg.mime_signed("rosa", SHEET), "not known here"),
        (gpg.mime_signed("anna", SHEET + SHEET.replace("sadowa", "lipa")), "2 different sheets"),
        (gpg.mime_signed("anna", None, html=as_html(SHEET)), "not as HTML"),
        (gpg.mime_signed("anna", SHEET + secrets), "public record"),
    ]:
        read = read_mail(raw, lambda: [gpg.public("anna")])
        assert read.signed == read.drafts == [] and said in read.damaged[0]


def test_a_program_that_signs_every_mail_does_no_harm(gpg):
    inner = armour.signed_text(SHEET, keys.generate())
    assert payloads(gpg.mime_signed("anna", inner)) == [SHEET.encode()]
    assert payloads(gpg.mime_signed("anna", "help")) == []
    assert read_mail(gpg.mime_signed("anna", "help")).text == "help"
    vouched = f"{SHEET}passphrase blue horse\n"
    assert read_mail(gpg.mime_signed("anna", vouched)).drafts == [vouched]


def test_a_garbled_key_or_signature_is_refused_or_harmless(gpg):
    key, signature = gpg("--export", "anna"), gpg("-u", "anna", "-b", given=SHEET.encode())
    both = key + signature
    for at in range(len(both)):
        garbled = both[:at] + bytes([both[at] ^ 0x31]) + both[at + 1 :]
        files = ("k", garbled[: len(key)]), ("s", garbled[len(key) :]), ("o", SHEET.encode())
        assert [s.message for s in read_mail(mail("", *files)).signed] in ([], [SHEET.encode()])


def test_the_sheet_of_a_recorded_letter_never_changes():
    part = (
        b"Content-Type: text/plain; charset=iso-8859-1; format=flowed\r\n"
        b"Content-Transfer-Encoding: quoted-printable\r\n\r\n"
        b"Hello\r\ngame lipa\r\nseat austria # Gr=E4tz\r\nmove BRA=20\r\nto 2411\r\n\r\nCheers\r\nA"
    )
    sheet = "game lipa\nseat austria # Grätz\nmove BRA to 2411\n".encode()
    assert signatures.payload(part, pgpsig.PREFIX) == sheet
    assert signatures.payload(part, "U1NIU0lH") == part
