"""The pad signs what `pbm sign` would, and nothing that goes wrong costs the draft."""

import gzip
from ast import literal_eval
from copy import deepcopy
from dataclasses import replace

import pytest

from pbm.game.signed import sheet_in, sign_sheet
from pbm.packs.loader import load_pack
from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.record.entries import Seat
from pbm.signing import armour, keys
from pbm.signing.key_words import key_from_words, new_words
from tests.pad.clicking import Player
from tests.report.campaigns import opening
from tests.signing.test_key_words import PUBLIC, WORDS

ORDER = "place BEN at 2014"
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;"


def game(**holder):
    seats = {"prussia": Seat(), "austria": Seat(**holder or {"key": PUBLIC})}
    return replace(opening(), seats=seats)


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["- Accept default set\u2011up  # as printed", "2. go"],
        [ORDER, "check", "standing orders", "army: hold", "press: Königgrätz #1, Čistěves <b>"],
        ["press From here -- to Hradec Králové!  ", "draw", "absence 2027-03-01 to 2027-03-14"],
        ["press " + "a long message, " * 30],
        ["Standing Orders:", "wait 12 hours after each report"],
    ],
)
def test_the_signed_bytes_are_those_of_pbm_sign(pad, lines):
    fixed = ["revision 7", *[f"salt {'5a' * 16}"] * any("tanding" in each for each in lines)]
    with pad(game()) as player:
        player.write(*fixed, *lines)
        signed, draft = player.sign(WORDS.upper()), player.sheet
    ours = armour.open_file(sign_sheet(draft, key_from_words(WORDS)).encode(), "pbm sign")
    theirs = armour.open_file(signed, "the pad")
    assert [(each.key, sheet_in(each.message)) for each in theirs] == [
        (each.key, sheet_in(each.message)) for each in ours
    ]


def test_secret_orders_get_a_new_salt_each_time(pad):
    with pad(game()) as player:
        player.write("standing orders", "army: hold")
        files = [armour.open_file(player.sign(WORDS), "the pad") for _ in range(2)]
    salts = {sheet_in(signed.message).salt for (signed,) in files}
    assert [len(each) for each in salts] == [32, 32]


def test_damaged_or_other_words_sign_nothing_and_say_why(pad):
    with pad(game()) as player:
        player.write(ORDER)
        player.press("Sign for mailing")
        for words, cause in [
            (WORDS[6:], "A key has 12 words, and you gave 11."),
            (WORDS.replace("sausage", "sausag"), 'Word 6, "sausag", is not one'),
            (WORDS.replace("year wave", "wave year"), "These words do not belong together"),
            (new_words(), "not the one that austria has in sadowa"),
        ]:
            player.page.fill("#words", words)
            player.press("Sign")
            assert cause in player.trouble("#signing-trouble")
        (signed,) = armour.open_file(player.sign(WORDS), "the pad")
        assert ORDER.encode() in signed.message
        assert WORDS not in player.page.evaluate("JSON.stringify(localStorage)")


def test_a_browser_without_ed25519_names_the_other_ways_and_saves_the_sheet(pad):
    too_old = "SubtleCrypto.prototype.importKey = () => Promise.reject(new Error('unsupported'));"
    with pad(game(), before=too_old) as player:
        player.write(ORDER)
        player.press("Sign for mailing")
        assert "pbm sign, ssh-keygen, gpg or Thunderbird" in player.trouble("#signing-trouble")
        assert player.saved("Save it unsigned").decode() == player.sheet


def test_a_player_who_is_vouched_for_is_asked_for_no_words(pad):
    with pad(game(vouched=True)) as player:
        player.press("Sign for mailing")
        assert "needs no signature" in player.text("#mail-to")
        assert player.saved("Save as a file").decode() == player.sheet


def test_a_damaged_file_is_named_and_the_draft_stays(pad):
    turn = turn_file(game(), "austria")
    with pad(game()) as player:
        player.write(ORDER)
        for data, cause in [
            (turn[:-40], "is damaged or cut off"),
            (turn[:900] + b"x" + turn[901:], "is damaged or cut off"),
            (gzip.compress(b'{"entry":"start"}'), "is not a turn file"),
            (gzip.compress(b'{"format":'), "is damaged or cut off"),
            (gzip.compress(b'{"format":4}'), "was made by a newer pbm"),
            (b"%PDF-1.7", "is neither a turn file nor plain text"),
            (b"game sadowa\0\0\0\1", "is neither a turn file nor plain text"),
            (sign_sheet(player.sheet, keys.generate()).encode(), "is signed already"),
            (b"", "is empty"),
            (b"x" * (2 << 20), "is too large"),
        ]:
            player.open("the file", data)
            assert player.trouble().startswith(f"the file {cause}")
            assert player.orders == [ORDER]


def test_the_words_never_become_a_draft_or_get_signed_into_one(pad):
    with pad(game()) as player:
        player.write(ORDER)
        player.open("pbm-key-words.txt", WORDS.encode())
        assert player.trouble().startswith("That is not a sheet")
        assert player.orders == [ORDER]
        player.write(*WORDS.split())
        player.press("Sign for mailing")
        player.page.fill("#words", WORDS)
        player.press("Sign")
        assert "written in the sheet" in player.trouble("#signing-trouble")


def test_a_draft_for_another_report_is_not_signed_until_its_header_is_put_right(pad):
    with pad(game()) as player:
        fresh = player.sheet.splitlines()[:4]
        player.page.fill("#sheet", "game sadowa\nseat austria\nanswers 9-abcdef\npass\n")
        player.press("Sign for mailing")
        assert f'needs "answers {player.game.code}"' in player.trouble()
        player.press("Put the header right")
        assert player.sheet.splitlines() == [*fresh, "pass"]


def test_a_page_that_mail_has_cut_short_says_so(browser, tmp_path):
    (tmp_path / "pad.html").write_text(page(turn_file(game(), "austria")[:-9]), encoding="utf-8")
    with Player(browser, tmp_path / "pad.html") as player:
        assert player.trouble().startswith("The turn in this page is damaged or cut off.")


def test_markup_in_names_and_orders_stays_text(pad):
    pack = deepcopy(load_pack("blood-and-iron"))
    pack["pack"]["title"] = MARKUP
    text = repr(pack).replace("'Benedek'", repr(MARKUP)).replace("'Chlum'", repr(MARKUP))
    assert text.count("onerror") >= 3
    with pad(opening(pack=literal_eval(text))) as player:
        player.unit("BEN")
        player.write(MARKUP, f"press {MARKUP}")
        player.press("Sign for mailing")
        for where in ("#title", "#panel", "#notes", "#purport"):
            assert MARKUP in player.text(where), where
        assert player.page.locator("img").count() == 1
        assert player.page.evaluate("document.getElementById('ground').naturalWidth > 0")
