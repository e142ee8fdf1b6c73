"""The wording of faults matches the source that raises them."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import pbm
from pbm.sheets import sheet
from pbm.text.templates import phrases

GENERAL = phrases("sheets")
BOOKS = ("blood-and-iron", "classic", "open-table")
# A code is put together from these parts in a few places.
BUILT = {
    "bad-": [f"bad-{key}" for key in sheet._HEADER],
    "gives-": ["gives-moved", "gives-unmanned"],
    "lacks-": ["lacks-loss", "lacks-retreat", "lacks-escape"],
}
# Blood & Iron adds endings to this one.
TOO_FAR = ["too-far-in-rain", "too-far-unled", "too-far-in-rain-unled"]


def strings(node):
    """Those that an expression can come to, and not those that it only tests for."""
    if isinstance(node, ast.IfExp):
        return strings(node.body) + strings(node.orelse)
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
    words = [w for each in sources for w in strings(each) if re.fullmatch("[a-z][a-z-]+", w)]
    facts = {each.arg for each in call.keywords}
    for spread in (each.value for each in call.keywords if each.arg is None):
        for value in given_to(getattr(spread, "id", ""), function):
            facts.update(key.value for key in getattr(value, "keys", ()))
    return [(code, facts) for word in words for code in BUILT.get(word, [word])]


def raised(book):
    """By the rule set's own source, and by all that belongs to no rule set."""
    others = [each.replace("-", "_") for each in BOOKS if each != book]
    others += ["hex_words.py"] * (book == "open-table")
    for path in sorted(Path(pbm.__file__).parent.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if not re.search(r"(fault|refuse)\(", source) or set(others) & set(path.parts):
            continue
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        names = ["fault", *["refuse"] * ("open_table" in path.parts)]
        for function in functions:
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") in names:
                    yield from described(call, function)


@pytest.mark.parametrize("book", BOOKS)
def test_each_code_is_worded_once_with_the_facts_supplied_and_no_wording_is_unused(book):
    assert not set(GENERAL) & set(phrases(book))
    # Sentences that begin with `saw-` tell of events, not of faults.
    wording = {c: text for c, text in {**GENERAL, **phrases(book)}.items() if c[:4] != "saw-"}
    found = list(raised(book))
    if book == "blood-and-iron":
        found += [(each, facts) for code, facts in found if code == "too-far" for each in TOO_FAR]
    assert {code for code, _ in found} == set(wording)
    for code, facts in found:
        assert {field for _, field, _, _ in Formatter().parse(wording[code]) if field} <= facts, (
            code
        )
