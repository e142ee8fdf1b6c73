"""Classic games at each of their reports, played in memory with fixed seeds."""

from dataclasses import replace
from functools import cache

import msgspec

from pbm import staff
from pbm.game.game import Game, rules_of
from pbm.game.sitting import Sitting
from pbm.game.stepping import first_step
from pbm.packs.loader import load_pack
from pbm.record.chain import sealed
from pbm.record.entries import FORMAT, Market, Saved, Seat, Start
from pbm.rules.catalogue import rule_set
from tests.report.campaigns import TIME, _chain, after, altered, awaited

PACKS = ("grande-armee", "afrika-korps", "d-day", "russian-campaign")
_loaded = cache(load_pack)


def opening(name, pace=None, pack=None):
    pack = pack or _loaded(name)
    terms = rule_set("classic").terms(pack, "", ["all"], pace)
    seats = dict.fromkeys(pack["units"], Seat())
    start = Start(TIME, FORMAT, "club", "", seats, "classic", terms, "seeds", pack)
    first = sealed(start, None, lambda _: "")
    report = sealed(first_step(rules_of(start), TIME, _chain("0", 99)), first, lambda _: "")
    return Game(start, seats, report, report)


def staged(name, side, at, pace=None, **markers):
    """A game that has come to a side's movement with only these units on the map."""
    game = opening(name, pace)
    position = {"phase": f"{side} movement", "side": side, "at": at, **markers}
    sitting = Sitting(game.rules, Saved(game.step.saved.position | position))
    return altered(game, saved=sitting.saved(), waiting_for=(side,))


def with_stocks(game, *stocks):
    start = msgspec.structs.replace(game.start, dice="stocks", market=Market("Stooq", stocks))
    return replace(game, start=start)


@cache
def campaign(name, pace=None, steps=999):
    games = [opening(name, pace)]
    while (game := games[-1]).step.waiting_for and len(games) <= steps:
        games.append(after(game, *staff.orders(game.sitting(), awaited(game))))
    return games
