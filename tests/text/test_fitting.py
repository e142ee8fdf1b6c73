import json
from typing import Annotated, Literal

import msgspec
import pytest

from pbm.errors import Refusal
from pbm.text.fitting import MAX_FAULTS, fit, tidy
from pbm.text.shape import Shape
from pbm.text.yamlfile import load


class Unit(Shape):
    kind: Literal["infantry", "horse artillery"]
    strength: Annotated[int, msgspec.Meta(ge=1)] = 1


class Army(Shape):
    first_turn: int
    units: list[Unit] = []
    rows: dict[int, str] = {}
    fresh: bool = False
    leader: Unit | None = None
    hexes: str | list[str] = ""


def faults(text):
    with pytest.raises(Refusal) as refusal:
        fit(load(text, "army.yaml"), Army)
    return str(refusal.value).splitlines()


def test_a_clean_document_fits():
    army = fit(load("first turn: 4\nrows: {2: 0101}\nunits: [{kind: infantry}]", "x"), Army)
    assert army == Army(4, [Unit("infantry")], {2: "0101"})


def test_respelling_is_in_the_tree_so_that_it_survives_json():
    text = "First_Turn: +04\nunits:\nrows: {02: a}\nFRESH: Yes\nleader: {kind: Horse Artillery}"
    document = load(text, "x")
    stored = json.loads(json.dumps(tidy(document, Army)))
    expected = Army(4, [], {2: "a"}, True, Unit("horse artillery"))
    assert msgspec.convert(stored, Army, strict=False) == fit(document, Army) == expected


def test_unions_take_the_member_that_was_written():
    army = fit(load("first turn: 1\nleader:\nhexes: [0101]", "x"), Army)
    assert (army.leader, army.hexes) == (None, ["0101"])


def test_every_fault_is_listed_in_order_with_its_line():
    text = """\
frist turn: 4
units:
  - kind: lancers
    strength: nine
  - strength: 2
  - JAN
rows: {two: a, 3: [b], 03: c}
fresh: perhaps
zzz: 1
"""
    expected = [
        (1, "`frist turn` is not a key of the file. Did you mean first turn?"),
        (3, "`kind` must be horse artillery or infantry, but it is `lancers`"),
        (4, "`strength` must be a whole number, but it is `nine`"),
        (5, "item 2 of `units` lacks `kind`"),
        (6, "item 3 of `units` must hold `key: value` lines"),
        (7, "a key of `rows` must be a whole number"),
        (7, "`3` must be a single value"),
        (7, "`3` is given twice"),
        (8, "`fresh` must be yes or no"),
        (9, "The keys here are first turn, units, rows, fresh, leader and hexes"),
    ]
    for fault, (line, cause) in zip(faults(text), expected, strict=True):
        assert fault.startswith(f"army.yaml, line {line}: ")
        assert cause in fault


def test_a_condition_of_the_shape_is_reported_at_its_line():
    [fault] = faults("first turn: 1\nunits:\n  - kind: infantry\n    strength: 0")
    assert fault.startswith("army.yaml, line 4: ")
    assert ">= 1" in fault


def test_a_flood_of_faults_is_cut_short():
    found = faults("first turn: 1\n" + "".join(f"key{n}: 1\n" for n in range(1000)))
    assert len(found) == MAX_FAULTS + 1
    assert found[-1].startswith(f"There are more than {MAX_FAULTS} faults")
