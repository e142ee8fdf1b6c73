"""An open table at a club: sealed sheets, secrets, files, agreements and rulings."""

import json

import pytest

from pbm.errors import Refusal
from pbm.game.against import hold_against
from pbm.game.verify import verify
from pbm.referee import rulings, seating, seats
from pbm.referee.status import status_of
from pbm.timing.periods import DAY
from pbm.timing.timing import timing_from
from tests.clubs import code_in, files_of, text_of, to
from tests.commands import run
from tests.game.test_verify import resigned
from tests.tables import Tables

EIGHT = list("abcdefgh")


@pytest.fixture
def club(tmp_path):
    with Tables(tmp_path) as people:
        yield people


def forged(club, change):
    entries = [json.loads(line) for line in club.record()]
    change(entries)
    with pytest.raises(Refusal) as refusal:
        verify(resigned(entries, club.club.key))
    return str(refusal.value)


def test_eight_simultaneous_sheets_stay_sealed_until_all_are_in(club):
    club.begin(*EIGHT, scenario="open-table/simultaneous")
    for seat in reversed(EIGHT[1:]):
        club.write(seat, f"Plan {seat}!", f"roll d6 for {seat}")
    assert "Plan b!" not in club.public() + club.all_mailed()["a"]
    assert status_of(club.club, "sadowa")["waiting_for"] == ["a"]
    club.write("a", "pass")
    assert [each["purpose"] for each in club.events("rolled")] == EIGHT[1:]
    assert club.proof().trusted == []
    assert "it needed a sheet" in forged(club, lambda entries: entries[-1]["sheets"].pop())


@pytest.mark.parametrize("both", [True, False])
def test_sheets_are_opened_on_their_set_date_whoever_has_sent_one(club, both):
    club.begin("red", "blue", timing=timing_from({"zone": "America/Chicago"}, "UTC"))
    club.write("red", "next all on 2027-01-20 at 18:00")
    for seat in ("red", "blue")[: 1 + both]:
        club.write(seat, f"Plan {seat}")
    club.time = 1_800_489_599
    club.tick()
    assert club.now.step.step == 1
    club.time += 1
    club.tick()
    assert [each["text"] for each in club.events("declared")] == ["Plan red", "Plan blue"][
        : 1 + both
    ]
    assert len(club.proof().trusted) == (not both)


def test_a_set_date_can_neither_stop_the_game_nor_rush_a_player(club):
    club.begin("red", "blue")
    assert "at most 60 days" in club.refused("red", "next all on 2099-01-01")
    club.write("red", "next blue on 2020-01-01")
    club.time += 2 * DAY
    club.tick()
    assert club.now.step.waiting_for == ("blue",)


def test_a_seat_that_concedes_or_forfeits_leaves_the_others_to_play_on(club):
    timing = timing_from({"deadline": "7 days", "forfeit_after": "1"}, "UTC")
    club.begin(*"abcd", timing=timing)
    club.write("c", "concede")
    assert club.now.step.step == 0
    club.write("a", "hello")
    assert "c has left the game" in club.refused("c", "concede")
    for _ in range(11):
        club.time += DAY
        club.tick()
    assert (club.now.step.out, club.now.step.waiting_for) == (("c", "b"), ("d",))
    club.write("a", "draw")
    club.write("d", "draw")
    assert club.proof().game.step.status.over


def test_hidden_moves_and_cards_reach_only_their_owner_and_are_proved_at_the_end(club):
    club.begin("red", "blue")
    deck = "deck fate: " + ", ".join(f"Omen{n}x" for n in range(9))
    club.write(
        "red", "areas: Inn, Mill", "secretly place Ghost at Mill", deck, "draw 1 from fate secretly"
    )
    mail = club.all_mailed()
    assert "Ghost" in mail["red"]
    assert "Ghost" not in mail["blue"] + club.public()
    assert "in your own turn" in club.refused("red", "standing orders", "move Ghost to Inn")
    assert "no place called Barn" in club.refused("blue", "secretly place Spy at Barn")
    club.write("blue", "search Mill")
    club.write("red", "play card 1")
    (card,) = club.events("used")
    assert mail["red"].count(card["card"]) > mail["blue"].count(card["card"])
    assert len(club.proof().trusted) == 2
    club.write("blue", "concede")
    assert club.proof().trusted == []

    def other_card(entries):
        entries[-2]["consulted"][0]["lines"] = ["Ace"]

    assert "answers differ" in forged(club, other_card)
    assert "open the salt" in forged(club, lambda entries: entries[-1].pop("salt"))


def test_a_unit_in_view_cannot_move_in_secret_until_it_hides(club):
    club.begin("red", "blue")
    board = ["areas: Inn, Mill", "place Ghost at Inn"]
    assert "Try: hide Ghost" in club.refused("red", *board, "move Ghost to Mill secretly")
    club.write("red", *board, "hide Ghost", "move Ghost to Mill secretly")
    assert "to Mill" not in club.public()


def test_a_vouched_seats_mail_publishes_neither_its_passphrase_nor_a_wrapped_secret(club):
    club.begin("red", "blue")
    with club.club.transaction():
        seating.replace(club.club, club.now, "red", seating.Player("v@example.test", vouched=True))
    passphrase = seats.passphrase_of(club.club, "sadowa", "red")
    plan = "seal plan: I will cross the river at dawn with the first and second"

    def mailed(*lines):
        return text_of(club.mail("v@example.test", club.sheet("red", *lines))[0])

    assert "among other words" in mailed(f"I attack {passphrase}")
    assert "broken it in two" in mailed(plan, "corps", passphrase)
    assert "Accepted" in mailed(plan, "", "I attack", f"My passphrase is {passphrase}.")
    assert [each["text"] for each in club.events("declared")] == ["I attack"]
    assert "river" not in club.public()


def test_after_a_restore_any_seat_may_send_its_hidden_moves_again(club):
    club.begin("red", "blue")
    club.write("red", "areas: Inn")
    with club.club.transaction():
        rulings.start_afresh(club.club, club.now, [])
    club.write("red", "secret orders", "place Spy at Inn")
    club.write("blue", "search Inn")
    assert club.events("revealed")[0]["unit"] == "Spy"


def test_an_attached_file_is_passed_on_and_its_digest_is_signed(club):
    club.begin("red", "blue")
    log = bytes(range(256)) * 40
    signed = club.sealed("red", "attach Turn 1.vlog", files={"Turn 1.vlog": log})
    for files, cause in (([], "did not come with it"), ([("Turn 1.vlog", b"x")], "not the one")):
        (refusal,) = club.mail("red@example.test", signed, *files)
        assert cause in text_of(refusal)
    (report,) = to("blue@example.test", club.mail("red@example.test", signed, ("ATT1.dat", log)))
    assert files_of(report)["from-red-Turn 1.vlog"] == log
    assert "red attached in step 1" in hold_against(club.proof(), log, "copy")[0]
    with pytest.raises(Refusal, match="no sheet attached it"):
        hold_against(club.proof(), log + b"!", "copy")


def test_simultaneous_sheets_share_the_room_for_files(club):
    club.begin(*"abcd", scenario="open-table/simultaneous")
    log = bytes(2 << 20)
    signed = club.sealed("a", "attach a.vlog", files={"a.vlog": log})
    (refusal,) = club.mail("a@example.test", signed, ("a.vlog", log))
    assert "may have 1280 KiB in all" in text_of(refusal)


@pytest.mark.parametrize("name", ["../my.key", "C:\\keys\\my.key", "/etc/hosts.txt"])
def test_a_sheet_attaches_nothing_from_another_folder(club, name):
    club.begin("red", "blue")
    with pytest.raises(Refusal, match="with no folder"):
        club.sealed("red", f"attach {name}")


def test_a_take_back_and_a_result_need_every_seats_signature(club):
    club.begin(*"abc")
    club.write("a", "roll d6 for x")
    club.write("b", "oops")
    for seat in "ab":
        club.write(seat, "take back to report 1")
    assert "take back to report 1" in club.all_mailed()["c"]
    club.write("c", "I agree to take back to report 0")
    assert club.now.step.step == 2
    club.write("c", "agree take-back to 1")
    assert (club.now.step.step, club.now.step.waiting_for) == (3, ("b",))
    for seat in "abc":
        club.write(seat, "agree B wins")
    proof = club.proof()
    assert (proof.game.step.status.winner, proof.trusted) == ("b", [])
    assert "not every seat" in forged(club, lambda entries: entries.pop(-2))
    assert "not c's request" in forged(
        club, lambda entries: entries[-2]["proposal"].update(seat="c")
    )


def test_the_referees_rulings_are_told_to_all_and_stand_in_the_record(club, tmp_path):
    club.begin("red", "blue")
    run(tmp_path, "--club", "club", "rule", "sadowa", "Forts block movement")
    assert 'The referee writes: "Forts block movement"' in club.all_mailed()["blue"]
    run(tmp_path, "--club", "club", "rule", "sadowa", "Red holds Metz", "--winner", "Red")
    proof = club.proof()
    assert proof.game.step.status.winner == "red"
    assert proof.trusted == ["In step 1, the referee ruled on the result."]


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (["a=open"], "2 to 8 seats, and you gave 1"),
        ([f"{each}=open" for each in "abcdefghi"], "2 to 8 seats, and you gave 9"),
        (["a=open", "referee=open"], "'referee' cannot name a seat"),
        (["a=open", "b=staff"], "only people can play it"),
    ],
)
def test_a_table_that_cannot_be_played_is_not_started(club, tmp_path, seats, cause):
    words = [word for seat in seats for word in ("--seat", seat)]
    assert cause in run(tmp_path, "--club", "club", "new", "g", "open-table", *words, status=1)
    assert not club.club.has_game("g")


def test_an_open_table_is_created_by_mail(club):
    club.set(creators=("anyone",))
    lines = "create g open-table\ntitle Third Reich\nseat axis me\nseat allies open\ndice drand"
    (asked,) = club.mail("anna@example.test", lines)
    club.mail("anna@example.test", f"confirm {code_in(asked)}")
    game = club.game("g")
    assert (game.title, game.start.dice, game.step.waiting_for) == (
        "Third Reich",
        "drand",
        ("axis",),
    )
