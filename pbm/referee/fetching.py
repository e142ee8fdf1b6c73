"""Bringing the club's mail in. A mail leaves its folder only after it is safely stored."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from pbm.errors import Refusal
from pbm.mail.accounts import Server, in_words
from pbm.mail.folders import MOST_BYTES, SPAM_NAMES, Arrival, Folder, head_of
from pbm.mail.maildir import Maildir
from pbm.referee import claims
from pbm.referee.claims import Claim
from pbm.referee.club import SETTINGS, Club

_BATCH = 50
# Other servers try again less and less often, but seldom leave more than this between tries.
_LONGEST_WAIT = 4 * 3600
# A longer time between two ticks suggests that the machine was off.
_USUAL_GAP = 900


@dataclass
class Fetched:
    troubles: dict[str, str] = field(default_factory=dict)
    # No mail for the club was left unread.
    whole: bool = True


def fetch(club: Club) -> tuple[float | None, dict[str, str]]:
    """A time before which no mail can still be on its way to us, if any; and troubles by topic."""
    began, fetched = club.now(), Fetched()
    try:
        with closing(folders(club)) as found:
            for folder, claim in found:
                _read_folder(club, folder, claim, fetched)
    except Exception as failure:
        fetched.whole = False
        fetched.troubles["mailbox"] = f"{unreadable(failure)} No deadline is enforced meanwhile."
    read_at = _last_awake(club, began) if _server_is_here(club) else began
    return (read_at if _settled(club, fetched.whole, began) else None), fetched.troubles


def unreadable(failure: Exception) -> str:
    if isinstance(failure, OSError) and failure.filename:
        return f"The mailbox cannot be read: {failure.filename}: {failure.strerror}."
    if isinstance(failure, Refusal):
        return str(failure)
    return f"The mailbox cannot be read: {in_words(failure)}."


def folders(club: Club, readonly: bool = False) -> Generator[tuple[Folder, Claim], None, None]:
    """The inbox and then the spam folder. Each can be used until the next is asked for."""
    settings = club.settings
    shared = Claim.MARKED if settings.personal else Claim.ADDRESSED
    if isinstance(settings.mail_in, Server):
        from pbm.mail.imap import open_mailbox

        with open_mailbox(settings.mail_in, settings.done_folder) as mailbox:
            inbox = mailbox.folder(settings.imap_folder, readonly)
            yield inbox, shared if inbox.name == "INBOX" else Claim.DEDICATED
            if (spam := settings.spam_folder or mailbox.spam()) and spam != inbox.name:
                yield mailbox.folder(spam, readonly), Claim.SIGNED
    elif isinstance(path := settings.mail_in, Path):
        own, done = not _server_is_here(club), path / f".{settings.done_folder}"
        yield Maildir(path, done, tidy=own), Claim.OWN if own else shared
        for name in [settings.spam_folder] if settings.spam_folder else SPAM_NAMES:
            if settings.spam_folder or (path / f".{name}").is_dir():
                yield Maildir(path / f".{name.removeprefix('.')}", done), Claim.SIGNED


def _read_folder(club: Club, folder: Folder, claim: Claim, fetched: Fetched) -> None:
    # What was passed over under other settings deserves another look.
    memory = f"{claim.name} {club.settings.address} {folder.name!a}"
    rows = club.db.execute("SELECT mail FROM passed_over WHERE folder = ?", [memory])
    since = claims.founded(club) if claim.shared else 0
    seen, present = {row["mail"] for row in rows}, folder.ids(since)
    if gone := seen.difference(present):
        with club.transaction():
            club.db.executemany(
                "DELETE FROM passed_over WHERE folder = ? AND mail = ?",
                [(memory, each) for each in gone],
            )
    fresh = folder.arrivals([each for each in present if each not in seen])
    arrivals = sorted(fresh, key=lambda each: each.received)
    _pass_over(club, memory, [each.id for each in arrivals if each.received < since])
    arrivals = [each for each in arrivals if each.received >= since]
    for start in range(0, len(arrivals), _BATCH):
        batch = arrivals[start : start + _BATCH]
        _pass_over(club, memory, _read_batch(club, folder, claim, batch, fetched))


def _read_batch(
    club: Club, folder: Folder, claim: Claim, batch: Sequence[Arrival], fetched: Fetched
) -> list[str]:
    """Returns the mail that is not the club's."""
    heads = folder.heads([each.id for each in batch])
    stored: list[str] = []
    too_large: list[str] = []
    others: list[str] = []
    for arrival in batch:
        try:
            if not _take(club, folder, claim, arrival, heads.get(arrival.id)):
                others.append(arrival.id)
            else:
                (too_large if arrival.size > MOST_BYTES else stored).append(arrival.id)
        except Exception as failure:
            if folder.lost(failure):
                raise
            fetched.whole = False
            fetched.troubles.setdefault(
                f"reading {folder.name}",
                f"The mail {arrival.id} in {folder.name} could not be taken in, and stays there: "
                f"{failure}. No deadline is enforced meanwhile.",
            )
    try:
        for ids, whole in ((stored, True), (too_large, False)):
            if ids:
                folder.put_away(ids, whole)
    except Exception as failure:
        fetched.troubles[f"moving {folder.name}"] = (
            f"Mail was taken in, but cannot be moved out of {folder.name}: {in_words(failure)}. "
            f"Check done_folder in {SETTINGS}."
        )
    return others


def _take(club: Club, folder: Folder, claim: Claim, arrival: Arrival, head: bytes | None) -> bool:
    """Store the mail, if it is the club's."""
    from pbm.referee.receiving import receive, set_aside_unread

    head = head_of(_read(folder, arrival) if head is None else head)
    ours, received = claims.by_head(club, claim, head), min(arrival.received, club.now())
    if ours is False:
        return False
    if arrival.size > MOST_BYTES:
        if ours:
            set_aside_unread(club, head, arrival.size, received)
        return bool(ours)
    raw = _read(folder, arrival)
    if not (ours or claims.by_body(club, claim, raw)):
        return False
    receive(club, raw, received)
    return True


def _read(folder: Folder, arrival: Arrival) -> bytes:
    if (raw := folder.read(arrival.id, MOST_BYTES + 1)) is None:
        raise Refusal("it was listed, but was not handed over")
    return raw


def _pass_over(club: Club, memory: str, ids: Sequence[str]) -> None:
    if ids:
        with club.transaction():
            club.db.executemany(
                "INSERT OR IGNORE INTO passed_over VALUES (?, ?)", [(memory, each) for each in ids]
            )


def _settled(club: Club, whole: bool, now: float) -> bool:
    """After an outage, senders' servers get as long again to deliver what they were holding."""
    outage = club.db.execute("SELECT began, until FROM outages WHERE way = 'in'").fetchone()
    if outage and outage["until"] is None:
        if whole:
            until = now + min(now - outage["began"], _LONGEST_WAIT)
            club.db.execute("UPDATE outages SET until = ? WHERE way = 'in'", [until])
        return False
    owed = max(0, outage["until"] - now) if outage else 0
    if not whole:
        club.db.execute("REPLACE INTO outages (way, began) VALUES ('in', ?)", [now - owed])
    return whole and not owed


def _server_is_here(club: Club) -> bool:
    """Whether a mail server on this machine takes the club's mail, and so stops when it does."""
    way = club.settings.mail_in
    return not isinstance(way, Server) and way != club.folder.absolute() / "inbox"


def _last_awake(club: Club, now: float) -> float:
    """Now, unless other servers may still hold mail from a time when this machine was off."""
    query = "SELECT began, until FROM outages WHERE way = ?"
    with club.transaction():
        last = club.db.execute(query, ["tick"]).fetchone()
        club.db.execute("REPLACE INTO outages (way, began) VALUES ('tick', ?)", [now])
        gap = club.db.execute(query, ["off"]).fetchone()
        began, until = gap if gap and gap["until"] > now else (now, now)
        if last and (off := now - last["began"]) > _USUAL_GAP:
            # With ticks that are always far apart, `until` must not be pushed on for ever.
            began = min(began, last["began"])
            until = until if until > now else now + min(off, _LONGEST_WAIT)
            club.db.execute("REPLACE INTO outages VALUES ('off', ?, ?, '')", [began, until])
    return float(began)
