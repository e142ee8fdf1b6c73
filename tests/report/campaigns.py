"""Games at each of their reports, played in memory with fixed seeds, so that pages never vary."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from pbm import staff
from pbm.dice import seeds
from pbm.game.check import check
from pbm.game.game import Game, game_of, rules_of
from pbm.game.play import counsel_from
from pbm.game.sitting import Sitting, plain
from pbm.game.stepping import Inputs, first_step, next_step
from pbm.packs.loader import load_pack
from pbm.record.chain import read_record, sealed
from pbm.record.entries import FORMAT, Chain, Saved, Seat, SignedSheet, Start
from pbm.report.form import form
from pbm.rules.blood_and_iron.events import Began
from pbm.rules.catalogue import rule_set
from pbm.sheets.sheet import read_sheet

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
TIME = "1866-07-03T08:00:00Z"


def _seed(nonce, index, length):
    return seeds.seed(b"tests", nonce, index, length)


def _chain(nonce, length):
    return Chain(_seed(nonce, 0, length), length, nonce)


def opening(scenario="morning", options=("all",), pace="express", pack=None, seeds_=40):
    pack = pack or load_pack("blood-and-iron")
    terms = rule_set("blood-and-iron").terms(pack, scenario, options, pace)
    seats = {"prussia": Seat(), "austria": Seat()}
    start = Start(TIME, FORMAT, "sadowa", "", seats, "blood-and-iron", terms, "seeds", pack)
    first = sealed(start, None, lambda _: "")
    report = sealed(first_step(rules_of(start), TIME, _chain("0", seeds_)), first, lambda _: "")
    return Game(start, seats, report, report)


def staged(phase, at, pace="strict", **markers):
    """A game that has come to a phase with only these units on the map."""
    game = opening(pace=pace)
    saved = Saved(game.step.saved.position | {"phase": phase, "at": at, **markers})
    sitting = Sitting(game.rules, saved)
    while sitting.decision.forced():
        sitting.give(sitting.made_up(sitting.decision.default(), "forced"))
    return altered(game, saved=sitting.saved(), waiting_for=(sitting.decision.seat,))


def altered(game, **changes):
    step = msgspec.structs.replace(game.step, **changes)
    return replace(game, report=replace(game.report, entry=step))


def awaited(game):
    return game.step.waiting_for[0]


def checked(game, *lines, seat=None):
    """The seat's form with some lines added, as `pbm check` judges it."""
    return check(game, read_sheet("\n".join([form(game, seat or awaited(game)), *lines])))


def after(game, *lines, standing=None):
    """The game once its awaited seat has sent these lines, which nothing checks first."""
    last = game.step
    given = Inputs(
        time=TIME,
        seed=_seed(last.chain.nonce, last.drawn + 1, last.chain.length),
        sheets=[SignedSheet(awaited(game), text="\n".join(lines), by="staff")],
        secrets=(),
        counsel=counsel_from(standing or {}),
        next_chain=_chain(str(last.step + 1), last.chain.length),
        opened=(),
    )
    report = sealed(next_step(game, given), game.tip, lambda _: "")
    return Game(game.start, game.seats, report, report)


@cache
def campaign(scenario="morning", options=("all",), pace="express"):
    games = [opening(scenario, options, pace)]
    while (game := games[-1]).step.waiting_for:
        games.append(after(game, *staff.orders(game.sitting(), awaited(game))))
    return games


def told(game, *events):
    """The game as if these were all that had happened in its step."""
    return altered(game, events=tuple(plain([Began(4, "prussia", "combat"), *events])))


@cache
def example(name, step):
    return game_of(read_record(EXAMPLES / f"{name}.jsonl.gz"), step)
