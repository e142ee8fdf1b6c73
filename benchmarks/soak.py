"""Random games over all scenarios, options and paces, hunting for a broken invariant.

Run `python -m benchmarks.soak`. A fault names its game's seed, and `--seed N --games 1` plays
that game again.
"""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import get_args

import msgspec

from benchmarks.garbage import garbage_player
from benchmarks.invariants import BOOK, Broken, Standing, replay, watched
from pbm.game.table_top import Mailing
from pbm.packs.loader import load_pack
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.rule_set import RULE_SET, BloodAndIron, offered
from pbm.rules.blood_and_iron.shapes import PackFiles
from pbm.rules.lessons import up_to
from pbm.rules.protocol import Pace, Terms
from pbm.staff.random_player import random_player

_ANY_SEAT = (
    "army: advance if steady",
    "army: retreat east",
    "army: retreat if the loss is 2 or more and disrupted",
    "army: disrupt the strongest",
    "cavalry: withdraw at 1:1 or worse, retreat toward 3014",
    "cavalry: ask me",
    "infantry: hold at 1:1 or better",
    "2nd corps: ask me",
    "3rd corps: retreat, retreat to 2810 or 2811",
    "4th corps: ask me about retreats",
    "3011: hold",
)
_WITH_GUNS = ("guns: fire at the nearest steady infantry", "reserve artillery: hold fire")
_WITH_COMMAND = {
    "prussia": ("insubordinate corps: staff", "insubordinate corps: toward 2009"),
    "austria": ("reserve none", "reserve 6th corps, cavalry corps", "leaders: retreat south"),
}


def terms_of(seed: int, files: PackFiles) -> Terms:
    """Scenarios and paces come in rotation, and most options are taken."""
    luck, scenarios, paces = Random(seed), files.scenarios.scenarios, get_args(Pace)
    # The lessons lack most of the units that the standing orders name.
    battles = [each for each in scenarios if not up_to(files.scenarios.lessons, each)]
    name = battles[seed // len(paces) % len(battles)]
    options = [each for each in offered(scenarios[name]) if luck.random() < 0.7]
    options = [each for each in options if each != "archduke" or "command" in options]
    return Terms(name, tuple(options), paces[seed % len(paces)], RULE_SET.revision)


def standing_orders(seed: str, rules: BloodAndIron) -> Standing:
    luck, options, books = Random(seed), rules.pack.options, {}
    for seat in rules.seats:
        lines = _ANY_SEAT + _WITH_GUNS * ("artillery" in options)
        lines += _WITH_COMMAND[seat] * ("command" in options)
        books[seat] = [line for line in lines if luck.random() < 0.3]
    return books


def play(rules: BloodAndIron, seed: str, legal: bool = True) -> list[Mailing]:
    """One game and its replay. Raises Broken."""
    player = random_player if legal else garbage_player
    players = {seat: player(f"{seed}/{seat}") for seat in rules.seats}
    standing = standing_orders(seed, rules)
    game = watched(rules, players, seed, standing, legal)
    replay(rules, game, seed, standing)
    return game


def fault_in(seed: int) -> str:
    """What is wrong with one game, if anything is. Every fifth is played with garbage."""
    files = msgspec.convert(load_pack(BOOK), PackFiles, strict=False)
    terms = terms_of(seed, files)
    try:
        play(BloodAndIron(Pack(files, terms)), str(seed), legal=seed % 5 != 4)
    except Exception as error:
        cause = str(error) if isinstance(error, Broken) else traceback.format_exc()
        return f"seed {seed} ({terms.scenario}, {terms.pace}, {' '.join(terms.options)}): {cause}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many games (default 1000)")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed (default 0)")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds, faults = range(arguments.seed, arguments.seed + arguments.games), 0
    with ProcessPoolExecutor(2) as pool:
        for played, found in enumerate(pool.map(fault_in, seeds), 1):
            if found:
                faults += 1
                print(found, flush=True)
            if played % 25 == 0:
                print(f"{played} of {len(seeds)} games", file=sys.stderr, flush=True)
    print(f"{len(seeds)} games, {faults} with a fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
