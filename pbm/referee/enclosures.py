"""A report's mail in its several forms. One that cannot be made does not hold up the others."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from pbm.game.game import Game
from pbm.game.private import Private, private_view
from pbm.mail.compose import Attachment, Illustrated
from pbm.referee import clock, records, safe, tray, troubles
from pbm.referee.club import Club
from pbm.report import render
from pbm.report.envelopes import contents_of, keepsake
from pbm.report.environment import whole
from pbm.report.form import form
from pbm.report.letters import letter, said
from pbm.report.render import Post
from pbm.sheets.sheet import read_sheet
from pbm.timing.periods import DAY

_T = TypeVar("_T")


class Contents(NamedTuple):
    subject: str
    body: str
    attachments: list[Attachment]
    illustrated: Illustrated | None = None


def post_for(club: Club, game: Game, reader: str, seat: str | None, now: float) -> Post:
    """What the club adds to the report that goes to an address now."""
    settings = club.settings
    return Post(
        settings.address,
        clock.deadline_in_words(club, game, now, reader),
        tuple(clock.terms_in_words(club, game.name)) if game.step.step == 0 else (),
        paper=settings.paper,
        pad="pad" in settings.enclose,
        pad_site=settings.pad_site,
        private=_private(club, game, seat) if seat else None,
    )


def _private(club: Club, game: Game, seat: str) -> Private:
    secrets = tray.counting(club, game.name, "secret", 0, game.step.step - 1)
    return private_view(game, seat, secrets, safe.held(club, game.name), safe.salt_of(club, game))


def report(club: Club, game: Game, seat: str | None, post: Post, past: bool = False) -> Contents:
    """A report that is `past` has no HTML, which would hide the warning at the head of its text."""
    enclose, stem = club.settings.enclose, f"{game.name}-{game.step.step}"
    answers = []
    if seat and not (past or game.step.status.over):
        answers = [*_pads(club, game, seat, post, stem), _text("orders.txt", form(game, seat))]
    post = replace(post, pad=any(each.name == "pad.html" for each in answers), answering=not past)
    printed, pictured = None, None
    if "pdf" in enclose:
        printed = _tried(club, game, "PDF", lambda: render.pdf(game, seat, post))
    post = replace(post, pdf=bool(printed))
    if "pictures" in enclose and not past:
        pictured = _tried(club, game, "pictures", lambda: render.for_mail(game, seat, post))
    warning = said("earlier_report") + "\n\n" if past else ""
    return Contents(
        letter("report-subject", game=game, seat=seat, past=past),
        warning + render.render(game, seat, "txt", post),
        [
            *([Attachment(f"{stem}.pdf", "application/pdf", printed)] if printed else []),
            *answers,
            *_passed_on(club, game, seat, post),
        ],
        Illustrated(*pictured) if pictured else None,
    )


def invitation(club: Club, name: str, reply: str) -> list[Attachment]:
    """The `reply` that accepts it, and a pad that will sign that."""
    if "pad" not in club.settings.enclose:
        return [_text("reply.txt", reply)]
    game, sheet = records.load_game(club, name), read_sheet(reply)

    def pad() -> Attachment:
        from pbm.pad.turn import invitation_file

        return _pad(invitation_file(game, sheet.seat, sheet.code, club.settings.address))

    return [*filter(None, [_tried(club, game, "order pad", pad)]), _text("reply.txt", reply)]


def _passed_on(club: Club, game: Game, seat: str | None, post: Post) -> list[Attachment]:
    """The files that the step's sheets attached, and the seat's own copy of its envelopes."""
    files = [
        # With its seat's name first, no file can pass for the pad or the record.
        Attachment(f"from-{sender}-{each.name}", "application/octet-stream", data)
        for sender, each, data in safe.files_of(club, game)
    ]
    if seat and post.private and post.private.envelopes:
        kept = keepsake(game.name, seat, map(contents_of, post.private.envelopes))
        files.append(_text("your-envelopes.txt", kept))
    return files


def _pads(club: Club, game: Game, seat: str, post: Post, stem: str) -> list[Attachment]:
    """The turn file goes without pad.html too, if there is a pad on the web to open it."""
    if not (post.pad or post.pad_site):
        return []

    def turn_file() -> bytes:
        from pbm.pad import turn

        return turn.turn_file(game, seat, post)

    if not (packed := _tried(club, game, "order pad", turn_file)):
        return []
    pad = _tried(club, game, "order pad", lambda: _pad(packed)) if post.pad else None
    return [*filter(None, [pad]), Attachment(f"{stem}.turn", "application/octet-stream", packed)]


def _pad(turn_file: bytes) -> Attachment:
    from pbm.pad.page import page

    return Attachment("pad.html", "text/html", page(turn_file).encode())


def _tried(club: Club, game: Game, what: str, make: Callable[[], _T]) -> _T | None:
    try:
        return whole(make)
    except sqlite3.OperationalError:
        raise
    except Exception as failure:
        troubles.note(
            club,
            f"The mail for report {game.step.step} of {game.name} goes without its {what}",
            f"{type(failure).__name__}: {str(failure)[:300].rstrip('.')}. The game goes on, and "
            "a player can ask for the report again with: resend",
            # What ails one game may ail them all, and one note a day is enough.
            topic=f"no {what} on day {club.now() // DAY}",
        )
        return None


def _text(name: str, text: str) -> Attachment:
    return Attachment(name, "text/plain", text.encode())
