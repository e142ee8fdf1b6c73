"""A short game in a scratch club, which puts a club's templates to the test and touches nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pbm.game.game import Game
from pbm.game.signed import sign_sheet
from pbm.mail.compose import compose
from pbm.referee import acts, records, seating, troubles
from pbm.referee.club import Club, found_club
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.receiving import receive
from pbm.referee.seating import Player
from pbm.referee.tick import tick
from pbm.sheets.fair_copy import written
from pbm.sheets.sheet import Sheet
from pbm.signing import keys
from pbm.staff.drafts import staff_sheet
from pbm.timing.periods import DAY
from pbm.timing.timing import timing_from

GAME = "example"
_SEATS = ("prussia", "austria")
# Enough for the armies to meet.
_STEPS = 6


class Trial:
    def __init__(self, club: Club, model: Club) -> None:
        self.club, self._time = club, model.now()
        self._enclose = model.settings.enclose
        self._keys = {seat: keys.generate() for seat in _SEATS}
        club.now = lambda: self._time
        club.templates = model.templates
        club.settings = replace(
            club.settings,
            referee="referee@club.example",
            answers_a_day=1000,
            paper=model.settings.paper,
            pad_site=model.settings.pad_site,
            enclose=(),
        )

    @property
    def game(self) -> Game:
        return records.load_game(self.club, GAME)

    def open(self) -> None:
        """Invite the players, and play until there has been fighting."""
        timing = timing_from({"deadline": "7 days", "remind": "2 days"}, "UTC")
        chosen = choose_game("blood-and-iron/morning", "express", ["all"])
        start_game(self.club, GAME, chosen, {s: Player(_address(s)) for s in _SEATS}, timing)
        for row in self.club.db.execute("SELECT seat, code FROM codes").fetchall():
            reply = written(Sheet(GAME, row["seat"], code=row["code"]))
            self._mail(row["seat"], reply)
            self._sign(row["seat"], reply)
        for _ in range(_STEPS):
            seat = self.game.step.waiting_for[0]
            self._sign(seat, written(staff_sheet(self.game, seat, self.game.step.step < 2)))

    def correspond(self) -> None:
        """Give cause for the letters that a club sends in the course of a game, and end it."""
        seat = self.game.step.waiting_for[0]
        header = f"game {GAME}\nseat {seat}\n"
        sheet = written(staff_sheet(self.game, seat))
        self._mail(seat, sheet)
        self._mail(seat, sign_sheet(sheet, self._keys[seat]).replace("revision ", "revision 1"))
        self._mail(seat, "help\nlist\nstatus\nhistory\nresend nothing\nzone UTC")
        self._mail(seat, "extend 2 days")
        self._mail("observer", f"observe {GAME}")
        self._sign(seat, f"{header}press Good luck!\nextend 1 day\n")
        self._time += 7 * DAY
        tick(self.club)
        acts.pause(self.club, self.game)
        acts.resume(self.club, self.game)
        troubles.note(self.club, "An example", "Nothing is wrong.")
        tick(self.club)
        other = next(each for each in _SEATS if each != seat)
        seating.replace(self.club, self.game, other, Player(_address(other), vouched=True))
        tick(self.club)
        self.club.settings = replace(self.club.settings, enclose=self._enclose)
        self._mail(seat, "resend")
        self.club.settings = replace(self.club.settings, enclose=())
        self._sign(seat, f"{header}answers {self.game.code}\nresign\n")

    def _sign(self, seat: str, sheet: str) -> None:
        self._mail(seat, sign_sheet(sheet, self._keys[seat]))

    def _mail(self, sender: str, text: str) -> None:
        self._time += 1
        mail = compose(_address(sender), self.club.settings.address, "", text, date=self._time)
        receive(self.club, mail.as_bytes(), self._time)
        tick(self.club)


@contextmanager
def trial(model: Club) -> Iterator[Trial]:
    """The scratch club has the templates of `model`, and its mail goes no further than a folder."""
    with TemporaryDirectory(prefix="pbm-trial-") as scratch:
        found_club(Path(scratch), "club@club.example")
        with Club(Path(scratch)) as club:
            club.db.execute("PRAGMA synchronous = OFF")
            yield Trial(club, model)


def _address(name: str) -> str:
    return f"{name}@club.example"
