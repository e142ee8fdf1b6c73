"""What a game's clock remembers between ticks. None of it is part of the record."""

import msgspec

from pbm.game.game import Game
from pbm.referee.club import Club
from pbm.timing.days import Days
from pbm.timing.periods import Period
from pbm.timing.timing import Timing


class Extension(msgspec.Struct, frozen=True):
    """More time, counted from the deadline, or from when it was granted if that is later."""

    # None for the referee.
    seat: str | None
    period: Period
    granted: float


class Word(msgspec.Struct, frozen=True):
    """A seat's latest `wait` or `go`, and how many sheets it had sent for the report by then."""

    go: bool
    sheets: int


class Round(msgspec.Struct, omit_defaults=True):
    """All that belongs to one report. Each dictionary is by seat."""

    report: str = ""
    sent: dict[str, float] = {}
    # Whether the game was last seen paused or short of a player, and when that last ended.
    stopped: bool = False
    restarted: float = 0
    extensions: list[Extension] = []
    # The deadline that a seat was last given, so that it hears of any change.
    told: dict[str, float] = {}
    reminded: dict[str, float] = {}
    last_chance_given: bool = False
    said: dict[str, Word] = {}
    wait_ends: dict[str, float] = {}
    # When each sheet, named by its part and revision, was taken in and given its preview.
    previewed: dict[str, dict[str, float]] = {}
    # Of a sealed step: when its number can be had, and the letters that told the players.
    number_due: float = 0
    notices: list[int] = []


class Timesheet(msgspec.Struct, omit_defaults=True):
    round: Round = msgspec.field(default_factory=Round)
    absences: dict[str, list[Days]] = {}
    misses: dict[str, int] = {}
    # The seats that have missed a deadline since anybody last sent a sheet, once for each miss.
    misses_in_a_row: list[str] = []

    def forget(self, seat: str) -> None:
        now = self.round
        for by_seat in (
            *(self.absences, self.misses),
            *(now.sent, now.told, now.reminded, now.said, now.wait_ends, now.previewed),
        ):
            by_seat.pop(seat, None)
        self.misses_in_a_row = [each for each in self.misses_in_a_row if each != seat]


def timing_of(club: Club, name: str) -> Timing:
    row = club.db.execute("SELECT timing FROM games WHERE name = ?", [name]).fetchone()
    return msgspec.json.decode(row["timing"], type=Timing)


def load(club: Club, game: Game) -> Timesheet:
    row = club.db.execute("SELECT timesheet FROM games WHERE name = ?", [game.name]).fetchone()
    times = msgspec.json.decode(row["timesheet"], type=Timesheet)
    if times.round.report != game.code:
        times.round = Round(game.code)
    return times


def save(club: Club, game: Game, times: Timesheet) -> None:
    text = msgspec.json.encode(times).decode()
    club.db.execute("UPDATE games SET timesheet = ? WHERE name = ?", [text, game.name])
