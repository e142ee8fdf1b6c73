"""The texts that are signed for a sheet: no comments, a revision, and secrets kept apart."""

import json
from collections.abc import Callable
from dataclasses import replace

from pbm.sheets.sheet import Sheet


def fair_copies(sheet: Sheet, revision: int, salt: str) -> list[Sheet]:
    """The public sheet, the secret one, or both. A revision or salt already given is kept."""
    sheet = replace(sheet, revision=sheet.revision or revision)
    public = replace(sheet, standing=None, salt="")
    secret = replace(sheet, orders=(), salt=sheet.salt or salt)
    if not sheet.secret:
        return [public]
    return [public, secret] if sheet.orders else [secret]


def written(sheet: Sheet) -> str:
    """The sheet as text, or as YAML if it was read from YAML."""
    header = {
        "game": sheet.game,
        "seat": sheet.seat,
        "answers": sheet.answers,
        "after": sheet.after,
        "revision": str(sheet.revision or ""),
        "salt": sheet.salt,
    }
    parts = {"orders": sheet.orders, "standing orders": sheet.standing}
    if sheet.secret and not sheet.orders:
        del parts["orders"]
    shown: Callable[[str], str] = _quoted if sheet.yaml else str
    lines = [f"{key}{':' * sheet.yaml} {shown(value)}" for key, value in header.items() if value]
    for title, part in parts.items():
        if part is not None:
            lines += [f"{title}:"] if sheet.yaml else [title] * (title != "orders")
            lines += ["  - " * sheet.yaml + shown(line.text) for line in part]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
