"""A new player, with a browser and a mail program and nothing else."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest

from pbm.game.game import steps_of
from pbm.game.signed import sheet_in
from pbm.pad.page import page
from pbm.referee import seating
from pbm.referee.new_game import choose_game, start_game
from pbm.signing import keys
from pbm.signing.key_words import key_from_words, new_words
from pbm.timing.timing import timing_from
from tests.clubs import PRUSSIA, Hobbyists, files_of, text_of, to
from tests.pad.clicking import Player

WORDS = new_words()


@pytest.fixture
def club(tmp_path):
    with Hobbyists(tmp_path, enclose=["pad"]) as people:
        yield people


def begin(club, prussia, timing=None):
    players = {"prussia": prussia, "austria": seating.Player(staff=True)}
    start_game(club.club, "sadowa", choose_game("blood-and-iron/morning"), players, timing)
    return until_wanted(club, [])


def until_wanted(club, letters):
    """The files of the newest mail with a pad, once the staff has had its turn."""
    for _ in range(3):
        club.tick()
    with_pad = [files_of(each) for each in to(PRUSSIA, [*letters, *club.post()])]
    return [files for files in with_pad if "pad.html" in files][-1]


def from_disk(browser, folder, files, game=None):
    (folder / "pad.html").write_bytes(files["pad.html"])
    return Player(browser, folder / "pad.html", game)


def seated(club):
    prussia = seating.Player(PRUSSIA, keys.public_of(key_from_words(WORDS)))
    return begin(club, prussia, timing_from({"deadline": "7 days"}, "UTC"))


def click_a_turn(player, luck):
    for tool in ("Fire", "Move", "Move", "Move"):
        if tool in player.tools():
            player.press(tool)
            player.give_any_order(luck)
    player.press("Attack")
    for _ in range(20):
        if player.notes():
            player.give_any_order(luck)
    assert player.notes() == []


def test_an_invitation_and_three_turns_are_answered_by_clicks(browser, club, tmp_path):
    files, luck = begin(club, seating.Player(PRUSSIA)), Random(1866)
    with from_disk(browser, tmp_path, files) as player:
        player.press("Sign for mailing")
        assert player.text("#purport") == "It accepts the invitation."
        player.press("I have no words yet: make them")
        words = player.saved("Save them as a file").decode()
        player.page.check("#words-kept")
        player.press("Sign")
        signed = player.saved("Save as a file")
    files = until_wanted(club, club.mail(PRUSSIA, "Here I am.", ("reply.txt", signed)))

    turns = []
    while len(turns) < 3:
        with from_disk(browser, tmp_path, files, club.game()) as player:
            if "Move" in player.tools():
                click_a_turn(player, luck)
                turns.append(player.orders)
            signed = player.sign(words)
        # One turn goes as a file, and the next is pasted into the message.
        parts = [signed.decode()] if len(turns) % 2 else ["My turn.", ("turn.txt", signed)]
        letters = club.mail(PRUSSIA, *parts)
        assert "Accepted" in text_of(letters[0])
        files = until_wanted(club, letters)

    proof = club.proof(prussia=keys.public_of(key_from_words(words)))
    played = [
        [line.text for line in sheet_in(sheet.message).orders]
        for step in steps_of(proof.links)
        for sheet in step.sheets
        if sheet.by == "player"
    ]
    assert played[-3:] == turns
    assert all(any(order.startswith("move") for order in turn) for turn in turns)


@pytest.mark.parametrize(
    ("what", "details", "answer"),
    [
        ("I shall be away", "2027-01-20 to 2027-01-25", "away"),
        ("I resign", "", "Accepted"),
    ],
)
def test_a_command_is_signed_and_leaves_the_draft_alone(
    browser, club, tmp_path, what, details, answer
):
    with from_disk(browser, tmp_path, seated(club)) as player:
        draft = player.sheet
        player.press("Tell the referee")
        player.page.select_option("[name=command]", label=what)
        if details:
            player.page.fill("[name=words]", details)
        player.press("Go on")
        signed = player.sign(WORDS)
        assert player.sheet == draft
    assert answer in text_of(club.mail(PRUSSIA, signed.decode())[0])
    assert club.game().step.status.over == (what == "I resign")


@pytest.fixture
def site(tmp_path):
    (tmp_path / "index.html").write_text(page(), encoding="utf-8")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_pad_on_a_static_site_opens_an_invitation_and_a_turn_file(browser, club, site):
    files = begin(club, seating.Player(PRUSSIA))
    with Player(browser, site) as player:
        player.open("reply.txt", files["reply.txt"])
        signed = player.sign(WORDS)
    files = until_wanted(club, club.mail(PRUSSIA, signed.decode()))
    step = club.game().step.step
    with Player(browser, site) as player:
        player.open("any name.bin", files[f"sadowa-{step}.turn"])
        player.page.wait_for_selector("[data-unit]")
        player.page.reload()
        player.page.wait_for_selector("[data-unit]")
        signed = player.sign(WORDS)
    assert "Accepted" in text_of(club.mail(PRUSSIA, signed.decode())[0])
    assert club.game().step.step > step
