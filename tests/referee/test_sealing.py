"""Dice from drand and from stocks: the seal, its notice, the wait, and what `verify` holds to."""

import json
import os
import sys
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random

import pytest

from pbm.dice import drand, rolls, seeds
from pbm.errors import Refusal
from pbm.game.against import hold_against
from pbm.game.verify import verify
from pbm.referee import acts, rulings, seating
from pbm.referee.dice_terms import USUAL_STOCKS
from pbm.referee.figures import Figures
from pbm.referee.receiving import receive
from pbm.referee.status import in_words, status_of
from pbm.referee.tick import tick
from pbm.report.render import render
from pbm.timing.periods import DAY
from tests.clubs import a_mail, text_of, to
from tests.commands import run
from tests.game.test_verify import resigned
from tests.relays import Relay, real_rounds, use_test_key
from tests.tables import Tables

# The club's clock starts on Friday 15 January 2027, at 03:00 in New York. The 18th is a holiday.
FRIDAY = date(2027, 1, 15)


@pytest.fixture
def club(tmp_path):
    with Tables(tmp_path) as people, Relay(now=lambda: people.time) as people.relay:
        people.set(drand_relays=(people.relay.url,))
        yield people


@pytest.fixture
def beacon(club, monkeypatch):
    use_test_key(monkeypatch)
    club.begin("red", "blue", dice="drand")
    club.post()
    return club


@pytest.fixture
def market(club):
    club.begin("red", "blue", dice="stocks")
    club.post()
    return club


def ailing(club, seat=None, *lines):
    """What a tick complains of, after a sheet if one is given."""
    if seat:
        assert club.submit(club.sealed(seat, *lines)).accepted
    return " ".join(" ".join(tick(club.club)).split())


def seals(club):
    return [act for act in club.now.acts if act.seal]


@contextmanager
def no_mail(club):
    outbox, away = club.folder / "outbox", club.folder / "away"
    outbox.rename(away)
    outbox.touch()
    yield
    outbox.unlink()
    away.rename(outbox)


def test_a_step_is_sealed_told_and_finished_in_one_tick_with_a_real_round(club, shared):
    club.relay.rounds = real_rounds(shared)
    club.time = drand.time_of(1000) - 100
    club.begin("red", "blue", dice="drand")
    club.post()
    signed = club.sealed("red", "roll d6 for Metz")
    club.time = drand.time_of(1000) - 17
    assert club.submit(signed).accepted
    club.tick()
    step, (notice, report) = club.now.step, to("blue@example.test", club.post())
    assert step.seed == "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd"
    assert step.rolls[0].value == rolls.roll(step.seed, step.orders, step.rolls[0].label, 6)
    assert "round 1000 of the drand beacon" in text_of(notice)
    assert "roll d6 for Metz" in text_of(notice)
    assert "round 1000" in text_of(report)
    proof, kept = club.proof(), notice.get_body("plain").get_content().encode()
    assert proof.trusted == []
    assert "is in the record." in hold_against(proof, kept, "notice")[0]
    assert hold_against(proof, notice.as_bytes(), "notice") == hold_against(proof, kept, "notice")
    with pytest.raises(Refusal, match=r"seal of .* is missing"):
        hold_against(verify(club.record()[:2]), kept, "notice")


def test_a_step_with_no_dice_needs_no_seal(beacon):
    beacon.write("red", "hello")
    assert (beacon.now.step.step, seals(beacon), beacon.relay.asked) == (1, [], [])
    assert beacon.proof().trusted == []


@pytest.mark.parametrize("mood", ["down", "wrong", "wrong round", "not json"])
def test_the_step_waits_for_its_own_round_while_the_relay_is_down_or_wrong(beacon, mood):
    beacon.relay.mood = mood
    assert "waits for drand round" in ailing(beacon, "red", "roll d6 for Metz")
    beacon.time += 3 * DAY
    ailing(beacon)
    assert "sealed, waiting for drand round" in in_words(status_of(beacon.club, "sadowa"))
    beacon.relay.mood = "well"
    beacon.tick()
    assert (beacon.now.step.step, len(seals(beacon))) == (1, 1)
    assert set(beacon.relay.asked) == {seals(beacon)[0].seal.round}


def test_nothing_that_was_sealed_can_be_changed(beacon):
    beacon.relay.mood = "down"
    ailing(beacon, "red", "roll d6 for Metz")
    for seat, line in (("red", "roll d6 for Paris"), ("blue", "concede"), ("blue", "draw")):
        assert "are sealed" in beacon.refused(seat, line)
    assert beacon.submit(beacon.sealed("blue", "press good luck")).accepted
    with pytest.raises(Refusal, match="are sealed"), beacon.club.transaction():
        acts.resolve(beacon.club, beacon.now)
    with beacon.club.transaction():
        seating.replace(beacon.club, beacon.now, "red", seating.Player("new@example.test"))
    beacon.relay.mood = "well"
    beacon.tick()
    assert beacon.events("rolled")[0]["purpose"] == "Metz"
    assert len(beacon.proof().trusted) == 1


def test_a_notice_that_went_too_late_names_a_later_round_and_is_flagged(beacon):
    with no_mail(beacon):
        ailing(beacon, "red", "roll d6 for Metz")
        beacon.time += DAY
        ailing(beacon)
        assert (len(seals(beacon)), beacon.relay.asked) == (1, [])
    for _ in range(2):
        ailing(beacon)
    first, second = seals(beacon)
    assert (second.detail, beacon.relay.asked) == ("late", [second.seal.round])
    assert second.seal.round > first.seal.round
    assert "could not be sent in time" in beacon.proof().trusted[0]
    assert "was sealed again" in " ".join(render(beacon.now, None, "txt").split())


def test_an_undeliverable_notice_holds_the_step_quietly_until_its_player_is_reached(beacon):
    with no_mail(beacon):
        ailing(beacon, "red", "roll d6 for Metz")
    beacon.club.db.execute("UPDATE letters SET failed = 1 WHERE sent IS NULL AND seat = 'blue'")
    for _ in range(3):
        beacon.time += DAY
        ailing(beacon)
    assert len(seals(beacon)) == 1
    receive(beacon.club, a_mail("blue@example.test", "status sadowa"), beacon.time)
    for _ in range(2):
        ailing(beacon)
    assert (len(seals(beacon)), beacon.now.step.step) == (2, 1)


def test_no_second_secret_sheet_can_be_slipped_into_a_sealed_step(beacon):
    beacon.write("red", "areas: Inn", "secretly place Spy at Inn", "roll d6 for Metz")
    entries = [json.loads(line) for line in beacon.record()]
    entries[-1]["secrets"] *= 2
    with pytest.raises(Refusal, match="two secret sheets"):
        verify(resigned(entries, beacon.club.key))


def test_a_rollback_that_drops_a_seal_is_listed(beacon):
    beacon.write("red", "hello")
    beacon.relay.mood = "down"
    ailing(beacon, "blue", "roll d6 for Metz")
    with beacon.club.transaction():
        rulings.roll_back(beacon.club, beacon.now, 0)
    assert "After report 1, a step was sealed and then never played." in beacon.proof().trusted


FORGERIES = {
    "no seal": (lambda e: e.pop(-2), "without a seal"),
    "a round already drawn": (lambda e: e[-2]["seal"].update(round=5), "could already be known"),
    "a seal dated back": (
        lambda e: (e[-2].update(time="2023-08-23T15:00:00Z"), e[-2]["seal"].update(round=1000)),
        "could already be known",
    ),
    "another round": (lambda e: e[-2]["seal"].update(round=10**8), "drand's signature"),
    "no signature": (lambda e: e[-1].pop("beacon"), "drand's signature"),
    "another seed": (lambda e: e[-1].update(seed="0" * 64), "its seed differs"),
    "other sheets": (lambda e: e[-2]["seal"].update(orders="1" * 64), "not those that were sealed"),
    "a second seal, unflagged": (lambda e: e.insert(-1, e[-2]), "replaces a seal"),
    "a seal in another act": (lambda e: e[-2].update(act="pause"), "does not hold what"),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_referee_cannot_choose_the_round_or_the_sheets_afterwards(beacon, name):
    beacon.write("red", "roll d6 for Metz")
    entries = [json.loads(line) for line in beacon.record()]
    forge, cause = FORGERIES[name]
    forge(entries)
    with pytest.raises(Refusal, match=cause):
        verify(resigned(entries, beacon.club.key))


def test_a_referee_who_plays_gets_drand_and_the_opponent_is_told_what_he_can_read(club):
    club.set(referee_plays=True)
    club.begin("red", "blue")
    assert club.now.start.dice == "drand"
    assert "The referee can still read" in club.all_mailed()["blue"]
    club.begin("red", "blue", name="other", dice="seeds")
    assert "can FORESEE every roll" in club.all_mailed()["blue"]


def enter(club, **volumes):
    club.time = max(club.time, (figures := Figures(club.club, club.now)).final_at)
    for stock, volume in volumes.items():
        figures.enter(stock, volume)


def test_named_stocks_serve_one_roll_each_and_one_that_did_not_trade_is_passed_over(market):
    market.write("red", "stocks IBM, ge, KO", "roll d6 for Metz", "roll digit for Paris")
    assert market.now.seal.day == FRIDAY.isoformat()
    assert "in this order, one for each die: IBM GE KO BAC" in market.all_mailed()["blue"]
    enter(market, IBM=2_494_472, GE=0)
    assert "needs the volume of KO on 2027-01-15, as wsj.com gives it" in ailing(market)
    enter(market, KO=11_716_389)
    market.tick()
    step = market.now.step
    assert [(die.stock, die.value) for die in step.rolls] == [("IBM", 24944 % 6), ("KO", 3)]
    assert [quote.volume for quote in step.quotes] == [2_494_472, 0, 11_716_389]
    assert "2,494,472" in render(market.now, None, "txt")
    entries = [json.loads(line) for line in market.record()]
    verify(resigned(entries, market.club.key))
    entries[-1]["quotes"][0]["volume"] += 100
    with pytest.raises(Refusal, match="rolls differ"):
        verify(resigned(entries, market.club.key))


@pytest.mark.parametrize(
    ("hours", "line", "day"),
    [
        (6, "hello", "2027-01-19"),
        (0, "trading day 2027-01-21", "2027-01-21"),
        (0, "stocks F on 2027-01-18", "2027-01-19"),
        (6, "stocks F on 2027-01-15", "2027-01-19"),
    ],
)
def test_the_day_opens_after_the_seal_and_is_a_trading_day(market, hours, line, day):
    market.time += hours * 3600
    market.write("red", line, "roll d6 for Metz")
    assert market.now.seal.day == day


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stocks ZZZZ", "not on this game's list"),
        ("stocks IBM, IBM", "named twice"),
        ("stocks IBM on 1/2/27", "cannot be read"),
        ("stocks IBM on Monday", "cannot be read"),
        ("stocks IBM on 2026-01-20", "must be still to come"),
        ("stocks IBM on 2028-01-03", "at most 30 days"),
    ],
)
def test_a_stock_or_day_that_cannot_serve_is_refused(market, line, cause):
    assert cause in market.refused("red", line, "roll d6 for Metz")


def test_rolls_beyond_the_stocks_and_other_dice_are_hashed_from_the_whole_day(market):
    market.write("red", "roll d20 for x", "roll 21d6 for y")
    volumes = {stock: 1_000_000 + 7919 * n for n, stock in enumerate(USUAL_STOCKS)}
    enter(market, **volumes)
    market.tick()
    step = market.proof().game.step
    assert [die.stock for die in step.rolls] == ["", *USUAL_STOCKS, ""]
    figures = " ".join(f"{stock}={volumes[stock] // 100}" for stock in sorted(volumes))
    assert step.seed == seeds.sha256(f"2027-01-15 {figures}")


def test_a_day_on_which_nothing_traded_gives_way_to_the_next(market):
    market.write("red", "roll d6 for Metz")
    enter(market, **dict.fromkeys(USUAL_STOCKS, 0))
    market.tick()
    assert [(act.detail, act.seal.day) for act in seals(market)] == [
        ("", "2027-01-15"),
        ("closed", "2027-01-19"),
    ]
    assert "none of the stocks traded" in market.proof().trusted[0]


def history(volume):
    days = [FRIDAY - timedelta(days=back) for back in range(300)]
    return "Date,Volume\n" + "".join(f"{d},{volume(d)}\n" for d in days if d.weekday() < 5)


def fair(day):
    return Random(day.toordinal()).randrange(10**6, 10**7)


def test_a_price_file_counts_only_if_it_is_final_and_its_digits_are_even(market):
    market.write("red", "roll d6 for Metz")
    path = market.folder / "prices" / "wsj.com" / "BAC.csv"
    path.parent.mkdir(parents=True)

    def save(volume, when):
        path.write_text(history(volume))
        os.utime(path, (when, when))

    save(fair, market.time)
    enter(market)
    assert "saved before the day's figures were final" in ailing(market)
    save(lambda day: fair(day) // 200 * 200, market.time)
    ailing(market)
    with pytest.raises(Refusal, match="uneven"):
        Figures(market.club, market.now)["BAC"]
    save(fair, market.time)
    market.tick()
    assert market.now.step.quotes[0].volume == fair(FRIDAY)


def test_a_command_fetches_the_figures_and_its_failure_only_delays_the_step(market):
    market.write("red", "stocks GE", "roll d6 for Metz")
    (market.folder / "GE-2027-01-15").write_text(history(fair))
    market.set(price_command=(sys.executable, "-c", "raise SystemExit('bad key')"))
    enter(market)
    assert "price_command failed with status 1: bad key" in ailing(market)
    market.set(price_command=(sys.executable, "-c", "print(open('{symbol}-{day}').read())"))
    market.tick()
    assert market.now.step.quotes[0].volume == fair(FRIDAY)


def test_figures_are_typed_in_once_they_are_final(club, tmp_path):
    club.time = 1_600_000_000.0
    club.begin("red", "blue", dice="stocks")
    club.write("red", "roll d6 for Metz")
    figures = ("--club", "club", "figures", "sadowa")
    for typed, cause in (
        ("BAC=51.86M", "every digit"),
        ("BAC=24944", "add 00"),
        ("Z=0", "not one"),
    ):
        assert cause in run(tmp_path, *figures, typed, status=1)
    assert "2,494,472" in run(tmp_path, *figures, "bac=2.494.472")
    run(tmp_path, "--club", "club", "tick")
    assert club.proof().game.step.rolls[0].value == 24944 % 6


@pytest.mark.parametrize("source", ["drand", "stocks"])
def test_blood_and_iron_is_played_to_its_end_and_verifies(club, monkeypatch, source):
    use_test_key(monkeypatch)
    luck = Random(source)
    club.begin("prussia", "austria", scenario="blood-and-iron/morning", dice=source)
    while not club.now.step.status.over:
        if club.now.seal:
            enter(club, **{stock: luck.randrange(10**6, 10**7) for stock in USUAL_STOCKS})
            club.tick()
        else:
            club.play(1, standing=True)
    assert club.proof().trusted == []
    assert len(seals(club)) >= 8
