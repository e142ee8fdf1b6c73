import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.text import yamlfile
from pbm.text.yamlfile import load, load_all

CLEAN = """\
title: "Benedek's day: 1866"
units:
  - id: JAN
    values: 9-5
  - id: WIN
    at: ['0101', 0102]
"""
DATA = {
    "title": "Benedek's day: 1866",
    "units": [{"id": "JAN", "values": "9-5"}, {"id": "WIN", "at": ["0101", "0102"]}],
}


@pytest.fixture(params=[yamlfile._LOADER, yaml.BaseLoader], ids=["usual", "python"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yamlfile, "_LOADER", request.param)


def test_every_scalar_is_a_string(either_parser):
    data = load("hex: 0101\nodds: 1:1\nNO: null\nempty:\nday: !!int 3", "x").data
    assert data == {"hex": "0101", "odds": "1:1", "NO": "null", "empty": "", "day": "3"}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("    ", "\t"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("-", "–"),
        CLEAN.replace('"B', "“B").replace('6"', "6”").replace("'0", "‘0").replace("'", "’"),
        CLEAN.replace('"B', "‘B").replace('6"', "6’").replace("'s", "’s"),
        CLEAN.replace('"B', "„B").replace('6"', "6“"),
        f"```yaml\n{CLEAN}```\n",
        f"\ufeff---\n{CLEAN}---\n",
    ],
)
def test_typing_habits_change_nothing(text):
    assert load(text, "x").data == DATA


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('a: "the “Red, “Prince”, he said"', 'the "Red, "Prince", he said'),
        ('a: "one, “two”, three"', 'one, "two", three'),
        ("a: 'Benedek’s'", "Benedek's"),
        ("a: “Iron” Brigade", '"Iron" Brigade'),
        ("a: Lipa, “the key”, fell", 'Lipa, "the key", fell'),
        ("a: |\n  say: “no”\n", 'say: "no"\n'),
    ],
)
def test_curly_quotes_within_a_value_stay_in_it(text, value):
    assert load(text, "x").data == {"a": value}


def test_lines_fall_back_to_the_nearest_parent():
    document = load(CLEAN, "x")
    assert document.line() == 1
    assert document.line("units") == 2
    assert document.line("units", 0, "values") == 4
    assert document.line("Units", 1, "at", 1) == 6
    assert document.line("units", 1, "absent", 3) == 5


def test_documents_keep_their_lines_in_the_file():
    first, second = load_all("a: 1\n---\n---\nb: 2\n", "x")
    assert (first.data, second.data, second.line("b")) == ({"a": "1"}, {"b": "2"}, 4)


def test_aliases_and_merges():
    data = load("a: &gun {kind: gun, at: 1}\nb: *gun\nc: {at: 2, <<: *gun}", "x").data
    assert data["b"] == {"kind": "gun", "at": "1"}
    assert data["c"] == {"kind": "gun", "at": "2"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "already given on line 1"),
        ("a: 1\nb: Lipa: the key", 2, "colon is out of place"),
        ("a: 1\nb 2\nc: 3", 2, "colon is missing"),
        ("a: [1, 2\nb: 3\n", 1, "closing ]"),
        ("z: 0\na: {b: 1\nc: 3\n", 2, "closing }"),
        ('a: 1\nb: "open\nc: 3\n', 2, "quotation is not closed"),
        ("a:\n    b: 1\n  c: 2", 3, "does not line up"),
        ("a: @home", 1, "in quotes"),
        ("a: 1\nb: *3", 2, "asterisk"),
        ("a: &a [*a]", 1, "none is complete"),
        ("[a]: 1", 1, "a key must be a word"),
        ("<<: word", 1, "Follow it with an alias"),
        ("ä: 1\nb: \x07", 2, "control character"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a:\n  b:\n\tc: 1", 3, "how wide a tab is"),
    ],
)
def test_bad_syntax_gives_place_line_and_cause(text, line, cause, either_parser):
    with pytest.raises(Refusal) as refusal:
        load(text, "map.yaml")
    assert str(refusal.value).startswith(f"map.yaml, line {line}: ")
    assert cause in str(refusal.value)


def test_an_empty_file_is_refused():
    with pytest.raises(Refusal, match=r"map\.yaml is empty"):
        load("# nothing\n", "map.yaml")


def chain_of_aliases(links, width):
    return "a0: &a0 x\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * width)}]\n" for n in range(links)
    )


LIMITED = {
    "brackets": ("[" * 500_000, "nested more than 40 deep"),
    "dashes": ("- " * 500_000, "nested more than 40 deep"),
    "deep aliases": (chain_of_aliases(100, 1), "nested more than 40 deep"),
    "wide aliases": (chain_of_aliases(12, 9), "200,000 values"),
    "long aliases": (f"a: &a {'x' * 50_000}\nb: [{'*a, ' * 100}]", "4,000,000 characters"),
    "long file": ("#" * 4_000_001, "4,000,000 characters"),
}


@pytest.mark.parametrize("case", LIMITED)
def test_limits(case):
    text, cause = LIMITED[case]
    with pytest.raises(Refusal, match=cause):
        load(text, "x")


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text("ab:-?[]{},&*!|>'\"“”’%#<\\ \t\n", max_size=30))
def test_any_text_is_read_or_refused_with_its_line(text):
    try:
        documents = load_all(text, "x")
    except Refusal as refusal:
        assert str(refusal).startswith("x, line ")
    else:
        assert all(isinstance(document.data, dict | list | str) for document in documents)
