"""Envelopes, files and stocks, clicked on the pad and judged by the referee."""

import hashlib
from dataclasses import replace

from pbm.game.check import check_signed
from pbm.game.envelopes import closed_in
from pbm.game.signed import sheet_in, sign_sheet
from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.record.entries import Seat
from pbm.report.envelopes import keepsake
from pbm.sheets.envelopes import unsealing_in
from pbm.sheets.fair_copy import written
from pbm.sheets.faults import Line
from pbm.signing import armour
from pbm.signing.key_words import key_from_words
from tests.clubs import text_of
from tests.pad.at_table import AtTable
from tests.signing.test_key_words import WORDS

MARKUP = "</script><img src=x onerror=alert(1)>&amp; #1"
SAME_SALT = "crypto.getRandomValues = (bytes) => bytes.fill(0x5a);"
DRAFTS = [
    [
        "seal Plan: “Ko\u0308niggra\u0308tz” \u2014 it’s\u00a0#1,\u200b  ｗｉｄｅ",
        "seal plan, until turn 03: part two",
        "Secretly roll tired 1D6 + 2 - 1 until turn 4: when # they tire",
        "seal čas roll digit until the end: x",
        f"open envelope old {'ab' * 16}: as # it was",
        "say #1 is not done secretly",
        "stocks IBM, GE on 2027-01-20  # a note",
        "agree red wins",
        "absence 2027-03-01 to 2027-03-14",
    ],
    ["secretly move A to 0101", "place B at 0102, in secret", "open old.", "go"],
    ["hide A", "move A to I secretly", "Hidden moves:", "move B to II", "take back to report 2"],
    ["secretly draw 2 from cup", "draw 1 from cup, secretly", "attach a.vlog sha256 " + "0" * 64],
]
SLIPS = [
    "seal my plan: go north",
    "sael plan: go north",
    "seal plan go north",
    "secret roll luck: go north",
    "secret roll luck 101d6: go north",
    "secretely move A to north",
    "move A secretly to north",
    "A goes north in secret",
    "roll d6 for north secretly",
    "if hit is 6: seal plan: go north",
    "- - seal plan: go north",
    "seal plan: " + "north " * 150,
    "standing orders\nseal plan: go north",
]


def parts(signed):
    return [written(sheet_in(each.message)) for each in armour.open_file(signed, "a file")]


def test_the_pad_signs_the_texts_that_pbm_sign_does(browser, table, monkeypatch):
    table.seat("red", "blue")
    monkeypatch.setattr("pbm.game.signed.secrets.token_hex", lambda count: "5a" * count)
    with table.pad(browser, before=SAME_SALT) as player:
        for lines in DRAFTS:
            player.write("revision 7", *lines)
            ours = sign_sheet(player.sheet, key_from_words(WORDS)).encode()
            assert parts(player.sign(WORDS)) == parts(ours)


def test_a_secret_that_cannot_be_read_is_never_signed(browser, table):
    table.seat("red", "blue")
    with table.pad(browser) as player:
        for slip in SLIPS:
            player.write(slip)
            player.page.dispatch_event("#sign", "click")
            assert player.trouble().startswith("Nothing is signed"), slip
            assert not player.page.is_visible("#signing")


def test_envelopes_are_sealed_kept_and_opened_by_clicks(browser, table):
    table.seat("red", "blue")
    with table.pad(browser) as player:
        player.tool("Envelopes")
        player.fill_in("Seal a text", {"Its name": "plan", "The secret": MARKUP})
        player.fill_in("Seal a text", {"Its name": "plan", "The secret": "the second part"})
        player.fill_in("Roll in secret", {"Its name": "luck", "Dice": "2d6", "What it": "rain"})
        player.fill_in("Seal a text", {"Its name": "own", "The secret": "ambush", "Keep it": True})
        files = []
        for _ in range(2):
            player.press("Sign for mailing")
            player.page.fill("#words", WORDS)
            player.press("Sign")
            player.page.wait_for_selector("#keep-envelopes")
            assert player.page.input_value("#signed") == ""
            assert not player.page.is_visible("#save-signed")
            files.append(player.saved("Save my envelopes"))
            signed = player.saved("Save as a file")
            player.press("Close")
    contents = unsealing_in(Line(0, files[1].decode().splitlines()[-1])).contents
    assert files[1].decode() == keepsake("sadowa", "red", [contents])
    assert "ambush" not in "".join(parts(signed))
    assert len({row.split()[2] for row in parts(signed)[1].splitlines()[-3:]}) == 3
    table.accept(signed)
    assert "second part" not in table.public()

    with table.pad(browser) as player:
        assert player.tools() == ["Envelopes"]
        assert MARKUP in player.text("#panel")
        assert "a roll of 2d6, which came to" in player.text("#panel")
        player.open("earlier.txt", files[0])
        assert player.trouble().startswith("earlier.txt fits none")
        player.open("kept.txt", b"".join(files))
        for name in ("own", "plan", "luck"):
            player.press(f"Open {name}")
        assert player.notes() == []
        table.accept(player.sign(WORDS))
    assert [each.name for each in closed_in(table.now)] == ["plan/2"]
    assert "ambush" in table.public()
    assert table.proof().links


def test_an_attached_file_is_vouched_for_and_the_player_is_told_to_mail_it(browser, table):
    table.seat("red", "blue")
    log = bytes(range(256))
    with table.pad(browser) as player:
        player.write("attach turn 1.vlog")
        assert "has not seen turn 1.vlog" in player.notes()[0]
        for name, said in [("a#b.vlog", "cannot be attached"), ("turn 1.vlog", "vouches for")]:
            with player.page.expect_file_chooser() as chooser:
                player.press("Attach a file")
            chooser.value.set_files({"name": name, "mimeType": "x/y", "buffer": log})
            player.page.wait_for_selector(f"#message:has-text('{said}')")
        assert player.orders == [f"attach turn 1.vlog sha256 {hashlib.sha256(log).hexdigest()}"]
        signed = player.sign(WORDS)
        assert player.page.text_content("#mail-files").endswith("turn 1.vlog")
    letters = table.mail("red@example.test", signed.decode(), ("turn 1.vlog", log))
    assert "Accepted" in text_of(letters[0])


def test_stocks_and_a_winner_are_named_by_clicks(browser, table):
    table.seat("prussia", "austria", dice="stocks")
    first, second = table.now.start.market.stocks[:2]
    with table.pad(browser) as player:
        player.tool("Stocks")
        player.fill_in("Name stocks and a day", {first: True, second: True, "day": "2027-01-20"})
        assert player.orders == [f"stocks {first}, {second} on 2027-01-20"]
        player.write(*player.orders, "roll d6 for Metz")
        orders = player.sign(WORDS)
        player.press("Tell the referee")
        player.page.select_option("[name=command]", label="I agree that this seat has won")
        player.page.fill("[name=words]", "austria")
        player.press("Go on")
        table.accept(player.sign(WORDS))
    assert table.now.acts[-1].seat == "prussia"
    table.accept(orders)
    assert table.now.seal.day == "2027-01-20"


def held_by(table, browser, holder):
    game = replace(table.now, seats={**table.now.seats, "red": holder})
    path = table.folder.parent / "pad.html"
    path.write_text(page(turn_file(game, "red")), encoding="utf-8")
    return AtTable(browser, path)


def test_a_player_with_an_openpgp_key_gets_each_text_by_itself(browser, table):
    table.seat("red", "blue")
    with held_by(table, browser, Seat(key="an OpenPGP key")) as player:
        player.write("areas Rome", "seal plan: go north", "secretly place spy at Rome")
        player.press("Sign for mailing")
        kinds = ("private", "orders", "secret")
        texts = [player.saved(f"Save sadowa-0-red-{kind}.txt") for kind in kinds]
    assert [(b"go north" in each, b"spy" in each) for each in texts] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert len(check_signed(table.now, list(map(sheet_in, texts)))) == 3


def test_a_player_who_is_vouched_for_keeps_a_private_envelope_from_the_referee(browser, table):
    table.seat("red", "blue")
    with held_by(table, browser, Seat(vouched=True)) as player:
        player.write("seal own privately: go north", "seal plan: go south")
        player.press("Sign for mailing")
        assert b"go north" in player.saved("Save my envelopes")
        text = player.saved("Save as a file")
    assert b"go north" not in text
    assert [each.argument.endswith("go south") for each in sheet_in(text).commands] == [True]
    assert [line.text[:10] for line in sheet_in(text).orders] == ["sealed own", "sealed pla"]
