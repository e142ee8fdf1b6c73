"""Whose sheets come next, and when a turn ends."""

import re
from collections.abc import Sequence

from pbm.errors import did_you_mean
from pbm.rules.open_table.events import Called
from pbm.rules.open_table.hand import LONGEST_NAME, Hand, check_room, refuse
from pbm.rules.open_table.position import Position
from pbm.timing.dates import is_moment

_CALL = re.compile(r"(.+?)(?:,? (?:on|until) (.+))?")
_MOMENT = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:(?: at|,)? ([0-9]{1,2}:[0-9]{2}))?")
_EVERYBODY = ("all", "both", "everybody", "everyone")


def call(aside: bool, hand: Hand, words: str) -> None:
    found = _CALL.fullmatch(words.lower().rstrip("."))
    assert found
    playing = [seat for seat in hand.seats if seat not in hand.position.out]
    named = {hand.seat if word == "me" else word for word in seat_words(found[1])}
    for word in sorted(named - {*playing, *_EVERYBODY}):
        refuse(
            "no-seat", seat=word[:40], seats=", ".join(playing), guess=did_you_mean(word, playing)
        )
    if hand.call:
        refuse("called-twice")
    if hand.position.asking and not aside:
        refuse("only-answering", seats=" and ".join(hand.position.asking))
    seats = tuple(seat for seat in playing if seat in named or named & {*_EVERYBODY})
    hand.call = Called(seats, aside, _set_date(found[2]) if found[2] else "")
    hand.events.append(hand.call)


def seat_words(words: str) -> list[str]:
    return [word for word in words.lower().replace(",", " ").split() if word != "and"]


def names_seats(hand: Hand, words: str) -> bool:
    """Otherwise a line that begins with `next` or `ask` is just a sentence."""
    found = _CALL.fullmatch(words.lower().rstrip("."))
    named = seat_words(found[1]) if found else []
    return len(named) == 1 or (bool(named) and set(named) <= {*hand.seats, *_EVERYBODY, "me"})


def name_phase(hand: Hand, words: str) -> None:
    check_room(len(words), LONGEST_NAME, "characters in a phase's name")
    hand.phase = words


def _set_date(words: str) -> str:
    found = _MOMENT.fullmatch(words)
    if not found or not is_moment(moment := f"{found[1]}T{found[2] or '12:00':0>5}"):
        refuse("bad-date")
    return moment


def move_on(
    position: Position, seats: Sequence[str], together: bool, hands: Sequence[Hand]
) -> None:
    """Of several sheets that say who is next, the first in the order of the seats counts."""
    caller = next((hand for hand in hands if hand.call), None)
    called = caller and caller.call
    position.round += 1
    position.phase = next((hand.phase for hand in hands if hand.phase), "")
    position.until = called.until if called else ""
    if called and called.aside:
        position.asking, position.asked = position.asking or position.asked, list(called.seats)
    elif position.asking:
        position.asking, position.asked = [], position.asking
    else:
        going_on = caller.seat if caller and called and called.seats == (caller.seat,) else None
        position.played += [s for s in position.asked if s not in (going_on, *position.played)]
        position.asked = list(called.seats) if called else []
    settle(position, seats, together)


def settle(position: Position, seats: Sequence[str], together: bool) -> None:
    """Ask nobody who has left. A turn ends only when all have played, so none can rush it."""
    position.asked = [seat for seat in position.asked if seat not in position.out]
    if not position.asked:
        position.asked = [seat for seat in position.asking if seat not in position.out]
        position.asking, position.until = [], ""
    playing = [seat for seat in seats if seat not in position.out]
    if not position.asking and set(playing) <= set(position.played):
        position.turn, position.played = position.turn + 1, []
    waiting = [seat for seat in playing if seat not in position.played]
    position.asked = position.asked or (waiting if together else waiting[:1])
