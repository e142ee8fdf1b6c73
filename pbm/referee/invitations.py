"""Binding a key to a seat, when a signed text cites the seat's invitation."""

from collections.abc import Sequence

from pbm.errors import Refusal
from pbm.game.signed import sheet_in
from pbm.referee import codes, records, seating
from pbm.referee.club import Club
from pbm.referee.intake import Verdict
from pbm.report.letters import said
from pbm.signing.armour import Signed
from pbm.signing.signatures import fingerprint, payload
from pbm.text.decoding import decode


def open_invitations(club: Club, text: str) -> list[codes.Wish]:
    wishes = (codes.wish_of(club, code, club.now()) for code in codes.found_in(text))
    return [wish for wish in wishes if wish and wish.purpose == "invitation"]


def accept_invitations(
    club: Club, signed: Sequence[Signed], beside: str = ""
) -> tuple[list[Verdict], list[Signed]]:
    """Returns the answers, and the signed texts that say more than that they accept.

    The code may also stand `beside` a signed sheet for the seat, as in a quoted invitation.
    """
    verdicts, rest = [], []
    for each in signed:
        try:
            sheet = sheet_in(each.message)
        except Refusal:
            rest.append(each)
            continue
        named = (sheet.game, sheet.seat)
        cited = open_invitations(club, decode(payload(each.message))) or [
            wish
            for wish in open_invitations(club, beside)
            if named in ((wish.game, wish.seat), ("", ""))
        ]
        verdicts += [_bind(club, wish, each.key) for wish in cited[:1]]
        if not cited or (sheet.game and (sheet.answers or sheet.commands)):
            rest.append(each)
    return verdicts, rest


def _bind(club: Club, wish: codes.Wish, key: str) -> Verdict:
    try:
        with club.transaction():
            seating.bind(club, records.load_game(club, wish.game), wish.seat, wish.address, key)
    except Refusal as refusal:
        return Verdict(False, str(refusal), wish.game)
    text = said("seated", game=wish.game, seat=wish.seat, fingerprint=fingerprint(key))
    return Verdict(True, f"{text}\n", wish.game, wish.seat, new=True)
