"""Answering all that looks like a sheet in a mail: signed, damaged, vouched for or unsigned."""

import re

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.signed import sheet_in
from pbm.mail.reading import Mail
from pbm.referee import codes, records, slips
from pbm.referee.answers import Answer
from pbm.referee.club import Club
from pbm.referee.intake import Delivery, Verdict, take_sheets, take_vouched, try_draft
from pbm.referee.invitations import accept_invitations, open_invitations
from pbm.referee.letters import drafted, letterhead
from pbm.sheets.sheet import read_sheet
from pbm.signing.armour import Signed
from pbm.signing.pgpsig import NOT_KNOWN
from pbm.signing.signatures import is_openpgp

_CHECK = re.compile(r"^[ \t]*check[ \t.!:]*$", re.IGNORECASE | re.MULTILINE)


def answer_sheets(club: Club, mail: Mail, received: float) -> list[Answer]:
    beside = f"{mail.headers.subject}\n{mail.everything}"
    dry_run = bool(_CHECK.search(f"{mail.headers.subject}\n{mail.text}"))
    delivery = Delivery(received, mail.public_keys, dry_run, dict(mail.files))
    verdicts, signed = accept_invitations(club, mail.signed, beside)
    verdicts += take_sheets(club, [each for each in signed if _is_for_us(each)], delivery)
    answers = [_answer(each) for each in verdicts]
    if mail.damaged:
        keyless = all(NOT_KNOWN in cause for cause in mail.damaged)
        answers.append(Answer(*drafted("damaged", causes=mail.damaged, keyless=keyless)))
    if mail.headers.automatic:
        return answers
    if not answers and (invited := open_invitations(club, beside)):
        advice = drafted("sign-the-code", club=letterhead(club), wish=invited[0])
        return [Answer(*advice, invited[0].game)]
    passphrases = codes.found_in(beside)
    # People send the unsigned form along with the signed one.
    only_vouched = bool(answers)
    for text in mail.drafts:
        game = _vouching_game(club, text)
        if game or not only_vouched:
            answers.append(_answer_draft(club, game, text, mail.text, passphrases, delivery))
    return answers


def _is_for_us(signed: Signed) -> bool:
    """Some mail programs sign every letter with OpenPGP. An SSH signature was made for pbm."""
    try:
        sheet = sheet_in(signed.message)
    except Refusal:
        return True
    return bool((sheet.game and sheet.seat) or sheet.answers) or not is_openpgp(signed.key)


def _answer_draft(
    club: Club,
    vouching: Game | None,
    text: str,
    typed: str,
    passphrases: list[str],
    delivery: Delivery,
) -> Answer:
    try:
        sheet = read_sheet(text)
    except Refusal as refusal:
        return _answer(Verdict(False, str(refusal)))
    if delivery.dry_run or sheet.says("check"):
        return _answer(try_draft(club, sheet))
    if vouching:
        try:
            sheet = read_sheet(slips.without_passphrase(slips.without_name(vouching, text)))
            slips.check_unbroken(sheet)
            slips.check_empty(vouching, sheet, text, typed)
        except Refusal as refusal:
            return _answer(Verdict(False, str(refusal), vouching.name))
        return _answer(take_vouched(club, sheet, passphrases, delivery))
    tried = try_draft(club, sheet)
    return Answer(*drafted("unsigned", club=letterhead(club), tried=tried), tried.game)


def _vouching_game(club: Club, draft: str) -> Game | None:
    """The game that a draft names, if the referee vouches for its seat there."""
    try:
        sheet = read_sheet(draft)
        game = records.load_game(club, sheet.game)
        return game if game.seats[game.seat(sheet.seat)].vouched else None
    except Refusal:
        return None


def _answer(verdict: Verdict) -> Answer:
    subject, body = drafted("verdict", verdict=verdict)
    return Answer(subject, body, verdict.game, verdict.seat, new=verdict.new)
