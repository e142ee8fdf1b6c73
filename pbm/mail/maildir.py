"""Folders of mail, one file for each."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from email.message import EmailMessage


def waiting(folder: Path) -> list[Path]:
    """The mails in a Maildir, oldest first."""
    paths = (path for part in ("new", "cur") for path in (folder / part).iterdir())
    mails = [path for path in paths if path.is_file() and not path.name.startswith(".")]
    return sorted(mails, key=lambda path: (path.stat().st_mtime_ns, path.name))


def deliver(folder: Path, message: "EmailMessage") -> None:
    import mailbox

    mailbox.Maildir(folder, create=False).add(message.as_bytes())
