"""Answering all that looks like a sheet in a mail: signed, damaged, vouched for or unsigned."""

import re

from pbm.errors import Refusal
from pbm.game.signed import sheet_in
from pbm.mail.reading import Mail
from pbm.referee import codes, records, slips
from pbm.referee.answers import Answer
from pbm.referee.club import Club
from pbm.referee.intake import Delivery, Verdict, take_sheets, take_vouched, try_draft
from pbm.referee.invitations import accept_invitations, open_invitations
from pbm.referee.letters import drafted
from pbm.sheets.sheet import read_sheet
from pbm.signing.armour import Signed
from pbm.signing.pgpsig import NOT_KNOWN
from pbm.signing.signatures import is_openpgp

_CHECK = re.compile(r"^[ \t]*check[ \t.!:]*$", re.IGNORECASE | re.MULTILINE)


def answer_sheets(club: Club, mail: Mail, received: float) -> list[Answer]:
    beside = f"{mail.headers.subject}\n{mail.everything}"
    dry_run = bool(_CHECK.search(f"{mail.headers.subject}\n{mail.text}"))
    delivery = Delivery(received, mail.public_keys, dry_run)
    verdicts, signed = accept_invitations(club, mail.signed, beside)
    verdicts += take_sheets(club, [each for each in signed if _is_for_us(each)], delivery)
    answers = [_answer(each) for each in verdicts]
    if mail.damaged:
        keyless = all(NOT_KNOWN in cause for cause in mail.damaged)
        answers.append(Answer(*drafted("damaged", causes=mail.damaged, keyless=keyless)))
    if mail.headers.automatic:
        return answers
    if not answers and (invited := open_invitations(club, beside)):
        return [Answer(*drafted("sign-the-code", wish=invited[0]), invited[0].game)]
    # People send the unsigned form along with the signed one.
    drafts = [each for each in mail.drafts if not answers or _is_vouched(club, each)]
    passphrases = codes.found_in(beside)
    return answers + [
        _answer_draft(club, each, mail.text, passphrases, delivery) for each in drafts
    ]


def _is_for_us(signed: Signed) -> bool:
    """Some mail programs sign every letter with OpenPGP. An SSH signature was made for pbm."""
    try:
        sheet = sheet_in(signed.message)
    except Refusal:
        return True
    return bool((sheet.game and sheet.seat) or sheet.answers) or not is_openpgp(signed.key)


def _answer_draft(
    club: Club, text: str, typed: str, passphrases: list[str], delivery: Delivery
) -> Answer:
    try:
        sheet = read_sheet(text)
    except Refusal as refusal:
        return _answer(Verdict(False, str(refusal)))
    if delivery.dry_run or sheet.says("check"):
        return _answer(try_draft(club, sheet))
    if _is_vouched(club, text):
        game = records.load_game(club, sheet.game)
        sheet = read_sheet(slips.without_name(game, text))
        try:
            slips.check_empty(game, sheet, text, typed)
        except Refusal as refusal:
            return _answer(Verdict(False, str(refusal), game.name))
        return _answer(take_vouched(club, sheet, passphrases, delivery))
    tried = try_draft(club, sheet)
    return Answer(*drafted("unsigned", tried=tried), tried.game)


def _is_vouched(club: Club, draft: str) -> bool:
    try:
        sheet = read_sheet(draft)
        game = records.load_game(club, sheet.game)
        return game.seats[game.seat(sheet.seat)].vouched
    except Refusal:
        return False


def _answer(verdict: Verdict) -> Answer:
    subject, body = drafted("verdict", verdict=verdict)
    return Answer(subject, body, verdict.game, verdict.seat, new=verdict.new)
