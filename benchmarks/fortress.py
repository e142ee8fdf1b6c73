"""The chance of taking a fortress at 1-1, with and without separate attacks.

Run `python -m benchmarks.fortress`. Every throw of the dice is played through the real rules.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

import msgspec
from msgspec.structs import replace

from pbm.board.layout import Extent, Layout
from pbm.game.sitting import Sitting
from pbm.game.table_top import numbered
from pbm.packs.loader import load_pack
from pbm.record.entries import Saved
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.position import Position
from pbm.rules.classic.rule_set import REVISION, Classic
from pbm.rules.classic.shapes import Counter, PackFiles, Scenario, Victory
from pbm.rules.protocol import Answer, Roll, Terms

FORTRESS = "0505"
# Each defender is doubled to 2. The scout is the extra unit that can outlive an exchange.
_ATTACKERS = {"A1": "2-6", "A2": "2-6", "A3": "2-6", "SCOUT": "1-6"}
_DEFENDERS = {"D1": "1-6", "D2": "1-6", "D3": "1-6"}
_PLACES = {"A1": "0504", "A2": "0504", "A3": "0405", "SCOUT": "0405", "S1": "0504"}
TOGETHER = [f"attack {FORTRESS} with A1 A2 A3 SCOUT, then advance"]
APART = [f"attack D{n} with A{n}{' SCOUT' * (n == 3)}, then advance" for n in (1, 2, 3)]


def _rules(options: tuple[str, ...]) -> Classic:
    """The pack's own rules and tables, on a small map with forces that come to just 1-1."""
    files = msgspec.convert(load_pack("afrika-korps"), PackFiles, strict=False)
    attackers = {unit: Counter(unit, "armor", values) for unit, values in _ATTACKERS.items()}
    attackers["S1"] = Counter("S1", "supply", "0-0-6")
    defenders = {unit: Counter(unit, "armor", values) for unit, values in _DEFENDERS.items()}
    files = replace(
        files,
        map=Layout(Extent("0101", "0909"), terrain={"fortress": FORTRESS}),
        units={
            side: replace(force, formations={side: counters})
            for (side, force), counters in zip(
                files.units.items(), (attackers, defenders), strict=True
            )
        },
        scenarios=replace(files.scenarios, scenarios={"siege": Scenario("", 9, {}, Victory())}),
    )
    return Classic(Pack(files, Terms("siege", options, "express", REVISION)))


def _storm(rules: Classic, lines: Sequence[str], dice: Sequence[int]) -> tuple[bool, bool]:
    """Whether the fortress was entered, and whether that cost the attacker nothing."""
    side, faces = rules.seats[0], iter(dice)
    at = _PLACES | dict.fromkeys(_DEFENDERS, FORTRESS)
    sitting = Sitting(rules, Saved(Position(1, f"{side} combat", side, at=at)), one_turn=True)
    sitting.give(Answer(sitting.read(numbered(lines)), "sheet"))
    while request := sitting.request:
        rolls = isinstance(request, Roll)
        sitting.give((next(faces),) if rolls else sitting.made_up(request.default(), "default"))
    end = sitting.table.snapshot()
    taken = any(end.at.get(unit) == FORTRESS for unit in _ATTACKERS)
    return taken, taken and end.at.keys() >= _ATTACKERS.keys()


def chances(options: tuple[str, ...], lines: Sequence[str]) -> tuple[Fraction, Fraction]:
    """Of taking the fortress, and of taking it with no loss."""
    rules = _rules(options)
    ends = [_storm(rules, lines, dice) for dice in product(range(1, 7), repeat=len(lines))]
    taken, unscathed = (Fraction(sum(column), len(ends)) for column in zip(*ends, strict=True))
    return taken, unscathed


def table() -> list[str]:
    cases = {
        "One attack, without the rule": chances((), TOGETHER),
        "Three attacks, under `fortresses`": chances(("fortresses",), APART),
        "The same, with `single-losses` too": chances(("fortresses", "single-losses"), APART),
    }
    return [
        f"| {title} | {float(taken):.1%} | {float(unscathed):.1%} |"
        for title, (taken, unscathed) in cases.items()
    ]


if __name__ == "__main__":
    print("\n".join(["| Attack | Taken | With no loss |", *table()]))
