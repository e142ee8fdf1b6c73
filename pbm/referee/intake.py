"""Taking signed sheets in: each is accepted with a receipt, or refused with all its errors."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbm.errors import Refusal
from pbm.game.check import Preview, check_key, check_signed
from pbm.game.game import Game
from pbm.game.signed import digest, sheet_in
from pbm.record.entries import signed_sheet
from pbm.record.receipts import Receipt, issue
from pbm.referee import records, steps, tray
from pbm.referee.club import Club, stamp
from pbm.report.letters import letter
from pbm.report.preview import preview
from pbm.sheets.faults import BadSheet
from pbm.sheets.sheet import Sheet
from pbm.signing.armour import Signed


@dataclass(frozen=True)
class Verdict:
    """The answer to one sheet, or to the two parts of one.

    `seat` is named only if the signature was that seat's. The text may then quote its secrets.
    """

    accepted: bool
    text: str
    game: str = ""
    seat: str = ""


def take_sheets(club: Club, signed: Sequence[Signed], received: float) -> list[Verdict]:
    """The public and secret parts that `pbm sign` made of one sheet stand or fall together."""
    verdicts = []
    bundles: dict[tuple[object, ...], list[tuple[Signed, Sheet]]] = {}
    for each in signed:
        try:
            sheet = sheet_in(each.message)
        except Refusal as refusal:
            verdicts.append(Verdict(False, str(refusal)))
        else:
            bundle = (each.key, sheet.game, sheet.seat, sheet.answers, sheet.revision)
            bundles.setdefault(bundle, []).append((each, sheet))
    return verdicts + [_take(club, parts, received) for parts in bundles.values()]


def _take(club: Club, parts: list[tuple[Signed, Sheet]], received: float) -> Verdict:
    first, header = parts[0]
    proved = ("", "")
    try:
        with club.transaction():
            if not (header.game and header.seat):
                raise BadSheet(header.faults)
            game = records.load_game(club, header.game)
            check_key(game, header.seat, first.key)
            proved = (game.name, header.seat)
            if tray.is_old(club, game, first.message):
                raise Refusal(
                    f"This sheet came before, for report {header.answers}, and counts only once. "
                    f"The game has moved on to report {game.code}."
                )
            checked = zip(parts, check_signed(game, [sheet for _, sheet in parts]), strict=True)
            texts = [_accept(club, game, each, seen, received) for (each, _), seen in checked]
            steps.schedule(club, game)
    except BadSheet as bad:
        numbers = "\nLines are numbered as in the signed sheet." * any(f.line for f in bad.faults)
        return Verdict(False, f"{bad}{numbers}", *proved)
    except Refusal as refusal:
        return Verdict(False, str(refusal), *proved)
    return Verdict(True, "\n".join(texts), *proved)


def _accept(club: Club, game: Game, signed: Signed, checked: Preview, received: float) -> str:
    sheet, part = checked.sheet, tray.part_of(checked.sheet)
    earlier = tray.revisions(club, game.step.step, sheet)
    if sheet.revision not in earlier:
        kept = signed_sheet(sheet.seat, signed.message, signed.signature)
        tray.keep(club, game.step.step, sheet, kept, received)
    elif earlier[sheet.revision][0] == signed.message:
        received = earlier[sheet.revision][1]
    else:
        raise Refusal(
            f"A different sheet with revision {sheet.revision} is already in, and still stands. To "
            "replace it, give this one a higher revision, or take that line out and use pbm sign."
        )
    receipt = Receipt(
        game=game.name,
        seat=sheet.seat,
        answers=game.code,
        after=game.report.hash,
        sheet=part,
        revision=str(sheet.revision),
        digest=digest(signed.message),
        time=stamp(received),
    )
    public = tray.counting(club, game.name, "public", game.step.step, game.step.step)
    return letter(
        "accepted",
        receipt=receipt,
        repeated=sheet.revision in earlier,
        replaces=max((each for each in earlier if each < sheet.revision), default=None),
        outranked=max((each for each in earlier if each > sheet.revision), default=None),
        still_awaited=sheet.seat in game.step.waiting_for
        and all(s.seat != sheet.seat for s in public),
        preview=preview(game, checked) if part != "go" else "",
        signed_receipt=issue(receipt, club.key) if part != "go" else "",
    )
