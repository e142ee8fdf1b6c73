"""Reading the mail command `create`, which gives the choices of `pbm new`, one to a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pbm.errors import Refusal
from pbm.mail.addresses import checked_address
from pbm.packs.loader import built_in, load_pack
from pbm.referee.club import Club
from pbm.referee.dice_terms import DiceTerms, choose_dice
from pbm.referee.new_game import Chosen, check_new_game, choose_game
from pbm.referee.seating import Player
from pbm.report.letters import said
from pbm.rules.protocol import Pace
from pbm.timing.timing import OPTIONS, Timing, timing_from

_PACES: tuple[Pace, ...] = ("express", "postal", "strict")
_KEYS = "|".join(
    key.replace("_", "[ _-]")
    for key in ("seat", "vouch", "pace", "options", "title", "dice", "provider", "stocks", *OPTIONS)
)
_SETTING = re.compile(rf"(?:--)?({_KEYS})[ :=]+(.{{1,200}})", re.IGNORECASE)
_MOST_LINES = 60


@dataclass(frozen=True)
class Proposal:
    name: str
    chosen: Chosen
    players: dict[str, Player]
    timing: Timing
    dice: DiceTerms
    # The lines that were understood, which the sender sees again before confirming.
    lines: list[str]


@cache
def on_offer() -> dict[str, list[str]]:
    """The scenarios of each pack that a game made by mail may use."""
    return {name: list(load_pack(name)["scenarios"]["scenarios"]) for name in built_in()}


def read_proposal(club: Club, sender: str, lines: Sequence[str]) -> Proposal:
    """The first line is the command. Lines after it that are no setting are passed over."""
    if not club.settings.may_create(sender):
        raise Refusal(said("may_not_create", address=sender))
    _, name, scenario = lines[0].lower().split()
    # A pack can also be a folder, and mail must not name the referee's folders.
    if not re.fullmatch(r"[\w-]+(/[\w-]+)?", scenario) or scenario.split("/")[0] not in on_offer():
        raise Refusal(said("no_such_pack", named=scenario[:80], packs=on_offer()))
    found = [each for line in lines[1:] if (each := _SETTING.fullmatch(line))][:_MOST_LINES]
    given: dict[str, list[str]] = {}
    for each in found:
        given.setdefault(re.sub("[ -]", "_", each[1].lower()), []).append(each[2])
    pace = next((each for each in _PACES if [each] == _words(given.get("pace", []))), None)
    if pace is None and "pace" in given:
        raise Refusal(f"pace: choose one of {', '.join(_PACES)}.")
    players = _players(sender, given.get("seat", []), _words(given.get("vouch", [])))
    options = _words(given["options"]) if "options" in given else None
    title, source, provider = (given.get(key, [""])[-1] for key in ("title", "dice", "provider"))
    chosen = choose_game(scenario, pace, options, list(players), title)
    dice = choose_dice(club.settings, source, provider, _words(given.get("stocks", [])))
    check_new_game(club, name, chosen, players)
    timing = timing_from(given, club.settings.zone)
    return Proposal(name, chosen, players, timing, dice, [lines[0], *(each[0] for each in found)])


def _words(values: list[str]) -> list[str]:
    return " ".join(values).lower().replace(",", " ").split()


def _players(sender: str, seats: list[str], vouched: list[str]) -> dict[str, Player]:
    players = {}
    for line in seats:
        seat, who = [*re.split(r"[ :=]+", line, maxsplit=2), ""][:2]
        if named := re.search(r"<([^<>\s:]+)>", line):
            who = named[1]
        seat, word = seat.lower(), who.lower()
        if seat in players or not who:
            raise Refusal(said("bad_seat_line", line=line))
        if word in ("staff", "open"):
            players[seat] = Player(staff=word == "staff")
        else:
            address = (
                sender if word == "me" else checked_address(re.sub(r"<mailto.*|[<>]", "", who))
            )
            players[seat] = Player(address, vouched=seat in vouched)
    for seat in vouched:
        if not players.get(seat, Player()).vouched:
            raise Refusal(f"vouch {seat}: that is not a seat with a player's address.")
    return players
