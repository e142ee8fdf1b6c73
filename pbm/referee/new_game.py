"""Starting a game."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pbm.errors import Refusal
from pbm.game.game import Game, rules_of
from pbm.game.stepping import first_step
from pbm.packs.loader import load_pack
from pbm.record.entries import FORMAT, Seat, Start
from pbm.referee import letters, records, steps
from pbm.referee.club import Club, stamp
from pbm.rules.catalogue import rule_set
from pbm.rules.protocol import Pace, Terms
from pbm.signing.keys import public_of

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


@dataclass(frozen=True)
class Player:
    """Who takes a seat. With no address, it is the referee's staff."""

    address: str = ""
    key: str = ""


@dataclass(frozen=True)
class Chosen:
    """What is to be played."""

    pack: dict[str, Any]
    terms: Terms


def choose_game(
    scenario: str, pace: Pace = "express", options: Sequence[str] | None = None
) -> Chosen:
    """`scenario` is `PACK/SCENARIO`, or a pack alone for its first scenario."""
    pack, scenario = _pack_and_scenario(scenario)
    return Chosen(pack, rule_set(pack["pack"]["rules"]).terms(pack, scenario, options, pace))


def start_game(club: Club, name: str, chosen: Chosen, players: Mapping[str, Player]) -> Game:
    if not _NAME.fullmatch(name := name.lower()):
        raise Refusal(f"{name!r} cannot name a game: use up to 40 letters, digits and hyphens.")
    now = stamp(club.now())
    start = Start(
        time=now,
        format=FORMAT,
        game=name,
        referee=public_of(club.key),
        seats={seat: Seat(each.key, staff=not each.address) for seat, each in players.items()},
        rules=rule_set(chosen.pack["pack"]["rules"]).name,
        terms=chosen.terms,
        dice="seeds",
        pack=chosen.pack,
    )
    rules = rules_of(start)
    _check_seats(rules.seats, players)
    with club.transaction():
        if not club.db.execute("INSERT OR IGNORE INTO games (name) VALUES (?)", [name]).rowcount:
            raise Refusal(f"This club already has a game called {name}. Choose another name.")
        addresses = [(name, seat, each.address) for seat, each in players.items() if each.address]
        club.db.executemany("INSERT INTO seats (game, seat, address) VALUES (?, ?, ?)", addresses)
        first = records.append(club, name, start, None)
        report = records.append_step(
            club, name, first_step(rules, now, steps.new_chain(club)), first
        )
        game = Game(start, start.seats, report, report)
        letters.queue_reports(club, game)
        steps.schedule(club, game)
    return game


def _pack_and_scenario(spec: str) -> tuple[dict[str, Any], str]:
    pack, _, scenario = spec.replace("\\", "/").rpartition("/")
    if not pack or (Path(spec) / "pack.yaml").is_file():
        pack, scenario = spec, ""
    return load_pack(pack), scenario.lower()


def _check_seats(seats: Sequence[str], players: Mapping[str, Player]) -> None:
    if set(seats) != set(players):
        given = " and ".join(players) or "none"
        raise Refusal(f"The game's seats are {' and '.join(seats)}, and you gave {given}.")
    keys = [each.key for each in players.values() if each.key]
    if len(set(keys)) < len(keys):
        raise Refusal(
            "Two seats have the same key, so either could sign for the other. Give each its own."
        )
