"""Where the templates are, and the short messages that are kept among them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them beside it.
FOLDER = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)


@cache
def phrases(book: str) -> Mapping[str, str]:
    """The sentences of `templates/BOOK/messages.toml`, by code, with `{name}` for each fact."""
    return tomllib.loads((FOLDER / book / "messages.toml").read_text(encoding="utf-8"))
