"""The wording of faults matches the source that raises them."""

import ast
import re
from pathlib import Path
from string import Formatter

import pbm
from pbm.sheets import sheet
from pbm.text.templates import phrases

BOOKS = {**phrases("sheets"), **phrases("blood-and-iron")}
# Sentences that begin with `saw-` tell of events, not of faults.
WORDING = {code: text for code, text in BOOKS.items() if not code.startswith("saw-")}
# A code is put together from these parts in a few places.
BUILT = {
    "bad-": [f"bad-{key}" for key in sheet._HEADER],
    "gives-": ["gives-moved", "gives-unmanned"],
    "lacks-": ["lacks-loss", "lacks-retreat", "lacks-escape"],
    "too-far": ["too-far", "too-far-in-rain", "too-far-unled", "too-far-in-rain-unled"],
}


def strings(node):
    found = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [each for each in found if isinstance(each, str)]


def given_to(name, function):
    """The values that a function assigns to a name."""
    for node in ast.walk(function):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if name in (each.id for each in ast.walk(target) if isinstance(each, ast.Name)):
                yield node.value


def described(call, function):
    """The codes that one call of `fault` can have, and the facts that it supplies."""
    first = call.args[0]
    sources = list(given_to(first.id, function)) if isinstance(first, ast.Name) else [first]
    if isinstance(first, ast.IfExp):
        sources = [first.body, first.orelse]
    words = [w for each in sources for w in strings(each) if re.fullmatch("[a-z][a-z-]+", w)]
    facts = {each.arg for each in call.keywords}
    for spread in (each.value for each in call.keywords if each.arg is None):
        for value in given_to(getattr(spread, "id", ""), function):
            facts.update(key.value for key in getattr(value, "keys", ()))
    return [(code, facts) for word in words for code in BUILT.get(word, [word])]


def raised():
    for path in sorted(Path(pbm.__file__).parent.rglob("*.py")):
        if "fault(" not in (source := path.read_text(encoding="utf-8")):
            continue
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        for function in functions:
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "fault":
                    yield from described(call, function)


RAISED = list(raised())


def test_every_code_has_wording_and_no_wording_is_unused():
    assert {code for code, _ in RAISED} == set(WORDING)


def test_every_field_of_the_wording_is_supplied():
    for code, facts in RAISED:
        fields = {field for _, field, _, _ in Formatter().parse(WORDING[code]) if field}
        assert fields <= facts, code


def test_no_code_is_worded_twice():
    assert not set(phrases("sheets")) & set(phrases("blood-and-iron"))
