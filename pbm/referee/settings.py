"""A club's settings, which its referee edits by hand in `club.toml`."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from pbm.errors import Refusal
from pbm.mail.addresses import checked_address
from pbm.text.decoding import read_text


@dataclass(frozen=True)
class Settings:
    address: str


def read_settings(path: Path) -> Settings:
    try:
        values = tomllib.loads(read_text(path, 1 << 20))
    except tomllib.TOMLDecodeError as failure:
        raise Refusal(f"{path}: {failure}") from None
    return Settings(checked_address(str(values.get("address", ""))))


def first_settings(address: str) -> str:
    quoted = json.dumps(checked_address(address))
    return f"# Players mail their sheets to this address.\naddress = {quoted}\n"
