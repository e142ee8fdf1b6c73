"""A sheet written in YAML, turned into the lines of the same sheet in text."""

from collections.abc import Iterator
from typing import Any

from pbm.errors import Refusal
from pbm.sheets.faults import Line
from pbm.text.yamlfile import Document, load, loose


def lines_of(text: str) -> list[Line]:
    """The header first and the standing orders last, whatever the order of the keys."""
    document = load(text, "the sheet")
    if not isinstance(document.data, dict):
        raise Refusal("A sheet in YAML is a mapping, with the keys game, seat, answers and orders.")
    public: list[Line] = []
    secret: list[Line] = []
    for key, value in document.data.items():
        if loose(key) in ("standing orders", "standing order"):
            heading = Line(document.line(key), "standing orders")
            secret += [heading, *_items(document, (key,), value, "")]
        elif loose(key) != "orders":
            public += _items(document, (key,), value, key)
        elif isinstance(value, dict):
            for verb, items in value.items():
                public += _items(document, (key, verb), items, verb)
        else:
            public += _items(document, (key,), value, "")
    return public + secret


def _items(document: Document, path: tuple[str, ...], value: Any, verb: str) -> Iterator[Line]:
    """One line for each item under a key. `move: {JAN: 2110}` stands for `move JAN: 2110`."""
    if isinstance(value, list):
        items = [(document.line(*path, index), _words(item)) for index, item in enumerate(value)]
    elif isinstance(value, dict):
        items = [(document.line(*path, key), _words({key: item})) for key, item in value.items()]
    else:
        # A block of text begins on the line after its key.
        first = document.line(*path) + ("\n" in value)
        items = list(enumerate(value.rstrip("\n").split("\n"), first))
    for number, words in items:
        if (text := words.partition("#")[0].split()) or (verb and not value):
            yield Line(number, " ".join([*verb.split(), *text]))


def _words(value: Any) -> str:
    """`{attack: 2412, with: [JAN, WIN]}` reads `attack: 2412 with: JAN, WIN`."""
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    if isinstance(value, dict):
        return " ".join(f"{key}: {_words(item)}" for key, item in value.items())
    return str(value)
