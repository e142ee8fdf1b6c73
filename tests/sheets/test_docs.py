"""Every example in the pages about orders can be read."""

import re
from pathlib import Path

import pytest

from pbm.game.table_top import numbered
from pbm.packs.loader import load_pack
from pbm.rules.classic.rule_set import RULE_SET
from pbm.sheets import general
from pbm.sheets.sheet import read_sheet
from tests.game.skirmish import rules_for

DOCS = Path(__file__).parents[2] / "docs"
ORDERS, STANDING = (
    (DOCS / f"{name}.md").read_text("utf-8") for name in ("orders", "standing-orders")
)
EXAMPLE = re.compile(r"^\| `(.+?)` \|", re.MULTILINE)


def test_the_tables_show_every_kind_of_order():
    lines = general.for_the_rules(numbered(EXAMPLE.findall(ORDERS)))
    assert len({type(rules_for().read(line)) for line in lines}) == 13


def test_the_tables_show_every_topic_of_standing_order():
    topics = set()
    for text in EXAMPLE.findall(STANDING):
        seat = "prussia" if text.startswith("insubordinate") else "austria"
        topics |= {
            order.topic for order in rules_for().read_standing(seat, [numbered([text])]).orders
        }
    assert len(topics) == 8


@pytest.mark.parametrize("text", re.findall(r"```\w+\n(.+?)```", ORDERS + STANDING, re.DOTALL))
def test_the_whole_sheets_are_sound(text):
    sheet, rules = read_sheet(text), rules_for()
    standing = rules.read_standing(sheet.seat, [sheet.standing or ()])
    assert sheet.faults == ()
    assert [*map(rules.read, sheet.orders), *standing.orders]


def test_the_classic_tables_show_every_kind_of_order_and_topic():
    tree = load_pack("grande-armee")
    tree["rules"]["combat"]["retreats moved by"] = "winner"
    for name in ("afrika-korps", "d-day", "russian-campaign"):
        tree["rules"]["mechanisms"] |= (rulebook := load_pack(name)["rules"])["mechanisms"]
        for option in rulebook["options"].values():
            tree["rules"]["mechanisms"] |= option["mechanisms"]
    del tree["rules"]["mechanisms"]["objectives"]
    tree["rules"]["mechanisms"] |= load_pack("grande-armee")["rules"]["mechanisms"]
    rules = RULE_SET.rules(tree, RULE_SET.terms(tree, "", None, None))
    page = (DOCS / "classic-orders.md").read_text("utf-8")
    public, _, standing = re.split("## Who is asked|## Standing orders", page)
    assert len({type(rules.read(line)) for line in numbered(EXAMPLE.findall(public))}) == 16
    book = rules.read_standing("france", [numbered(EXAMPLE.findall(standing))])
    assert len({order.topic for order in book.orders}) == 7
