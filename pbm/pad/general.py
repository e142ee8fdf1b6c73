"""What is the same in every game: envelopes, the naming of stocks, and whose move it is."""

from pbm.game.bound_envelopes import asked_of
from pbm.game.envelopes import closed_in
from pbm.game.game import Game
from pbm.game.private import Private
from pbm.pad.shapes import Closed, Envelopes, Form, Forms, Option, Tool
from pbm.pad.wording import DICE, NUMBER, Book
from pbm.record.entries import Envelope, Market, Opening
from pbm.report.environment import environment
from pbm.rules.protocol import Decision

_BOOK = Book("pad/general")
_NAME = r"[\p{L}\p{N}_][\p{L}\p{N}_.\/\-]{0,59}"


def tools(game: Game, seat: str, private: Private | None) -> list[Tool]:
    if game.step.status.over:
        return []
    awaited, market = seat in game.step.waiting_for, game.start.market
    known = {each.envelope.digest: each for each in private.envelopes} if private else {}
    own = (each for each in closed_in(game) if each.seat == seat)
    closed = [_closed(each, known.get(each.digest)) for each in own]
    due = asked.opens() if (asked := asked_of(game, seat)) else ""
    envelopes = Envelopes(*_BOOK.heading("envelopes"), _sealing(awaited), closed, due)
    return [envelopes, _stocks(market)] if market and awaited else [envelopes]


def task(game: Game, seat: str, pack: object, decision: Decision | None) -> str:
    """In the words of the macro `task`, in the rule set's `question.j2`."""
    if decision is None:
        winner = game.step.status.winner
        return _BOOK.say("won", side=winner.title()) if winner else _BOOK.say("drawn")
    macros = environment().get_template(f"{game.start.rules}/question.j2").module
    code = "your-task" if decision.seat == seat else "their-task"
    return _BOOK.say(code, task=vars(macros)["task"](pack, decision), side=decision.seat.title())


def waits() -> dict[str, list[Option]]:
    """The standing orders that every game has."""
    lines = (f"wait {hours} hours after each report" for hours in (0, 12, 24, 48))
    return {_BOOK.say("topic-wait"): [Option(line, line) for line in lines]}


def _sealing(awaited: bool) -> list[Form]:
    """A secret roll needs a step's dice, so only a seat that is awaited can make one."""
    name = _BOOK.blank("seal-name", pattern=_NAME)
    terms = (
        _BOOK.optional("seal-turn", " until turn {}", pattern=NUMBER),
        _BOOK.optional("seal-private", " privately", kind="switch"),
    )
    seal = _BOOK.form(
        "seal", "seal {name}{turn}{private}: {text}", name, _BOOK.blank("seal-text"), *terms
    )
    roll = _BOOK.form(
        "roll",
        "secret roll {name} {dice}{turn}{private}: {purpose}",
        name,
        _BOOK.blank("roll-dice", pattern=DICE),
        _BOOK.blank("roll-purpose"),
        *terms,
    )
    return [seal, roll] if awaited else [seal]


def _closed(envelope: Envelope, known: Opening | None) -> Closed:
    facts = [
        _BOOK.say("sealed-at", step=envelope.step),
        _BOOK.say("is-roll", dice=envelope.dice) if envelope.dice else "",
        _BOOK.say("came-to", total=known.total) if known and known.rolls else "",
        _BOOK.say("opens-by", turn=envelope.turn) if envelope.turn else "",
        _BOOK.say("is-private") if envelope.private else "",
    ]
    salt, text = (known.salt, known.text) if known else ("", "")
    about = ", ".join(filter(None, facts))
    return Closed(envelope.name, envelope.digest, envelope.private, about, salt, text)


def _stocks(market: Market) -> Forms:
    form = _BOOK.form(
        "naming",
        "stocks {stocks}{day}",
        _BOOK.blank("naming-stocks", kind="several", choices=market.stocks),
        _BOOK.optional("naming-day", " on {}", kind="date"),
    )
    return Forms(*_BOOK.heading("stocks"), [form])
