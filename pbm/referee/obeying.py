"""Carrying out the commands in a sheet that is known to be a seat's."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pbm.errors import Refusal
from pbm.game.agreements import DRAW, agreed_to, proposal, unanimous
from pbm.game.envelopes import Desk, at_once
from pbm.game.game import Game
from pbm.game.signed import digest, key_named
from pbm.mail.addresses import checked_address
from pbm.record.entries import SignedSheet
from pbm.referee import acts, clock, codes, letters, records, rulings, safe, seating, seats
from pbm.referee.club import Club
from pbm.report.letters import said
from pbm.sheets import general
from pbm.sheets.commands import AGREEMENTS
from pbm.sheets.sheet import Sheet
from pbm.signing.signatures import fingerprint

_ADDRESSEE = re.compile(r"(?:to )?([\w-]+) ?: ?(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class _Request:
    club: Club
    game: Game
    kept: SignedSheet
    # Public keys that came with the sheet.
    keys: Sequence[str]

    @property
    def seat(self) -> str:
        return self.kept.seat


def is_new(club: Club, kept: SignedSheet) -> bool:
    """True once for each signed text, so that nobody can have it obeyed again."""
    query = "INSERT OR IGNORE INTO commands VALUES (?)"
    return bool(club.db.execute(query, [digest(kept.message)]).rowcount)


def obey(club: Club, sheet: Sheet, kept: SignedSheet, keys: Sequence[str]) -> list[str]:
    """A sentence for each command. Raises Refusal, and the caller undoes them all."""

    def request() -> _Request:
        return _Request(club, records.load_game(club, sheet.game), kept, keys)

    answers = []
    if at_once(game := request().game, sheet):
        answers.append(_seal_or_open(club, game, sheet, kept))
    if press := [each.argument for each in sheet.commands if each.word == "press"]:
        answers.append(_press(request(), press))
    for command in sorted(sheet.commands, key=lambda each: each.word in (*AGREEMENTS, "leave")):
        if command.word in _COMMANDS:
            try:
                answers.append(_COMMANDS[command.word](request(), command.argument))
            except Refusal as refusal:
                place = f"line {command.line.number}: {command.line.text[:200]}"
                raise Refusal(f"{place}\n  {refusal}") from None
    if general.says_wait(sheet.orders):
        answers.append(clock.wait(club, request().game, sheet.seat))
    elif general.says_go(sheet.orders) and not sheet.gives_orders:
        answers.append(clock.go(club, request().game, sheet.seat))
    return answers


def _press(asked: _Request, lines: list[str]) -> str:
    """A line is for every other seat, unless it begins with one's name and a colon."""
    others = [seat for seat in asked.game.seats if seat != asked.seat]
    messages: dict[str, list[str]] = {seat: [] for seat in others}
    for line in lines:
        found = _ADDRESSEE.fullmatch(line)
        if found and found[1].lower() in others:
            messages[found[1].lower()].append(found[2])
        else:
            for message in messages.values():
                message.append(line)
    if not any(lines):
        raise Refusal("press: there is no message. Write it after the word, on the same line.")
    club, name = asked.club, asked.game.name
    meant = [seat for seat in others if messages[seat]]
    told = [seat for seat in meant if seats.address_of(club, name, seat)]
    for seat in told:
        subject, body = letters.drafted("press", seat=asked.seat, lines=messages[seat])
        letters.tell_seat(club, name, seat, subject, body)
    return said("pressed", told=told, unreached=[seat for seat in meant if seat not in told])


def _agree(word: str, asked: _Request, argument: str) -> str:
    club, game = asked.club, asked.game
    acts.check_open(club, game)
    acts.check_unsealed(game)
    ruling = proposal(game, word, argument)
    if any(each.staff for each in game.seats.values()):
        raise Refusal("The staff never agrees to a draw or anything else. Play on, or resign.")
    if asked.seat not in agreed_to(game, ruling):
        facts = {"seat": asked.seat, "command": asked.kept}
        if ruling == DRAW:
            game = acts.record(club, game, "draw", **facts)
        else:
            game = acts.record(club, game, "agree", proposal=ruling, **facts)
        if unanimous(game, ruling):
            rulings.agreed(club, game, ruling)
            return said("drawn" if ruling == DRAW else "all_agreed")
        acts.tell(club, game, but=asked.seat)
    return said("draw_offered" if ruling == DRAW else "proposed")


def _seal_or_open(club: Club, game: Game, sheet: Sheet, kept: SignedSheet) -> str:
    """For a sheet that is only about envelopes, and waits for no step."""
    acts.check_open(club, game, even_if_over=True)
    desk = Desk(game, safe.held(club, game.name))
    desk.take(sheet.seat, sheet.orders)
    if desk.wanting:
        raise Refusal(said("contents_lost", name=desk.wanting[0].name))
    facts = {"sealed": tuple(desk.sealed), "openings": tuple(desk.openings)}
    game = acts.record(club, game, "envelopes", seat=sheet.seat, command=kept, **facts)
    acts.tell(club, game, but=sheet.seat)
    return said("envelopes_done", act=game.acts[-1])


def _address(asked: _Request, words: str) -> str:
    """A slip in the new address would lose every report, so that address must answer first."""
    address = checked_address(words.strip("<>"))
    wish = codes.Wish("address", address, asked.game.name, asked.seat)
    code = codes.issue(asked.club, wish)
    subject, body = letters.drafted("confirm", wish=wish, code=code, days=codes.DAYS_TO_CONFIRM)
    letters.queue(asked.club, "notice", address, subject, body, game=asked.game.name)
    return said("address_asked", address=address)


def _key(asked: _Request, words: str) -> str:
    acts.check_open(asked.club, asked.game)
    key = key_named(words, asked.keys)
    seating.rekey(asked.club, asked.game, asked.seat, key, asked.kept)
    return said("rekeyed", fingerprint=fingerprint(key))


def _leave(asked: _Request, _: str) -> str:
    acts.check_open(asked.club, asked.game)
    seating.leave(asked.club, asked.game, asked.seat)
    return said("left", game=asked.game.name)


_COMMANDS: dict[str, Callable[[_Request, str], str]] = {
    "absence": lambda asked, words: clock.absence(asked.club, asked.game, asked.seat, words),
    "address": _address,
    **{word: partial(_agree, word) for word in AGREEMENTS},
    "extend": lambda asked, words: clock.extend(asked.club, asked.game, words, asked.seat),
    "key": _key,
    "leave": _leave,
}
