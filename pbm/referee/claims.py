"""Which mail in a folder is the club's to touch. A referee may keep their own mail there too."""

import re
import sqlite3
from enum import Enum
from typing import TYPE_CHECKING

from pbm.referee.club import KEY, Club

if TYPE_CHECKING:
    from pbm.mail.headers import Headers

_MARK = re.compile(r"\[pbm(?:\s+([^\]]{0,100}))?\]", re.IGNORECASE)
_CLOCKS_DIFFER = 3600


class Claim(Enum):
    OWN = "all mail"
    DEDICATED = "all mail but the club's own letters"
    ADDRESSED = "only mail to the club's address"
    MARKED = "only signed sheets, replies to the club's letters, and mail with [pbm] in its subject"
    SIGNED = "only signed sheets"

    @property
    def shared(self) -> bool:
        return self not in (Claim.OWN, Claim.DEDICATED)


def founded(club: Club) -> float:
    """Mail from before this cannot be the club's. A restored key file is newer than its letters."""
    made = (club.folder / KEY).stat().st_mtime
    first = club.db.execute("SELECT queued FROM letters ORDER BY id LIMIT 1").fetchone()
    return min(made, float(first[0]) if first else made) - _CLOCKS_DIFFER


def by_head(club: Club, claim: Claim, head: bytes) -> bool | None:
    """Whether a mail is the club's, or None if only its body can tell."""
    from pbm.mail.headers import read_headers

    if claim is Claim.OWN:
        return True
    headers = read_headers(head)
    # A letter that the club sent to this same mailbox is for the referee to read.
    if _is_our_letter(club, headers.message_id):
        return False
    if claim is Claim.DEDICATED:
        return True
    if not _to_the_club(club, headers):
        return False
    if claim is Claim.ADDRESSED:
        return True
    replies = (_is_our_letter(club, each) for each in headers.references)
    if claim is Claim.MARKED and any(replies):
        return True
    if mark := _MARK.search(headers.subject):
        # The referee may play in another club, whose letters are marked in the same way.
        if headers.automatic and not headers.bounce:
            return False
        if claim is Claim.MARKED and (not mark[1] or club.has_game(mark[1].strip())):
            return True
    return None


def by_body(club: Club, claim: Claim, raw: bytes) -> bool:
    from pbm.mail.reading import read_mail
    from pbm.referee.seats import known_keys
    from pbm.signing.signatures import payload
    from pbm.text.decoding import decode

    try:
        mail = read_mail(raw, lambda: known_keys(club))
    except sqlite3.Error:
        raise
    except Exception:
        # Spam that defeats the reader must not pass for an outage, and so stop every deadline.
        return False
    # People sign ordinary letters with OpenPGP too. An SSH signature was made for pbm alone.
    if any(
        each.key.startswith("ssh-") or _like_a_sheet(decode(payload(each.message)))
        for each in mail.signed
    ):
        return True
    return claim is Claim.MARKED and (
        bool(mail.damaged and _like_a_sheet(mail.everything))
        or any(_is_our_letter(club, each) for each in mail.bounced)
    )


def _to_the_club(club: Club, headers: "Headers") -> bool:
    address = club.settings.address.lower()
    return any(address in (each, re.sub(r"\+[^@+]*@", "@", each)) for each in headers.recipients)


def _is_our_letter(club: Club, message_id: str) -> bool:
    found = club.db.execute("SELECT 1 FROM letters WHERE message_id = ?", [message_id])
    return found.fetchone() is not None


def _like_a_sheet(text: str) -> bool:
    return all(
        re.search(rf"^[ \t]*{word}[ \t:]+\S+[ \t]*(#.*)?$", text, re.IGNORECASE | re.MULTILINE)
        for word in ("game", "seat")
    )
