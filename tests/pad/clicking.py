"""A player at the pad, who uses only the mouse, the keyboard and what is on the screen."""

from pathlib import Path

from pbm.game.check import check
from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.report.terrain import centre
from pbm.sheets.sheet import read_sheet

# Tall enough that the buttons over the map cover none of it, when all of it is shown.
SCREEN = {"width": 1700, "height": 1400}
ON_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, y).matrixTransform(document.getElementById("overlay").getScreenCTM());
  return [at.x, at.y];
}"""
_MARKS = "marks => marks.map((m) => [m.dataset.hex, m.getAttribute('class'), m.textContent])"


class Player:
    """Has a browser profile of his own. Any request or script error fails the test."""

    def __init__(self, browser, address, game=None, before="", **device):
        self.game = game
        self.address = address.as_uri() if isinstance(address, Path) else address
        self.context = browser.new_context(**{"viewport": SCREEN, **device})
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(before)
        self.page = self.context.new_page()
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.goto(self.address)
        self.page.wait_for_selector("body:not([data-shows=nothing])")
        if game:
            self.see_all()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.context.close()
        if kind is None:
            assert self.errors == []
            assert [u for u in self.requests if not u.startswith((self.address, "blob:"))] == []

    def see_all(self):
        self.press("Whole map")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def spot(self, hex_):
        board = self.game.sitting().table.pack.board
        return self.page.evaluate(ON_SCREEN, centre(board, hex_))

    def hex(self, hex_):
        self.page.mouse.click(*self.spot(hex_))

    def unit(self, unit):
        """On the map, or among those that wait to enter it."""
        counter = self.page.query_selector(f'[data-unit="{unit}"]')
        if not counter:
            self.press(unit)
            return self.see_all()
        box = counter.bounding_box()
        return self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def marks(self, layer, *styles):
        found = self.page.eval_on_selector_all(f"#{layer} > g", _MARKS)
        return {hex_: label for hex_, style, label in found if not styles or style in styles}

    def lit(self, *styles):
        return self.marks("lights", *styles)

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def notes(self):
        notes = self.page.locator("#notes li").all_text_contents()
        return [each.removesuffix("Show").strip() for each in notes]

    @property
    def sheet(self):
        return self.page.input_value("#sheet")

    @property
    def orders(self):
        return [row for row in self.sheet.splitlines()[4:] if row]

    def write(self, *lines):
        self.page.fill("#sheet", "\n".join([*self.sheet.splitlines()[:4], "", *lines, ""]))

    def open(self, name, data):
        self.page.set_input_files("#file", {"name": name, "mimeType": "x/y", "buffer": data})

    def trouble(self, where="#message"):
        self.page.wait_for_selector(f"{where}:not(:empty)")
        return self.text(where)

    def saved(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return Path(download.value.path()).read_bytes()

    def sign(self, words):
        """In the dialog that is open, or else for the draft."""
        if not self.page.is_visible("#signing"):
            self.press("Sign for mailing")
        self.page.fill("#words", words)
        self.press("Sign")
        signed = self.saved("Save as a file")
        self.press("Close")
        return signed

    def choose(self, menu, entry):
        self.page.get_by_role("combobox", name=menu, exact=True).select_option(label=entry)

    def tools(self):
        return self.page.locator("#tools button").all_text_contents()

    def give_any_order(self, luck):
        """With the tool in use: take a unit that has none, and click one of the bright hexes."""
        before = self.sheet
        self.press("Next unit")
        self.see_all()
        if open_to := sorted(self.lit("reach", "target")):
            self.hex(luck.choice(open_to))
        self.page.keyboard.press("Escape")
        return self.sheet != before

    def checked(self):
        """The referee's preview of the sheet. It raises if the sheet would be refused."""
        return check(self.game, read_sheet(self.sheet))


def at_the_pad(browser, folder, game, seat=None, **more):
    path = folder / f"pad-{game.code}.html"
    path.write_text(page(turn_file(game, seat or game.step.waiting_for[0])), encoding="utf-8")
    return Player(browser, path, game, **more)
