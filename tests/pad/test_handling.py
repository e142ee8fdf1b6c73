"""Undo, the draft, the keyboard and touch."""

from playwright.sync_api import expect

from pbm.game.game import Game
from tests.report.campaigns import campaign

IPAD = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


def first_turn() -> Game:
    return next(game for game in campaign() if game.sitting().decision.kind == "turn")


def move_somebody(player):
    player.press("Move")
    player.press("Next unit")
    player.see_all()
    player.hex(max(player.lit("reach")))
    return player.orders[-1]


def place(player):
    box = player.page.query_selector("#paper").bounding_box()
    return round(box["x"]), round(box["y"]), round(box["width"])


def test_each_click_and_each_burst_of_typing_is_undone_and_redone(pad):
    with pad(first_turn()) as player:
        first, second = move_somebody(player), move_somebody(player)
        player.page.focus("#sheet")
        player.page.keyboard.press("Control+End")
        player.page.keyboard.insert_text("wait")
        assert player.orders == [first, second, "wait"]
        player.page.keyboard.press("Control+z")
        player.press("Undo")
        assert player.orders == [first]
        player.press("Redo")
        player.press("Start again")
        assert player.orders == []
        player.press("Undo")
        assert player.orders == [first, second]


def test_a_typed_order_moves_the_counter_and_a_wrong_one_is_named(pad):
    with pad(first_turn()) as player:
        order = move_somebody(player)
        _, unit, _, hex_ = order.split()
        player.write(f"MOVE {unit.lower()}  to {hex_} # typed", f"move {unit} to 2014", "dance")
        assert player.page.query_selector(f'[data-hex="{hex_}"] [data-unit="{unit}"]')
        twice, unread = player.notes()
        assert twice == f'Line 7, "move {unit} to 2014": {unit} has such an order already.'
        assert unread.startswith('Line 8, "dance": The pad cannot show this')


def test_the_draft_survives_a_reload(pad):
    with pad(first_turn()) as player:
        order = move_somebody(player)
        player.page.reload()
        player.page.wait_for_selector("[data-unit]")
        assert player.orders == [order]
        player.press("Start again")
        player.page.reload()
        player.press("Undo")
        assert player.orders == [order]


def test_two_tabs_share_one_draft(pad):
    with pad(first_turn()) as player:
        other = player.context.new_page()
        other.goto(player.address)
        other.wait_for_selector("[data-unit]")
        move_somebody(player)
        expect(other.locator("#sheet")).to_have_value(player.sheet)


def test_a_browser_that_keeps_nothing_says_so_and_the_draft_can_be_saved(pad):
    refusing = "Storage.prototype.setItem = () => { throw new Error('full'); };"
    with pad(first_turn(), before=refusing) as player:
        order = move_somebody(player)
        assert player.notes() == [
            "This browser will not keep your draft. Use Save draft before you close the page."
        ]
        draft = player.saved("Save draft")
    with pad(first_turn()) as player:
        player.open("orders.txt", draft.decode().replace("\n", "\r\n").encode("utf-16"))
        player.page.wait_for_selector("#undo:enabled")
        assert player.orders == [order]


def test_a_move_is_made_and_taken_back_with_the_keyboard_alone(pad):
    with pad(first_turn()) as player:
        player.page.focus("#map")
        press = player.page.keyboard.press
        for key in (str(player.tools().index("Move") + 1), "n", "ArrowRight", "Enter"):
            press(key)
        (order,) = player.orders
        assert order.endswith(f" to {player.text('#location')[:4]}")
        press("Enter")
        press("Delete")
        assert player.orders == []
        whole = place(player)
        press("+")
        assert place(player)[2] > whole[2]
        press("0")
        press("Shift+ArrowLeft")
        assert place(player) == (whole[0] + 120, *whole[1:])


def test_the_mouse_drags_and_zooms_without_giving_an_order(pad):
    with pad(first_turn()) as player:
        player.press("Move")
        player.press("Next unit")
        player.see_all()
        (x, y), (left, top, width) = player.spot(max(player.lit("reach"))), place(player)
        mouse = player.page.mouse
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + 50, y + 30)
        mouse.up()
        assert place(player) == (left + 50, top + 30, width)
        mouse.wheel(0, -100)
        player.page.wait_for_selector(f"#paper:not([style*='width: {width}'])")
        assert place(player)[2] > width
        assert player.orders == []


def test_fingers_pinch_and_tap(pad):
    with pad(first_turn(), **IPAD) as player:
        width, screen = place(player)[2], player.context.new_cdp_session(player.page)
        for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 100)):
            fingers = [{"x": 400 + side * apart, "y": 400, "id": side + 1} for side in (-1, 1)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert place(player)[2] > 2 * width
        player.press("Move")
        player.press("Next unit")
        player.see_all()
        goal = max(player.lit("reach"))
        player.page.touchscreen.tap(*player.spot(goal))
        assert player.orders[0].endswith(f" to {goal}")
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
