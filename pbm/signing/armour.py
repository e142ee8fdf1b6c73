"""Signed files: writing a text with its signature, and getting the signed bytes back out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.signing import sshsig, wire
from pbm.signing.blocks import (
    SHEET,
    SIGNATURE,
    Block,
    find_blocks,
    has_marker,
    squeeze,
    without_html,
)
from pbm.signing.keys import PrivateKey
from pbm.signing.spellings import candidates, canonical, readings
from pbm.signing.sshsig import ORDERS

__all__ = ["Signed", "canonical", "open_block", "open_file", "refuse_unsigned", "signed_text"]

_WIDTH = 70  # as ssh-keygen wraps
_END_OF_FILE = b"\x1a"  # Windows' `copy a+b` appends it

_EMPTY = "the file is empty. Write your orders in it, save it, and sign it."
_NOT_SIGNED = (
    "this is not signed. Run `pbm sign SHEET --key FILE` and send what it prints, or put the "
    "output of `ssh-keygen -Y sign -n {namespace} -f FILE` below the sheet."
)
NO_SHEET = "there is a signature with no sheet. Put the sheet first, and its signature below it."
CHANGED = (
    "the sheet was changed after signing, perhaps by a mail program. Sign it again. "
    "The output of `pbm sign --packed`, or a sheet sent as an attachment, travels safely."
)


@dataclass(frozen=True)
class Signed:
    message: bytes  # exactly the bytes that verified
    signature: str  # one line of base64, in its one spelling
    key: str  # whoever signed: the caller decides whether that is the right key
    line: int  # how many lines of the file come before the message


def signed_text(
    text: str, key: PrivateKey, *, packed: bool = False, namespace: str = ORDERS
) -> str:
    """A text followed by its signature. Packing keeps its exact bytes, indentation included."""
    if not squeeze(text):
        raise Refusal("There is nothing to sign. Write your orders in the sheet first.")
    if packed:
        message = text.encode()
        shown = _armour(SHEET, wire.to_base64(message))
    else:
        shown = canonical(text)
        message = shown.encode()
        if find_blocks(message):
            raise Refusal("This sheet is signed already. Delete the old signature, then sign it.")
    return shown + _armour(SIGNATURE, sshsig.sign(message, key, namespace))


def open_file(data: bytes, place: str, namespace: str = ORDERS) -> list[Signed]:
    """Every signed text of a file, in order. Refuses a file that holds anything else."""
    data = data.removesuffix(_END_OF_FILE)
    with _refusing_at(place):
        blocks = find_blocks(data)
        if not blocks:
            raise Refusal(_why_no_signature(_text(data, "utf-8"), namespace))
    opened = []
    position = line = 0
    for block in blocks:
        before = data[position : block.start]
        if block.packed is not None:
            refuse_unsigned(_text(before, block.codec), place, line, html=True)
        with _refusing_at(f"{place}, from line {line + 1}" if line else place):
            opened.append(open_block(block, before, namespace, line))
        for part in (before, data[block.start : block.end]):
            line += _text(part, block.codec).count("\n")
        position = block.end
    last = blocks[-1]
    refuse_unsigned(_text(data[position:], last.codec), place, line, html=last.packed is not None)
    return opened


def open_block(block: Block, before: bytes, namespace: str = ORDERS, line: int = 0) -> Signed:
    """The text that one block signs: its packed sheet if it has one, else all of `before`.

    `line` counts the lines above `before`. A refusal does not name the place.
    """
    blob = sshsig.respell(block.signature)
    signature = sshsig.parse(blob)
    if signature.namespace != namespace:
        raise Refusal(
            f"this was signed in the namespace {signature.namespace[:40]!r}, not {namespace}. "
            f"Sign it again with `pbm sign`, or give ssh-keygen `-n {namespace}`."
        )
    text = _text(before, block.codec)
    messages: Iterable[bytes]
    if block.packed is not None:
        messages = [_unpack(block.packed)]
    elif squeeze(text):
        messages = candidates(before, block.codec)
    else:
        raise Refusal(NO_SHEET)
    for message in messages:
        if sshsig.verifies(blob, message, signature.key, namespace):
            if line and block.packed is None:
                line += _blank_lines_above(text) - _blank_lines_above(_text(message, "utf-8"))
            return Signed(message, blob, signature.key, line)
    raise Refusal(sshsig.DAMAGED if has_marker(text) else CHANGED)


def _armour(title: str, base64: str) -> str:
    lines = (base64[start : start + _WIDTH] for start in range(0, len(base64), _WIDTH))
    return "\n".join([f"-----BEGIN {title}-----", *lines, f"-----END {title}-----", ""])


def _unpack(packed: str) -> bytes:
    if not packed:
        raise Refusal(NO_SHEET)
    try:
        return wire.from_base64(packed)
    except ValueError:
        raise Refusal(CHANGED) from None


def _text(data: bytes, codec: str) -> str:
    """The likeliest reading of a part of a file."""
    return readings(data, codec)[0]


def _blank_lines_above(text: str) -> int:
    return text[: len(text) - len(text.lstrip())].count("\n")


def _why_no_signature(text: str, namespace: str) -> str:
    if not squeeze(text):
        return _EMPTY
    return sshsig.DAMAGED if has_marker(text) else _NOT_SIGNED.format(namespace=namespace)


def refuse_unsigned(text: str, place: str, lines_above: int, *, html: bool) -> None:
    """Passing over such text would let a player believe in an order that does not count."""
    if has_marker(text):
        raise Refusal(f"{place}, from line {lines_above + 1}: {sshsig.DAMAGED}")
    lines = (without_html(text) if html else text).split("\n")
    for number, line in enumerate(lines, lines_above + 1):
        if line and squeeze(line):
            raise Refusal(
                f"{place}, line {number}: {line.strip()[:60]!r} is not covered by a signature. "
                "If it is an order, put it in the sheet and sign again. If not, delete it."
            )


@contextmanager
def _refusing_at(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None
