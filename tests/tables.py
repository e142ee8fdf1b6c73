"""A club with a game whose seats have any names, and players who keep their private envelopes."""

from pbm.game.envelopes import closed_in
from pbm.game.signed import sign_sheet
from pbm.referee.dice_terms import choose_dice
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.seating import Player
from pbm.signing import keys
from tests.clubs import Hobbyists, to


class Tables(Hobbyists):
    """The game is called `sadowa`, unless it is begun under another name."""

    def begin(self, *seats, scenario="open-table", name="sadowa", dice="", timing=None, title=""):
        self.name, self.kept = name, []
        self.keys = {seat: keys.generate() for seat in seats}
        players = {s: Player(f"{s}@example.test", keys.public_of(k)) for s, k in self.keys.items()}
        chosen = choose_game(scenario, seats=seats, title=title)
        start_game(self.club, name, chosen, players, timing, choose_dice(self.club.settings, dice))
        self.tick()

    @property
    def now(self):
        return self.game(self.name)

    def sealed(self, seat, *lines, files=None):
        """Signed, with the contents filled in where a line opens a private envelope."""
        closed = {each.digest for each in closed_in(self.now)}
        own = {f"open {c.name}": c for c in self.kept if c.digest(self.name, seat) in closed}
        lines = [f"open {own[line]}" if line in own else line for line in lines]
        self.time += 1
        return sign_sheet(
            self.sheet(seat, *lines, name=self.name),
            self.keys[seat],
            keep=self.kept.extend,
            read_file=(files or {}).get,
        )

    def write(self, seat, *lines):
        """Send a sheet that is to be accepted, and tick."""
        verdict = self.submit(self.sealed(seat, *lines))
        assert verdict.accepted, verdict.text
        self.tick()
        return verdict.text

    def refused(self, seat, *lines):
        verdict = self.submit(self.sealed(seat, *lines))
        assert not verdict.accepted, verdict.text
        return " ".join(verdict.text.split())

    def events(self, kind):
        return [each for each in self.now.step.events if each["event"] == kind]

    def public(self):
        return b"".join(self.record(self.name)).decode()

    def all_mailed(self):
        """For each seat, every part of every new letter, decoded."""
        letters = self.post()
        return {
            seat: " ".join(
                " ".join(part.get_payload(decode=True).decode(errors="replace").split())
                for letter in to(f"{seat}@example.test", letters)
                for part in letter.walk()
                if not part.is_multipart()
            )
            for seat in self.keys
        }


def play_example(folder, path):
    """Play one of `examples/open-table`, and return its club."""
    heading, *sheets = path.read_text(encoding="utf-8").split("\n== ")
    command = heading.partition("pbm new ")[2].partition("\n")[0]
    seats = [each.partition("=")[0] for each in command.split("--seat ")[1:]]
    club = Tables(folder)
    club.begin(*seats, name=command.split()[0], title=command.split('"')[1])
    for sheet in sheets:
        seat, *lines = sheet.splitlines()
        if seat.startswith("time passes"):
            club.time += int(seat.split()[2]) * 24 * 3600
            club.tick()
        else:
            club.write(seat, *lines)
    return club
