"""What a seal fixes, when its number can exist, and whether a step kept to it."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from pbm.dice import drand
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.signed import digest, sheet_in
from pbm.game.stepping import running_hash
from pbm.record.entries import Act, Seal, Secret, SignedSheet, Step
from pbm.sheets.faults import Fault, Line, amended, fault
from pbm.sheets.stock_lines import Named, named_in

MOST_DAYS_AHEAD = 30
_OPENING_BELL = time(9, 30, tzinfo=ZoneInfo("America/New_York"))


def fixing(
    game: Game, sheets: Sequence[SignedSheet], secrets: Sequence[Secret], round_: int, day: str
) -> Seal:
    """The stocks that the sheets name serve first, and then the rest of the game's list."""
    in_order = sorted(sheets, key=lambda sheet: game.rules.seats.index(sheet.seat))
    listed = game.start.market.stocks if game.start.market else ()
    asked = [stock for each in wishes(in_order) for stock in each.stocks if stock in listed]
    return Seal(
        sheets={each.seat: digest(each.message) for each in in_order},
        orders=running_hash(game, sheets),
        revision=game.start.terms.revision,
        secrets={each.seat: each.digest for each in secrets},
        round=round_,
        day=day,
        stocks=tuple(dict.fromkeys([*asked, *listed])),
    )


def wishes(sheets: Iterable[SignedSheet]) -> list[Named]:
    return [each for sheet in sheets for each in named_in(sheet_in(sheet.message).orders)]


def earliest_day(sheets: Iterable[SignedSheet]) -> date | None:
    return max(filter(None, (_day(each.day) for each in wishes(sheets))), default=None)


def can_exist_from(seal: Seal) -> float:
    """It needs no calendar, so that a later edition of one cannot undo a proof."""
    if seal.round:
        return drand.time_of(seal.round)
    return datetime.combine(date.fromisoformat(seal.day), _OPENING_BELL).timestamp()


def latest_time(game: Game) -> float:
    """The players have seen the report's time, so no seal can be dated back past it."""
    times = [game.step.time, *(act.time for act in game.acts_since(game.step.step))]
    return max(datetime.fromisoformat(each).timestamp() for each in times)


def stock_faults(game: Game, lines: Iterable[Line]) -> list[Fault]:
    faults, market, seen = [], game.start.market, set()
    for stocks, day, line in named_in(lines):
        causes = [] if market else [fault("no-stocks", dice=game.start.dice)]
        for stock in stocks if market else ():
            if market and stock not in market.stocks:
                causes.append(fault("thin-stock", stock=stock, stocks=" ".join(market.stocks)))
            elif stock in seen:
                causes.append(fault("stock-twice", stock=stock))
            seen.add(stock)
        if market and day and not _day(day):
            causes.append(fault("bad-day"))
        elif (named := _day(day)) and not -1 <= (named - _reported(game)).days <= MOST_DAYS_AHEAD:
            causes.append(fault("distant-day", most=MOST_DAYS_AHEAD))
        faults += [amended(cause, line=line) for cause in causes[:1]]
    return faults


def check_seal(game: Game, act: Act, served: set[str]) -> None:
    """`served` are the days whose figures have been used."""
    seal, source = act.seal, game.start.dice
    if not seal or (bool(seal.round), bool(seal.day)) != (source == "drand", source == "stocks"):
        raise Refusal(f"it is no seal for a game whose dice come from {source}.")
    made = max(datetime.fromisoformat(act.time).timestamp(), latest_time(game))
    if can_exist_from(seal) <= made or seal.day in served:
        raise Refusal("it names a number that could already be known when it was made.")
    if (earlier := game.seal) and not (
        act.detail
        and can_exist_from(seal) > can_exist_from(earlier)
        and (seal.sheets, seal.orders, seal.secrets)
        == (earlier.sheets, earlier.orders, earlier.secrets)
    ):
        raise Refusal("it replaces a seal by one for other sheets, or with no later number.")
    if act.detail and not earlier:
        raise Refusal("it says that it replaces a seal, and there was none.")


def check_kept(game: Game, step: Step) -> None:
    if not (seal := game.seal):
        return
    if seal != fixing(game, step.sheets, step.secrets, seal.round, seal.day):
        raise Refusal("its sheets or standing orders are not those that were sealed.")
    if seal.round and not drand.verifies(seal.round, step.beacon):
        raise Refusal(f"it does not bear drand's signature of round {seal.round}.")
    if seal.day and (asked := earliest_day(step.sheets)) and asked.isoformat() > seal.day:
        raise Refusal("its trading day is earlier than the one that a sheet named.")


def _day(words: str) -> date | None:
    try:
        return date.fromisoformat(words)
    except ValueError:
        return None


def _reported(game: Game) -> date:
    return datetime.fromisoformat(game.step.time).date()
