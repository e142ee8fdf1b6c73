"""`pbm play` and `pbm pad`, as a visitor runs them."""

import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlsplit

from pbm.referee.solo import Solo
from tests.commands import run
from tests.pad.clicking import Player
from tests.report.campaigns import EXAMPLES


@contextmanager
def playing(folder, *arguments):
    command = [sys.executable, "-m", "pbm", "play", "--no-browser", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def asked(address, path, body=None, **headers):
    place = urlsplit(address)
    line = HTTPConnection(place.netloc)
    line.request("GET" if body is None else "POST", path, body, headers)
    answer = line.getresponse()
    result = answer.status, answer.read().decode()
    line.close()
    return result


def test_a_visitor_moves_at_once_reads_the_reports_and_can_go_on_another_day(browser, tmp_path):
    solo = Solo(tmp_path / "pbm-play", "game-1")
    with playing(tmp_path) as address, Player(browser, address, solo.game()) as player:
        player.press("Move")
        assert player.give_any_order(Random(3))
        (order,) = player.orders
        player.press("Check")
        assert "is in order" in player.trouble("#verdict-text")
        player.press("Close")
        player.press("Send the orders")
        report = player.page.frame_locator("#report").locator("body")
        report.get_by_text(order.split()[1]).first.wait_for()
        player.press("To the map")
        assert "turn 5 of" in player.text("#facts")
        player.page.once("dialog", lambda question: question.dismiss())
        player.press("Send the orders")
    with playing(tmp_path) as again, Player(browser, again) as player:
        player.page.wait_for_selector("[data-unit]")
        assert "turn 5 of" in player.text("#facts")
    assert again == address


def test_the_server_answers_only_at_its_secret_path_and_a_bad_sheet_changes_nothing(tmp_path):
    with playing(tmp_path, "--seat", "Austria", "--set-up") as address:
        root, solo = urlsplit(address).path, Solo(tmp_path / "pbm-play", "game-1")
        sheet = f"game game-1\nseat austria\nanswers {solo.game().code}\n"
        assert address.startswith("http://127.0.0.1:")
        assert asked(address, "/")[0] == asked(address, "/orders", sheet + "pass")[0] == 404
        assert asked(address, f"{root}report/0")[0] == 200
        assert asked(address, f"{root}../club.toml")[0] == asked(address, f"{root}report/9")[0]
        assert asked(address, f"{root}orders", "", **{"Content-Length": "9" * 9})[0] == 413
        status, verdict = asked(address, f"{root}orders", sheet + "place BEN at 0101")
        assert (status, solo.game().step.step) == (422, 0)
        assert "line 4: place BEN at 0101" in verdict
        assert asked(address, f"{root}orders", sheet + "resign")[0] == 200
        assert solo.game().step.status.winner == "prussia"
        assert asked(address, root)[0] == 200
    with playing(tmp_path):
        assert Solo(tmp_path / "pbm-play", "game-2").game().step.waiting_for == ("prussia",)


def test_play_leaves_a_real_club_alone(hobby):
    assert "is a referee's club" in run(hobby.folder, "play", ".", "--no-browser", status=1)


def test_pad_is_made_from_a_record_for_either_seat(browser, hobby, tmp_path):
    run(tmp_path, "--club", "club", "export", "sadowa", "-o", "game.gz")
    run(tmp_path, "pad", "game.gz", "--seat", "Austria", "-o", "pad.html")
    run(tmp_path, "pad", "game.gz", "--seat", "prussia", "-o", "mine.turn")
    with Player(browser, tmp_path / "pad.html", hobby.game()) as player:
        assert player.tools() == ["Set up", "Standing orders", "Envelopes"]
        player.open("mine.turn", (tmp_path / "mine.turn").read_bytes())
        player.page.wait_for_selector("text=Austria must")
        assert player.tools() == ["Standing orders", "Envelopes"]
    finished = EXAMPLES / "grand-battle.jsonl.gz"
    assert "is over" in run(tmp_path, "pad", finished, "--seat", "prussia", status=1)


def test_a_pupil_reads_the_lesson_sees_the_fight_and_is_sent_on(browser, tmp_path):
    laptop = {"width": 1366, "height": 768}
    with (
        playing(tmp_path, "--scenario", "lesson-5") as address,
        Player(browser, address, viewport=laptop) as player,
    ):
        shown = player.page.frame_locator("#report")
        shown.get_by_text("Win back Rosberitz").wait_for()
        player.press("To the map")
        assert "austria" in player.text("#facts").lower()
        frame = player.page.locator("#map").bounding_box()
        tops = [each.bounding_box()["y"] for each in player.page.locator("[data-unit]").all()]
        assert frame["y"] < min(tops) < max(tops) < frame["y"] + frame["height"]
        player.page.reload()
        player.press("Reports")
        shown.get_by_text("Lesson 5 of 5").wait_for()
        player.press("To the map")
        player.write("concede")
        player.press("Send the orders")
        shown.get_by_text("The end of the course").wait_for()
