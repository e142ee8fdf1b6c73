"""A club and two players, driven through the referee's own functions."""

from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import count

from pbm.game.signed import sign_sheet
from pbm.game.verify import verify
from pbm.referee import codes, records
from pbm.referee.club import Club, found_club
from pbm.referee.intake import Delivery, take_sheets
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.receiving import receive
from pbm.referee.seating import Player
from pbm.referee.tick import tick
from pbm.sheets.fair_copy import written
from pbm.signing import armour, keys
from pbm.staff.drafts import staff_sheet

SEATS = ("prussia", "austria")
PRUSSIA, AUSTRIA, STRANGER = (f"{name}@example.test" for name in (*SEATS, "stranger"))
_NUMBERS = count()


def a_mail(sender, body, *files, subject="Re: our game", **headers):
    mail = EmailMessage()
    given = {"From": sender, "To": "referee@example.test", "Subject": subject, **headers}
    for name, value in {"Message-ID": f"<{next(_NUMBERS)}@example.test>", **given}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(body)
    for name, data in files:
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return mail.as_bytes()


def text_of(letter):
    """The body on one line, so that a test need not know where it wraps."""
    return " ".join(letter.get_body("plain").get_content().split())


def files_of(letter):
    return {
        each.get_filename(): each.get_payload(decode=True) for each in letter.iter_attachments()
    }


def code_in(letter):
    (code,) = codes.found_in(text_of(letter))
    return code


def to(address, letters):
    return [letter for letter in letters if letter["To"] == address]


class Hobbyists:
    def __init__(self, folder, enclose=()):
        """Mail goes without its heavy parts, which are slow to make, unless a test names them."""
        self.folder = folder / "club"
        self.time = 1_800_000_000.0
        found_club(self.folder, "referee@example.test")
        with (self.folder / "club.toml").open("a") as settings:
            settings.write(f"enclose = {list(enclose)}\n")
        self.club = Club(self.folder, lambda: self.time)
        self.club.sleep = self.sleep
        self.keys = {seat: keys.generate() for seat in SEATS}

    def sleep(self, seconds):
        self.time += seconds

    def set(self, **settings):
        self.club.settings = replace(self.club.settings, **settings)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.club.db.close()

    def start(self, name="sadowa", scenario="morning", staff=(), timing=None, **terms):
        players = {
            seat: Player(staff=True)
            if seat in staff
            else Player(f"{seat}@example.test", keys.public_of(key))
            for seat, key in self.keys.items()
        }
        return start_game(
            self.club, name, choose_game(f"blood-and-iron/{scenario}", **terms), players, timing
        )

    def game(self, name="sadowa"):
        return records.load_game(self.club, name)

    def record(self, name="sadowa"):
        return list(records.record_of(self.club, name))

    def sheet(self, seat, *lines, name="sadowa"):
        header = [f"game {name}", f"seat {seat}", f"answers {self.game(name).code}"]
        return "\n".join([*header, *lines]) + "\n"

    def signed(self, seat, *lines, name="sadowa"):
        return sign_sheet(self.sheet(seat, *lines, name=name), self.keys[seat])

    def submit(self, signed):
        (verdict,) = take_sheets(
            self.club, armour.open_file(signed.encode(), "a file"), Delivery(self.time)
        )
        return verdict

    def send(self, seat, *lines, name="sadowa"):
        verdict = self.submit(self.signed(seat, *lines, name=name))
        assert verdict.accepted, verdict.text
        return verdict

    def tick(self):
        assert tick(self.club) == []

    def play(self, steps, name="sadowa", standing=False):
        """Let the staff write the awaited sheets, which the players sign."""
        for _ in range(steps):
            game = self.game(name)
            if game.step.status.over:
                return
            (seat,) = game.step.waiting_for
            sheet = staff_sheet(game, seat, standing and game.step.step < 2)
            verdict = self.submit(sign_sheet(written(sheet), self.keys[seat]))
            assert verdict.accepted, verdict.text
            self.tick()

    def post(self):
        """Take every letter out of the outbox."""
        paths = sorted(
            (self.folder / "outbox" / "new").iterdir(), key=lambda p: p.stat().st_mtime_ns
        )
        letters = [message_from_bytes(path.read_bytes(), policy=policy.default) for path in paths]
        for path in paths:
            path.unlink()
        return letters

    def deliver(self, raw):
        """Every letter that goes out at the tick after a mail, and none from before."""
        self.tick()
        self.post()
        receive(self.club, raw, self.time)
        self.troubles = tick(self.club)
        return self.post()

    def mail(self, sender, body, *files, **headers):
        return self.deliver(a_mail(sender, body, *files, **headers))

    def command(self, seat, *lines, key=None):
        """Mail a signed sheet that cites no report."""
        sheet = "\n".join(["game sadowa", f"seat {seat}", f"revision {next(_NUMBERS) + 1}", *lines])
        return self.mail(f"{seat}@example.test", sign_sheet(sheet, key or self.keys[seat]))

    def proof(self, name="sadowa", **pinned):
        return verify(self.record(name), pinned)

    def dump(self):
        return list(self.club.db.iterdump())
