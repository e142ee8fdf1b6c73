"""Whether a game accepts a sheet. `pbm check` and the referee both ask here."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.rehearsal import Branch, rehearse
from pbm.game.signed import is_signed, sheet_in
from pbm.sheets import general
from pbm.sheets.faults import BadSheet, Fault, Line, Unreadable, amended, fault
from pbm.sheets.sheet import Sheet
from pbm.signing import armour
from pbm.signing.keys import fingerprint


@dataclass(frozen=True)
class Preview:
    """What an accepted sheet will do. It has no branches if it is not the game's awaited sheet."""

    sheet: Sheet
    warnings: list[Fault]
    branches: list[Branch]


def check(game: Game, sheet: Sheet) -> Preview:
    """Raises BadSheet with every error at once."""
    if misdirected := header_faults(game, sheet):
        raise BadSheet(misdirected, game.start.rules)
    errors = general.bad_waits(sheet.orders, sheet.standing or ())
    errors += standing_faults(game, sheet.seat, sheet.standing or ())
    warnings: list[Fault] = []
    branches: list[Branch] = []
    lines = general.for_the_rules(sheet.orders)
    if general.concedes(sheet.orders):
        errors += [amended(fault("concede-alone"), line=line) for line in lines[:1]]
    elif sheet.seat in game.step.waiting_for and gives_orders(sheet):
        rehearsal = rehearse(game.rules, game.step.saved, sheet.seat, lines)
        errors, warnings, branches = (
            errors + rehearsal.errors,
            rehearsal.warnings,
            rehearsal.branches,
        )
    elif gives_orders(sheet):
        errors.append(
            fault("not-awaited", awaited=" and ".join(game.step.waiting_for), seat=sheet.seat)
        )
    if errors:
        raise BadSheet(errors, game.start.rules)
    return Preview(sheet, warnings, branches)


def gives_orders(sheet: Sheet) -> bool:
    """An empty sheet passes the turn, but one with only standing orders or `go` does not."""
    if sheet.orders:
        return not all(general.says_go([line]) for line in sheet.orders)
    return not sheet.secret


def header_faults(game: Game, sheet: Sheet) -> list[Fault]:
    """A sheet counts for one game, one seat and one report."""
    faults = list(sheet.faults)
    if sheet.game not in ("", game.name):
        return [*faults, fault("other-game", named=sheet.game, game=game.name)]
    if sheet.seat and sheet.seat not in game.seats:
        faults.append(
            fault("no-such-seat", game=game.name, seat=sheet.seat, seats=" and ".join(game.seats))
        )
    if game.step.status.over:
        faults.append(fault("game-over", game=game.name))
    elif sheet.answers not in ("", game.code):
        old = int(sheet.answers.partition("-")[0]) < game.step.step
        faults.append(
            fault("old-report" if old else "unknown-report", cited=sheet.answers, report=game.code)
        )
    elif sheet.after not in ("", game.report.hash):
        faults.append(fault("wrong-after", report=game.code))
    return faults


def signing_faults(sheet: Sheet) -> list[Fault]:
    """What `pbm sign` would have put right, in a sheet that was signed some other way."""
    if sheet.secret and sheet.orders:
        return [fault("mixed-secrets")]
    return [fault("no-salt")] if sheet.secret and not sheet.salt else []


def standing_faults(game: Game, seat: str, lines: Sequence[Line]) -> list[Fault]:
    try:
        game.rules.read_standing(seat, [general.for_the_rules(lines)])
    except Unreadable as unreadable:
        return list(unreadable.faults)
    return []


def check_key(game: Game, seat: str, key: str) -> None:
    """Raises Refusal unless a signature made with `key` speaks for the seat."""
    expected = game.seats[game.seat(seat)].key
    if key != expected:
        owner = next((name for name, each in game.seats.items() if each.key == key), None)
        whose = f"the key of {owner}" if owner else f"an unknown key, {fingerprint(key)}"
        wanted = f"Sign it with {fingerprint(expected)}." if expected else "That seat has no key."
        raise Refusal(f"The sheet is for {seat}, but it is signed with {whose}. {wanted}")


def check_signed(game: Game, sheets: Sequence[Sheet]) -> list[Preview]:
    """Check the parts of a signed sheet together, so that the errors of all are listed at once."""
    previews: list[Preview] = []
    faults: list[Fault] = []
    for sheet in sheets:
        faults += signing_faults(sheet)
        try:
            previews.append(check(game, sheet))
        except BadSheet as bad:
            faults += [each for each in bad.faults if each not in faults]
    if faults:
        raise BadSheet(faults, game.start.rules)
    return previews


def check_file(game: Game, data: bytes, place: str) -> list[Preview]:
    """Check a draft, or a signed file with its signatures."""
    if not is_signed(data):
        return [check(game, sheet_in(data))]
    signed = {each: sheet_in(each.message) for each in armour.open_file(data, place)}
    previews = check_signed(game, list(signed.values()))
    for each, sheet in signed.items():
        check_key(game, sheet.seat, each.key)
    return previews
