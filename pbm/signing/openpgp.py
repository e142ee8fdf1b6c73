"""Getting the signed bytes out of what OpenPGP has signed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product

from pbm.errors import Refusal
from pbm.signing import pgp_armour, pgp_mime, pgpsig, prose
from pbm.signing.armour import Signed, refuse_unsigned
from pbm.signing.blocks import MAX_FILE_BYTES, MAX_SIGNATURES, TOO_LARGE, TOO_MANY
from pbm.signing.spellings import candidates
from pbm.signing.sshsig import DAMAGED
from pbm.text.decoding import decode

CHANGED = (
    "the sheet was changed after signing, perhaps by a mail program. Sign it again with "
    "`gpg --clearsign SHEET`, and attach the file that this makes: an attachment travels safely."
)
SEALED = (
    "this is encrypted or packed by OpenPGP, and the referee cannot read it. Sign without "
    "encrypting: turn off Encrypt in your mail program, or use `gpg --clearsign SHEET`."
)
_LETTER_CHANGED = (
    "the mail was changed after signing, perhaps by a server that adds a footer. Sign the sheet "
    "with `gpg --clearsign SHEET`, and attach the file that this makes."
)
_NO_PLAIN_SHEET = (
    "the sheet is not in the plain text of this signed mail. Send it as plain text, not as HTML, "
    "or attach it as a text file."
)
_SEVERAL = (
    "this signed mail holds {count} different sheets, and one signature serves one sheet. "
    "Send each in a mail of its own."
)
_LEAK = (
    "all of a signed mail goes into the public record, and this one holds or quotes standing "
    "orders outside its sheet. Send the sheet in a new mail, with nothing quoted."
)
_STANDING = re.compile(r"[> ]*standing[ _]orders?(, which stay secret| ?:)?")


def open_file(data: bytes, place: str, keys: Sequence[str]) -> list[Signed]:
    """Every clear-signed text of a file, or one text followed by its armoured signature."""
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(f"{place}: {TOO_LARGE}")
    text = decode(data)
    blocks = list(pgp_armour.signature_blocks(text))
    if not blocks:
        sealed = any(title == "BEGIN MESSAGE" for title, _ in pgp_armour.marks(text))
        raise Refusal(f"{place}: {SEALED if sealed else DAMAGED}")
    if len(blocks) > MAX_SIGNATURES:
        raise Refusal(f"{place}: {TOO_MANY}")
    opened, position = [], 0
    for block in blocks:
        before, line = text[position : block.start], text.count("\n", 0, position)
        if block.text is not None:
            refuse_unsigned(before, place, line, html=False)
            line = text.count("\n", 0, block.text_start)
        try:
            if block.text is None:
                opened.append(open_detached(block.signature, before.encode(), keys, line))
            else:
                opened.append(open_clear(block.signature, block.text, keys, line))
        except Refusal as refusal:
            raise Refusal(f"{place}: {refusal}") from None
        position = block.end
    refuse_unsigned(text[position:], place, text.count("\n", 0, position), html=False)
    return opened


def open_clear(signature: bytes, text: str, keys: Sequence[str], line: int = 0) -> Signed:
    """`keys` are those that may have signed, the trusted ones first. Refusals name no place."""
    return _open(signature, _clear_spellings(text), keys, line, CHANGED)


def open_detached(signature: bytes, data: bytes, keys: Sequence[str], line: int = 0) -> Signed:
    spellings = (each for spelling in candidates(data) for each in (spelling, _crlf(spelling)))
    return _open(signature, spellings, keys, line, CHANGED)


def open_part(signature: bytes, part: bytes, keys: Sequence[str]) -> Signed:
    """A MIME part that a mail program signed, if it holds one sheet and gives no secret away."""
    if len(part) > MAX_FILE_BYTES:
        raise Refusal(TOO_LARGE)
    signed = _open(signature, [_crlf(part), part], keys, 0, _LETTER_CHANGED)
    sheets = pgp_mime.sheets(signed.message) if pgp_mime.is_part(signed.message) else []
    if len(sheets) != 1:
        raise Refusal(_SEVERAL.format(count=len(sheets)) if sheets else _NO_PLAIN_SHEET)
    if any(map(_has_secrets, pgp_mime.texts(signed.message))) and not _has_secrets(sheets[0]):
        raise Refusal(_LEAK)
    return signed


def _open(
    signature: bytes, spellings: Iterable[bytes], keys: Sequence[str], line: int, changed: str
) -> Signed:
    from pbm.signing import certificates

    body = certificates.signature_body(signature)
    blob = pgpsig.respell(body)
    parsed = pgpsig.parse(blob)
    copies = certificates.copies_of_signer(body, keys)
    for message in spellings:
        if not parsed.digest(message).startswith(parsed.check):
            continue
        refusals = []
        # Anyone can list another's key as a subkey, so one bad certificate must not end the search.
        for key in (key for key in copies if pgpsig.verifies(blob, message, key)):
            try:
                certificates.judge(body, message, key, keys)
                return Signed(message, blob, key, line)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
    raise Refusal(changed)


def _clear_spellings(text: str) -> Iterator[bytes]:
    """RFC 9580, section 7: no dash escapes, no blanks at line ends, and no last line end."""
    spaced = text.replace("\xa0", " ")
    for form in dict.fromkeys([text, spaced, spaced.replace("\n\n", "\n")]):
        lines = [line.removeprefix("- ").rstrip(" \t") for line in form.split("\n")]
        whole = "\r\n".join(lines).removesuffix("\r\n")
        bodies = dict.fromkeys([whole, whole.strip("\r\n"), "\r\n" + whole])
        for body, codec in product(bodies, ("utf-8", "utf-8-sig", "cp1252")):
            with suppress(UnicodeEncodeError):
                yield body.encode(codec)


def _crlf(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")


def _has_secrets(text: str) -> bool:
    return any(_STANDING.fullmatch(prose.tidy(line)) for line in text.split("\n"))
