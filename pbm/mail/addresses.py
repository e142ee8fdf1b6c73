"""Mail addresses, in the one plain form that pbm writes to."""

import re

from pbm.errors import Refusal

_ADDRESS = re.compile(
    r"[A-Za-z0-9_][A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]{0,63}@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*"
)


def is_address(text: str) -> bool:
    return len(text) <= 254 and bool(_ADDRESS.fullmatch(text))


def checked_address(text: str) -> str:
    if not is_address(address := text.strip()):
        raise Refusal(f"{text!r} is not a mail address. Write it plainly, like anna@example.org.")
    return address
