"""How soon the pad answers a click, from the press until the next frame has been painted."""

import shutil
import statistics
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.reports import RECORD
from pbm import staff
from pbm.game.game import Game, game_of, steps_of
from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.record.chain import read_record

_STOPWATCH = """() => addEventListener("pointerup", ({ timeStamp }) => {
  window.answered = new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))));
}, true)"""


def main() -> None:
    links, luck = read_record(RECORD), Random(1866)
    games = (game_of(links, each.step) for each in steps_of(links))
    turns = [g for g in games if (asked := g.sitting().decision) and asked.kind == "turn"]
    seconds: list[float] = []
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game in turns[::3]:
            path = Path(folder) / "pad.html"
            path.write_text(page(turn_file(game, game.step.waiting_for[0])), encoding="utf-8")
            with browser.new_page(viewport={"width": 1366, "height": 768}) as screen:
                screen.goto(path.as_uri())
                seconds += _clicks(screen, game, luck)
    print(
        f"{len(seconds)} clicks in {len(turns[::3])} turns: median {statistics.median(seconds):.3f}"
        f" s, worst {max(seconds):.3f} s; the target is 0.1 s"
    )


def _clicks(screen: Page, game: Game, luck: Random) -> list[float]:
    """On a sheet that already holds a whole turn's orders, since each click reads it all again."""
    screen.wait_for_selector("[data-unit]")
    orders = staff.orders(game.sitting(), game.step.waiting_for[0])
    screen.fill("#sheet", screen.input_value("#sheet") + "\n".join(orders))
    screen.evaluate(_STOPWATCH)
    seconds = []

    def click(selector: str) -> None:
        boxes = [each.bounding_box() for each in screen.query_selector_all(selector)]
        middles = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes if b]
        if in_view := [(x, y) for x, y in middles if 0 < x < 900 and 150 < y < 700]:
            screen.mouse.click(*luck.choice(in_view))
            seconds.append(screen.evaluate("answered") / 1000)

    for tool in ("Fire", "Move", "Move", "Move", "Attack"):
        screen.get_by_role("button", name=tool, exact=True).click()
        for _ in range(3):
            click("[data-unit]")
            click("#lights > :is(.reach, .target)")
    return seconds


if __name__ == "__main__":
    main()
