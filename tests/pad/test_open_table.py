"""An open table, played on the pad by clicks."""

import gzip

import pytest

from pbm.errors import Refusal
from pbm.referee.new_game import choose_game
from pbm.referee.solo import Solo
from tests.signing.test_key_words import WORDS

MARKUP = "<img src=x onerror=alert`1`><b>"


def test_a_table_with_no_board_has_forms_that_write_its_orders(browser, table):
    table.seat("red", "blue", title=MARKUP)
    with table.pad(browser) as player:
        assert not player.page.is_visible("#map")
        assert player.text("#title") == MARKUP
        player.write("The guns open up")
        player.fill_in("Make a declaration", {"What": "seal #1 is broken"})
        player.fill_in("Say who is next", {"red": True, "Not to be": "2027-01-15T09:30"})
        player.tool("Dice")
        player.fill_in("Make a table", {"Its name": "fire", "Its rows": "1-2 miss, 3-20 hit"})
        roll = {"Dice": "2d6", "Modifier": "+1", "What": "gun #2", "Table": "fire", "name": "shot"}
        player.fill_in("Roll", roll)
        assert "# would begin a comment" in player.trouble("#asking-trouble")
        player.page.get_by_label("What it is for").fill("gun 2")
        player.press("Write it")
        player.fill_in("Roll on a condition", {"Its total": "hit", "Dice": "d6", "What": "harm"})
        player.tool("Cards")
        player.fill_in("Make a deck", {"Its name": "cup", "Its cards": f"4 x {MARKUP}"})
        player.fill_in("Draw", {"How many": "3", "Secretly": True})
        player.tool("Board")
        player.fill_in("Lay out a grid", {"first": "A-1", "last": "F-8"})
        assert player.orders[3:] == [
            "table fire: 1-2 miss, 3-20 hit",
            "roll 2d6+1 as shot on fire for gun 2",
            "if shot is hit: roll d6 for harm",
            f"deck cup: 4 x {MARKUP}",
            "secretly draw 3 from cup",
            "grid A-1 to F-8",
        ]
        assert player.notes() == []
        table.accept(player.sign(WORDS))
    assert [each["purpose"] for each in table.events("rolled")] == ["gun 2", "harm"]
    assert table.now.step.until == "2027-01-15T09:30"

    table.time += 24 * 3600
    with table.pad(browser) as player:
        player.tool("Cards")
        assert f"Card 1, from cup: {MARKUP}" in player.text("#panel")
        for use in ("Show 1", "Show 2", "Play 2", "Discard 3"):
            player.press(use)
        assert player.orders == ["show card 1", "play card 2", "discard card 3"]
        table.accept(player.sign(WORDS))
    assert [each["how"] for each in table.events("used")] == ["show", "play", "discard"]
    assert table.proof().links


def test_units_are_placed_moved_marked_hidden_and_revealed(browser, table):
    table.seat("red", "blue")
    table.write("red", "grid A-1 to F-8", "areas Rome", "hidden zones I", "place A, B at A-1")
    table.write("blue", "place A, C at C-3", "place D at F-8", "hide D", "secretly move D to I")
    with table.pad(browser) as player:
        player.unit("A")
        player.hex("C-3")
        player.unit("blue's C")
        player.press("Eliminate")
        player.unit("blue's A")
        player.fill_in("Mark", {"The mark": "shaken"})
        player.hex("Rome")
        player.unit("blue's D")
        assert "not yours" in player.trouble()
        player.unit("B")
        player.hex("I")
        assert "Only hidden units" in player.trouble()
        player.press("Hide")
        player.hex("I")
        player.fill_in("Place a new unit", {"name": MARKUP, "values": "4-6"})
        player.hex("E-5")
        player.fill_in("Place a hidden unit", {"name": "Mata Hari"})
        player.hex("B-7")
        drawn = {"A": "C-3", "B": "I", "blue's A": "Rome", "blue's D": "F-8", MARKUP: "E-5"}
        assert player.counters() == drawn | {"Mata Hari": "B-7"}
        assert player.notes() == []
        table.accept(player.sign(WORDS))
    assert b"Mata Hari" in gzip.decompress(table.turn_file("red"))
    assert b"Mata Hari" not in gzip.decompress(table.turn_file("blue"))
    with table.pad(browser, "blue") as player:
        assert (player.counters()["red's B"], player.counters()["D"]) == ("A-1", "I")
    table.write("blue", "pass")

    with table.pad(browser) as player:
        assert player.counters() == drawn | {"Mata Hari": "B-7"}
        player.unit(MARKUP)
        assert MARKUP in player.text("#panel")
        assert player.page.locator("img").count() == 1
        player.press("Put down")
        player.unit("Mata Hari")
        player.press("Reveal")
        player.hex("B-6")
        table.accept(player.sign(WORDS))
    assert table.events("moved")[-1]["path"][-1] == "B-6"
    assert table.proof().links


def test_the_staff_does_not_sit_at_an_open_table(tmp_path):
    with pytest.raises(Refusal, match="cannot play at an open table"):
        Solo.begin(tmp_path, choose_game("open-table"), None, set_up=False)


@pytest.mark.parametrize(
    ("board", "start", "east"),
    [
        ("grid 0101 to 0505, squares", "0202", "0302"),
        ("grid 0101 to 0505", "0302", "0402"),
        ("areas Paris, Lyon", "Paris", "Lyon"),
    ],
)
def test_a_unit_deep_in_a_tall_stack_is_moved_on_any_board(browser, table, board, start, east):
    table.seat("red", "blue")
    table.write("red", board, f"place U 1 to 40 at {start}", "next me")
    with table.pad(browser) as player:
        assert "+" in player.page.text_content("#counters")
        player.press("U 7")
        assert player.counters()["U 7"] == start
        player.page.focus("#map")
        player.page.keyboard.press("ArrowRight")
        player.page.keyboard.press("Enter")
        assert player.orders == [f"move U 7 to {east}"]
