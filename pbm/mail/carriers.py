"""Choosing what carries letters out: an SMTP server, a sendmail program or a Maildir."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pbm.mail import maildir
from pbm.mail.accounts import Server
from pbm.mail.failures import Fate, NotSent


class Carrier(Protocol):
    """Every failure is a NotSent."""

    def check(self) -> None:
        """Go as far as can be gone without sending anything."""

    def send(self, sender: str, recipient: str, mail: bytes) -> None: ...

    def close(self) -> None: ...


def carrier_for(way: Server | Path | tuple[str, ...], folder: Path, timeout: float) -> Carrier:
    if isinstance(way, Server):
        from pbm.mail.smtp import Smtp

        return Smtp(way)
    if isinstance(way, Path):
        return _Outbox(way)
    from pbm.mail.sendmail import Sendmail

    return Sendmail(way, folder.absolute(), timeout)


@dataclass(frozen=True)
class _Outbox:
    path: Path

    def check(self) -> None:
        if not (maildir.is_maildir(self.path) and os.access(self.path / "new", os.W_OK)):
            raise NotSent(
                Fate.DOWN,
                f"{self.path} is not a Maildir that can be written. It needs the folders tmp, "
                "new and cur",
            )

    def send(self, sender: str, recipient: str, mail: bytes) -> None:
        try:
            maildir.deliver(self.path, mail)
        except OSError as failure:
            why = f"the Maildir {self.path} cannot be written: {failure.strerror or failure}"
            raise NotSent(Fate.DOWN, why) from None

    def close(self) -> None:
        """Nothing stays open between letters."""
