"""Whether a game accepts a sheet. `pbm check` and the referee both ask here."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.rehearsal import Branch, rehearse
from pbm.game.signed import sheet_in
from pbm.record.entries import Seat
from pbm.sheets import general
from pbm.sheets.commands import kept_apart
from pbm.sheets.faults import BadSheet, Fault, Line, Unreadable, amended, fault
from pbm.sheets.sheet import Sheet
from pbm.signing.armour import Signed
from pbm.signing.signatures import fingerprint, is_signed, open_file, same_key, verifies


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
    elif sheet.seat in game.step.waiting_for and sheet.gives_orders:
        rehearsal = rehearse(game.rules, game.step.saved, sheet.seat, lines)
        errors, warnings, branches = (
            errors + rehearsal.errors,
            rehearsal.warnings,
            rehearsal.branches,
        )
    elif sheet.gives_orders:
        errors.append(
            fault("not-awaited", awaited=" and ".join(game.step.waiting_for), seat=sheet.seat)
        )
    if errors:
        raise BadSheet(errors, game.start.rules)
    return Preview(sheet, warnings, branches)


def header_faults(game: Game, sheet: Sheet) -> list[Fault]:
    """A sheet counts for one game, one seat and one report."""
    faults = list(sheet.faults)
    if sheet.game not in ("", game.name):
        return [*faults, fault("other-game", named=sheet.game, game=game.name)]
    if sheet.seat and sheet.seat not in game.seats:
        faults.append(
            fault("no-such-seat", game=game.name, seat=sheet.seat, seats=" and ".join(game.seats))
        )
    if not sheet.for_one_report:
        return faults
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
    groups = kept_apart(sheet.commands)
    if len(groups) + sheet.gives_orders + sheet.secret > 1:
        return [amended(fault("mixed-commands"), line=groups[0][0].line)]
    return [fault("no-salt")] if sheet.secret and not sheet.salt else []


def standing_faults(game: Game, seat: str, lines: Sequence[Line]) -> list[Fault]:
    try:
        game.rules.read_standing(seat, [general.for_the_rules(lines)])
    except Unreadable as unreadable:
        return list(unreadable.faults)
    return []


def check_key(game: Game, seat: str, signed: Signed) -> None:
    """Raises Refusal unless the signature speaks for the seat."""
    holder, key = game.seats[game.seat(seat)], signed.key
    if key == holder.key:
        return
    if not same_key(key, holder.key):
        owner = next((name for name, each in game.seats.items() if same_key(each.key, key)), None)
        whose = f"the key of {owner}" if owner else f"an unknown key, {fingerprint(key)}"
        raise Refusal(f"The sheet is for {seat}, but it is signed with {whose}. {_wanted(holder)}")
    # This is another export of the seat's OpenPGP key, and `verify` will have only the record's.
    if not verifies(signed.signature, signed.message, holder.key):
        raise Refusal(
            f"The sheet is signed with a subkey that is newer than the copy of {seat}'s key in the "
            "record. Sign with the earlier subkey, or ask the referee to replace the key."
        )


def _wanted(holder: Seat) -> str:
    if holder.key:
        return f"Sign it with {fingerprint(holder.key)}."
    if holder.vouched:
        return "That seat sends its sheets unsigned, with its passphrase or on paper."
    if holder.staff:
        return "The referee's staff plays that seat."
    return "Nobody has that seat yet. If you were invited, add the invitation's code line."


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
    keys = [seat.key for seat in game.seats.values() if seat.key]
    signed = {each: sheet_in(each.message) for each in open_file(data, place, lambda: keys)}
    previews = check_signed(game, list(signed.values()))
    for each, sheet in signed.items():
        if not sheet.code:
            check_key(game, sheet.seat, each)
    return previews
