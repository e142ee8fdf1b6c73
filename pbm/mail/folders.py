"""What fetching needs of a folder of mail, whether on this machine or on an IMAP server."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

MOST_BYTES, HEAD_BYTES = 25 << 20, 1 << 17
SPAM_NAMES = ("Junk", "Spam", "Junk Email", "Junk E-mail", "Bulk", "Bulk Mail", "Spamverdacht")


class Arrival(NamedTuple):
    id: str
    size: int
    # When our own server received it. Its Date header is only its sender's word.
    received: float


class Folder(Protocol):
    """Nothing but `put_away` changes anything, not even the mark that a mail has been read."""

    name: str

    def count(self) -> int: ...

    def ids(self, since: float = 0) -> list[str]:
        """An id is never used for another mail. Mail from before `since` may be left out."""

    def arrivals(self, ids: Sequence[str]) -> Iterator[Arrival]:
        """Those that are still there."""

    def heads(self, ids: Sequence[str]) -> dict[str, bytes]:
        """The header blocks of those that are still there, up to HEAD_BYTES of each."""

    def read(self, id_: str, most: int) -> bytes | None:
        """Up to `most` bytes of a mail, or None if it has gone."""

    def put_away(self, ids: Sequence[str], stored: bool = True) -> None:
        """Take mail out of the folder. Unless the club has `stored` it whole, it must be kept."""

    def lost(self, failure: Exception) -> bool:
        """Whether a failure over one mail means that no other can be read either."""


def head_of(raw: bytes) -> bytes:
    head = raw[:HEAD_BYTES].replace(b"\r\n", b"\n")
    return head.partition(b"\n\n")[0] + b"\n\n"
