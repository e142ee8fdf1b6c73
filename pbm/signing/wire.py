"""SSH's binary encoding (RFC 4251, section 5), in which keys and signatures are written."""

import base64
import re

ED25519 = b"ssh-ed25519"


def join(*strings: bytes) -> bytes:
    """The strings in a row, each after four bytes that give its length."""
    return b"".join(len(string).to_bytes(4) + string for string in strings)


def take(data: bytes, count: int) -> list[bytes]:
    """The first `count` strings of `data`. Raises ValueError if it ends too soon."""
    strings, end = [], 0
    for _ in range(count):
        start = end + 4
        end = start + int.from_bytes(data[end:start])
        if end > len(data):
            raise ValueError("the data is cut off")
        strings.append(data[start:end])
    return strings


def split(data: bytes, count: int) -> list[bytes]:
    """Like `take`, for data that must hold nothing more."""
    strings = take(data, count)
    if join(*strings) != data:
        raise ValueError("there are bytes left over")
    return strings


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def from_base64(text: str) -> bytes:
    """Raises ValueError for any character that is not base64, blanks included."""
    return base64.b64decode(text, validate=True)


def public_key(data: bytes) -> str:
    """A public key in normal form, from its binary form."""
    return f"{ED25519.decode()} {to_base64(data)}"


def foreign_type(key: bytes) -> str | None:
    """The type that a binary key names, if that is legible and is not Ed25519."""
    try:
        [name] = take(key, 1)
    except ValueError:
        return None
    known = re.fullmatch(rb"(ssh-(rsa|dss|ed448|ed25519-)|ecdsa-|sk-)[a-z0-9@.-]{0,50}", name)
    return name.decode() if known else None
