"""A club whose game has deadlines, and whose time the test moves."""

import os
from contextlib import contextmanager
from datetime import datetime
from email.message import EmailMessage

from pbm.referee.status import status_of
from pbm.referee.tick import tick
from pbm.timing.timing import timing_from
from tests.clubs import Hobbyists


class Timed(Hobbyists):
    """Times are UTC in 2027, written as `01-15 08:00`, which is the Friday on which it starts."""

    def begin(self, staff=(), **words):
        """Start the game, and send the report that asks for Austria's set-up."""
        self.start(staff=staff, timing=timing_from(words, "UTC"))
        self.tick()

    def under_way(self, **words):
        """Both have set up, and report 2 has just asked Prussia for its first move."""
        self.begin(**words)
        for seat in ("austria", "prussia"):
            self.send(seat, "pass", "go")
            self.tick()
        assert (self.step, self.status["waiting_for"]) == (2, ["prussia"])
        self.post()

    def move_to(self, when):
        assert moment(when) >= self.time
        self.time = moment(when)

    def tick_at(self, when):
        self.move_to(when)
        self.tick()

    def ailing_tick_at(self, when):
        self.move_to(when)
        assert tick(self.club)

    def act(self, act, *arguments):
        with self.club.transaction():
            return act(self.club, self.game(), *arguments)

    def mail_arrives(self, when, seat, *lines):
        """Its Date header says that it was written weeks too late."""
        mail = EmailMessage()
        mail["From"], mail["To"] = f"{seat}@example.test", "referee@example.test"
        mail["Subject"], mail["Date"] = "Orders", "Mon, 01 Mar 2027 12:00:00 +0000"
        mail.set_content(self.signed(seat, *lines))
        inbox = self.folder / "inbox"
        path = (inbox if inbox.is_dir() else self.folder / "away") / "new" / str(moment(when))
        path.write_bytes(mail.as_bytes())
        os.utime(path, (moment(when), moment(when)))

    @contextmanager
    def broken(self, box):
        """A file stands where the inbox or the outbox should be."""
        path, away = self.folder / box, self.folder / "away"
        path.rename(away)
        path.touch()
        yield
        path.unlink()
        away.rename(path)

    def heard(self):
        """Each seat's new letters, with their subjects, as one line of text."""
        texts = {"prussia": "", "austria": ""}
        for mail in self.post():
            if (seat := mail["To"].partition("@")[0]) in texts:
                words = f"{mail['Subject']} {mail.get_body(['plain']).get_content()}".split()
                texts[seat] += " ".join(words) + " "
        return texts

    @property
    def status(self):
        return status_of(self.club, "sadowa")

    @property
    def step(self):
        return self.game().step.step

    @property
    def deadline(self):
        iso = self.status["deadline"]
        return iso and iso[5:16].replace("T", " ")

    @property
    def misses(self):
        return [(act.seat, act.detail) for act in self.game().acts if act.act == "missed"]


def moment(when):
    return datetime.fromisoformat(f"2027-{when}Z").timestamp()
