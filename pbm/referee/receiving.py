"""Taking in one mail: storing it, judging its sheets and queueing the answers, all at once."""

import hashlib

from pbm.errors import Refusal
from pbm.mail.reading import read_mail
from pbm.referee import letters
from pbm.referee.club import Club
from pbm.referee.intake import Verdict, take_sheets
from pbm.report.letters import letter
from pbm.signing import armour


def receive(club: Club, raw: bytes, received: float) -> None:
    with club.transaction():
        stored = club.db.execute(
            "INSERT OR IGNORE INTO mails VALUES (?, ?, ?)",
            [hashlib.sha256(raw).hexdigest(), received, raw],
        )
        if not stored.rowcount:
            return
        mail = read_mail(raw)
        for place, data in mail.parts:
            if b"SSH SIGNATURE" not in data and b"answers" not in data:
                continue
            try:
                verdicts = take_sheets(club, armour.open_file(data, place), received)
            except Refusal as refusal:
                verdicts = [Verdict(False, str(refusal))]
            for verdict in verdicts:
                if recipient := letters.address_of(club, verdict.game, verdict.seat) or mail.sender:
                    body = (
                        verdict.text if verdict.accepted else letter("refused", errors=verdict.text)
                    )
                    subject = letter("verdict-subject", verdict=verdict)
                    letters.queue_letter(club, recipient, subject, body)
