"""Signing a sheet, and reading one that has been signed."""

import hashlib
import secrets
import time

from pbm.sheets.fair_copy import fair_copies, written
from pbm.sheets.faults import BadSheet
from pbm.sheets.sheet import Sheet, read_sheet
from pbm.signing import armour
from pbm.signing.keys import PrivateKey
from pbm.text.decoding import decode


def sign_sheet(text: str, key: PrivateKey, packed: bool = False) -> str:
    """The public sheet and then the secret one, each under a signature of its own."""
    sheet = read_sheet(text)
    if sheet.faults:
        raise BadSheet(sheet.faults)
    copies = fair_copies(sheet, revision=time.time_ns() // 1_000_000, salt=secrets.token_hex(16))
    # YAML's indentation is meaning, and only packing keeps it from mail.
    return "".join(armour.signed_text(written(c), key, packed=packed or c.yaml) for c in copies)


def sheet_in(message: bytes) -> Sheet:
    """Meaning is taken from the bytes that verified, and never from the text around them."""
    return read_sheet(decode(message))


def digest(message: bytes) -> str:
    return hashlib.sha256(message).hexdigest()


def is_signed(data: bytes) -> bool:
    """Whether a file bears a signature, good or not."""
    return "SSH SIGNATURE" in " ".join(decode(data).replace("\0", "").split())
