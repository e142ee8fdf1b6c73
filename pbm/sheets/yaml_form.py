"""A sheet written in YAML, turned into the lines of the same sheet in text."""

from collections.abc import Iterator
from typing import Any

from pbm.errors import Refusal
from pbm.sheets.faults import Line
from pbm.text.yamlfile import Document, load

_PARTS = ("orders", "standing orders")


def lines_of(text: str) -> list[Line]:
    """The header first and the standing orders last, whatever the order of the keys."""
    document = load(text, "the sheet")
    if not isinstance(document.data, dict):
        raise Refusal("A sheet in YAML is a mapping, with the keys game, seat, answers and orders.")
    public: list[Line] = []
    secret: list[Line] = []
    for key, value in document.data.items():
        name = key.lower().replace("_", " ")
        if name == "standing orders":
            secret += [Line(document.line(key), name), *_items(document, key, value, "")]
        else:
            public += _items(document, key, value, "" if name in _PARTS else key)
    return public + secret


def _items(document: Document, key: str, value: Any, verb: str) -> Iterator[Line]:
    """One line for each item under a key. `move: {JAN: 2110}` stands for `move JAN: 2110`."""
    if isinstance(value, list):
        items = [(document.line(key, index), _words(item)) for index, item in enumerate(value)]
    elif isinstance(value, dict):
        items = [(document.line(key, name), _words({name: item})) for name, item in value.items()]
    else:
        items = [(document.line(key), part) for part in value.split("\n")]
    for number, words in items:
        if text := " ".join(f"{verb} {words.partition('#')[0]}".split()):
            yield Line(number, text)


def _words(value: Any) -> str:
    """`{attack: 2412, with: [JAN, WIN]}` reads `attack: 2412 with: JAN WIN`."""
    if isinstance(value, list):
        return " ".join(map(_words, value))
    if isinstance(value, dict):
        return " ".join(f"{key}: {_words(item)}" for key, item in value.items())
    return str(value)
