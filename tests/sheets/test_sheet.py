"""Sheets in text and in YAML, as people save and type them."""

import pytest

from pbm.errors import Refusal
from pbm.sheets.faults import BadSheet
from pbm.sheets.sheet import LONGEST_LINE, MOST_LINES, read_sheet
from tests.game.skirmish import codes, meaning, rules_for

HEADER = "game sadowa\nseat austria\nanswers 7-3f9a1c\n"
YAML_HEADER = "game: sadowa\nseat: austria\nanswers: 7-3f9a1c\n"
ORDERS = """\
move 4th corps toward 3111         # each unit as near as it can get
move BRA to 3110 if SWA is disrupted
attack 3010 with BRA FLE
losses at 3010: disrupt FLE, then retreat
"""
STANDING = """\
guns: fire at the nearest steady infantry
cavalry: withdraw at 2:1 or worse
3014: hold
10th corps: ask me
reserve 1st corps, cavalry corps
"""
TEXT = f"{HEADER}\n{ORDERS}\nstanding orders  # secret from here on\n{STANDING}"


def marked(lines, mark):
    return "".join(f"{mark}{line}\n" for line in lines.splitlines())


LISTS = f"{YAML_HEADER}orders:\n{marked(ORDERS, '  - ')}standing orders:\n{marked(STANDING, '- ')}"
BLOCKS = (
    f"{YAML_HEADER}orders: |\n{marked(ORDERS, '  ')}standing_orders: |\n{marked(STANDING, ' ')}"
)
MAPPINGS = """\
standing orders:
  guns: fire at the nearest steady infantry
  cavalry: withdraw at 2:1 or worse
  3014: hold
  10th corps: ask me
  reserve: [1st corps, cavalry corps]
Game: sadowa
Seat: Austria
Answers: "7-3f9a1c"
orders:
  move:
    4th corps: {toward: 3111}
    BRA: to 3110 if SWA is disrupted
  attack:
    - {3010: {with: [BRA, FLE]}}
  losses:
    3010: {disrupt: FLE, then: retreat}
"""


def understood(text):
    sheet, rules = read_sheet(text), rules_for()
    standing = rules.read_standing(sheet.seat, [sheet.standing]).orders
    return (
        (sheet.game, sheet.seat, sheet.answers, sheet.faults),
        [meaning(rules.read(line)) for line in sheet.orders],
        [(o.subject, o.topic, o.action, o.details, o.tests) for o in standing],
    )


def test_a_sheet_has_a_header_orders_and_standing_orders():
    sheet = read_sheet(f"revision 3\nafter {'AB' * 32}\n{TEXT}")
    assert (sheet.game, sheet.seat, sheet.answers) == ("sadowa", "austria", "7-3f9a1c")
    assert (sheet.revision, sheet.after, sheet.yaml) == (3, "ab" * 32, False)
    assert (sheet.orders[0].number, sheet.orders[0].text) == (7, "move 4th corps toward 3111")
    assert (len(sheet.orders), len(sheet.standing)) == (4, 5)


TYPED = {
    "capitals": TEXT.upper(),
    "windows": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "tabs": TEXT.replace(" ", "\t"),
    "word processor": TEXT.replace(" ", "\xa0").replace("-", "–"),
    "indented": marked(TEXT, "    "),
    "fenced": f"```\n{TEXT}```\n",
    "colons": f"{YAML_HEADER}Orders:\n{ORDERS}Standing orders:\n{marked(STANDING, '  ')}",
    "bullets": f"{HEADER}{marked(ORDERS, '* ')}standing orders\n{marked(STANDING, '• ')}",
    "numbered": f"{HEADER}{marked(ORDERS, '1. ')}standing orders\n{marked(STANDING, '2) ')}",
    "colons and dashes": f"{YAML_HEADER}{marked(ORDERS, '- ')}standing orders\n{STANDING}",
    "YAML lists": LISTS,
    "YAML blocks": BLOCKS,
    "YAML mappings": MAPPINGS,
    "YAML document": f"---\n{LISTS}...\n".replace("\n", "\r\n"),
}


@pytest.mark.parametrize("way", TYPED)
def test_every_way_of_typing_it_means_the_same(way):
    assert understood(TYPED[way]) == understood(TEXT)


@pytest.mark.parametrize("text", [LISTS, BLOCKS])
def test_a_yaml_order_keeps_the_number_of_its_line(text):
    assert [line.number for line in read_sheet(text).orders] == [5, 6, 7, 8]


def test_yaml_does_not_turn_hexes_into_numbers():
    sheet = read_sheet(f"{YAML_HEADER}orders:\n  - move: NO\n    path: [0101, 0102]\n")
    assert sheet.orders[0].text == "move: NO path: 0101, 0102"


def test_broken_yaml_is_refused_with_its_line():
    with pytest.raises(Refusal, match="line 5"):
        read_sheet(f"{YAML_HEADER}orders:\n  - [move JAN 2110\n")


def test_all_that_is_wrong_with_a_header_is_listed():
    sheet = read_sheet("game a\ngame b\nanswers seven\nafter 3f9a1c\nrevision -1\nsalt short")
    assert codes(sheet.faults) == [
        (2, "header-twice"),
        (3, "bad-answers"),
        (4, "bad-after"),
        (5, "bad-revision"),
        (6, "bad-salt"),
        (None, "header-missing"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (HEADER + "pass\n" * MOST_LINES, "too-many-lines"),
        (f"{YAML_HEADER}orders: [{'pass, ' * MOST_LINES}]", "too-many-lines"),
        (HEADER + "move JAN" + " 2110" * LONGEST_LINE, "long-line"),
    ],
    ids=["lines", "YAML items", "one line"],
)
def test_a_sheet_past_a_limit_is_refused(text, code):
    with pytest.raises(BadSheet) as raised:
        read_sheet(text)
    assert raised.value.faults[0].code == code
