import gzip

import pytest

from pbm.dice import seeds
from pbm.game.game import steps_of
from pbm.game.verify import verify
from pbm.record.chain import read_links
from pbm.referee import letters
from pbm.referee.tick import tick

HOUR = 3600


def everything_in(letter):
    parts = [part.get_payload(decode=True) for part in letter.walk() if not part.is_multipart()]
    return b"".join(gzip.decompress(p) if p.startswith(b"\x1f\x8b") else p for p in parts)


def test_a_report_goes_to_each_seat_with_the_record_and_a_form(hobby):
    hobby.tick()
    reports = {letter["To"]: letter for letter in hobby.post()}
    assert set(reports) == {"prussia@example.test", "austria@example.test"}
    assert "your orders are needed" in reports["austria@example.test"]["Subject"]
    attached = {p.get_filename(): p for p in reports["austria@example.test"].walk()}
    record = gzip.decompress(attached["sadowa.jsonl.gz"].get_content())
    assert record == b"".join(hobby.record())
    assert f"{hobby.game().code}" in attached["orders.txt"].get_content()


def test_a_step_that_fails_leaves_nothing_and_then_finds_the_same_dice(hobby, monkeypatch):
    hobby.start("rainy", options=["weather"])
    hobby.play(1, "rainy")
    hobby.send("prussia", "pass", name="rainy")
    before, seen = hobby.record("rainy"), []

    def crash(club, game):
        seen.append(game.step.rolls)
        raise OSError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(letters, "queue_reports", crash)
        (trouble,) = tick(hobby.club)
    assert "rainy" in trouble
    assert "the disk is full" in trouble
    assert hobby.record("rainy") == before
    hobby.time += HOUR
    hobby.tick()
    assert seen[0]
    assert hobby.game("rainy").step.rolls == seen[0]


def test_a_damaged_game_stops_only_itself(hobby):
    hobby.start("other")
    hobby.send("austria", "pass")
    hobby.send("austria", "pass", name="other")
    hobby.tick()
    hobby.send("prussia", "pass")
    hobby.send("prussia", "pass", name="other")
    hobby.club.db.execute("UPDATE entries SET line = x'7b' WHERE game = 'sadowa' AND step = 1")
    (trouble,) = tick(hobby.club)
    assert "sadowa" in trouble
    assert hobby.game("other").step.step == 2


def test_a_chain_that_runs_out_is_followed_by_a_new_one(hobby, monkeypatch):
    monkeypatch.setattr(seeds, "CHAIN_LENGTH", 2)
    hobby.start("short")
    hobby.play(5, "short")
    steps = steps_of(read_links(hobby.record("short")))
    assert [step.drawn for step in steps] == [0, 1, 0, 1, 0, 1]
    assert len({step.seed for step in steps}) == 6
    assert verify(hobby.record("short")).game.step.step == 5


def test_another_clubs_secret_is_noticed_before_a_die_is_rolled(hobby):
    hobby.send("austria", "pass")
    hobby.club.secret = b"not the same"
    (trouble,) = tick(hobby.club)
    assert "seeds.secret" in trouble
    assert hobby.game().step.step == 0


def test_standing_orders_stay_secret_until_the_game_ends(hobby):
    hobby.send("austria", "pass", "standing orders", "4215: retreat toward 4816")
    hobby.tick()
    hobby.play(3)
    assert not any(b"retreat toward 4816" in everything_in(letter) for letter in hobby.post())
    assert "have not been opened" in verify(hobby.record()).trusted[0]
    hobby.send("prussia", "concede")
    hobby.tick()
    assert b"4215: retreat toward 4816" in hobby.record()[-1]
    assert verify(hobby.record()).trusted == []


@pytest.mark.parametrize("ending", [None, ["go"], ["standing orders", "army: hold"]])
def test_a_seat_can_ask_for_time_to_revise_its_standing_orders(hobby, ending):
    hobby.send("austria", "pass", "standing orders", "wait 12 hours after each report")
    hobby.tick()
    hobby.send("prussia", "pass")
    hobby.time += 11 * HOUR
    hobby.tick()
    assert hobby.game().step.step == 1
    if ending:
        hobby.send("austria", *ending)
    else:
        hobby.time += HOUR
    hobby.tick()
    assert hobby.game().step.step == 2


def test_the_staff_fills_an_empty_seat(hobby):
    hobby.start("solo", staff=["austria"], options=["all"])
    hobby.tick()
    hobby.play(2, "solo")
    game = hobby.game("solo")
    assert (game.step.status.turn, game.step.waiting_for) in {(4, ("prussia",)), (5, ("prussia",))}
    hobby.send("prussia", "concede", name="solo")
    hobby.tick()
    assert "staff wrote the sheets of austria" in verify(hobby.record("solo")).trusted[0]
