"""The pad as one HTML file, which may load nothing else."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from markupsafe import Markup

from pbm.report.envelopes import keepsake
from pbm.report.environment import environment
from pbm.signing.key_words import word_list
from pbm.text.templates import phrases

_SCRIPTS = Path(__file__).parent / "script"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
# Indents and whole-line comments are a sixth of the script, and every report's mail carries it.
_FOR_THE_EYE = re.compile(r"^ *(?://.*\n|/\*\*(?s:.*?)\*/\n)?(?:export )?", re.MULTILINE)


def page(turn_file: bytes = b"", served: Mapping[str, object] | None = None) -> str:
    """With no turn file, the page asks for one. Only a page that is `served` may call home."""
    template = environment().get_template("pad/pad.html.j2")
    return template.render(
        script=Markup(script()),
        script_hash=b64encode(hashlib.sha256(script().encode()).digest()).decode(),
        served=served,
        given={
            "turn": b64encode(turn_file).decode(),
            "served": served,
            "messages": {**phrases("pad"), "keepsake": keepsake("{game}", "{seat}", [])},
            "words": " ".join(word_list()),
        },
    )


@cache
def script() -> str:
    """The modules in one, each after those it imports: a page on disk cannot import files."""
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        source = (_SCRIPTS / name).read_text(encoding="utf-8")
        for needed in _IMPORT.findall(source):
            if needed not in joined:
                add(needed)
        joined[name] = f"// ---- {name}\n" + _FOR_THE_EYE.sub("", _IMPORT.sub("", source))

    add("main.js")
    return "\n".join(joined.values())
