"""Serving the pad and the reports of a game against the staff, on loopback alone."""

import re
import secrets
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.referee.club import Busy, write_private
from pbm.referee.solo import Solo
from pbm.report.lesson import lesson_page, taught_in
from pbm.report.render import Post, render
from pbm.sheets.sheet import MOST_BYTES

_ADDRESS = re.compile(r"http://127\.0\.0\.1:([0-9]{1,5})(/[\w-]{16}/)")
# The first report has the rules, and these may have rolls that were made before play.
_OPENING_REPORTS = 4
_REPORT = re.compile(r"report/([0-9]{1,6})")


class SoloServer(ThreadingHTTPServer):
    """Its path is a secret, so that no other page or user on this computer can give orders."""

    def __init__(self, solo: Solo, port: int) -> None:
        """A browser keeps a draft by its address, so the last one is used again if it is free."""
        super().__init__(("127.0.0.1", 0), _Request, bind_and_activate=False)
        kept = solo.folder / "address"
        last = _ADDRESS.fullmatch(kept.read_text(errors="replace") if kept.is_file() else "")
        self._listen([port] if port else [int(last[1]), 0] if last else [0])
        self.solo, self.seat = solo, solo.seat()
        self.root = last[2] if last else f"/{secrets.token_urlsafe(12)}/"
        self.address = f"http://127.0.0.1:{self.server_port}{self.root}"
        kept.unlink(missing_ok=True)
        write_private(kept, self.address.encode())
        self.one_at_a_time = Lock()

    def _listen(self, ports: list[int]) -> None:
        for port in ports:
            self.server_address = ("127.0.0.1", port)
            try:
                self.server_bind()
            except (OSError, OverflowError) as error:
                cause = error
            else:
                return self.server_activate()
        self.server_close()
        raise Refusal(f"Port {ports[-1]} cannot be used: {cause}. Try another.")


def _reading(game: Game, reports: list[int]) -> dict[str, object]:
    """What the pad has to show besides the map. It knows a lesson by when its game began."""
    # Until a shot has been fired, the map says it all.
    fought = bool(reports[1:] or game.step.rolls) and game.step.step > 2
    return {
        "reports": reports,
        "earlier": list(range(reports[0] if reports[0] < _OPENING_REPORTS else 1)),
        "news": fought or game.step.status.over,
        "lesson": f"{game.name} {game.start.time}" if taught_in(game) else "",
    }


class _Request(BaseHTTPRequestHandler):
    server: SoloServer
    timeout = 60

    def handle(self) -> None:
        """A browser hangs up on a report when its reader skips to the next."""
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        solo, seat, wanted = self.server.solo, self.server.seat, self._wanted()
        if wanted == "":
            game = solo.game()
            pad = page(turn_file(game, seat), _reading(game, solo.news()))
            self._answer(HTTPStatus.OK, pad, "html")
        elif wanted == "lesson" and taught_in(game := solo.game()):
            self._answer(HTTPStatus.OK, lesson_page(game), "html")
        elif (report := _REPORT.fullmatch(wanted or "")) and int(report[1]) <= solo.news()[-1]:
            shown = render(solo.game(int(report[1])), seat, "html", Post(answering=False))
            self._answer(HTTPStatus.OK, shown, "html")
        else:
            self._unknown()

    def do_POST(self) -> None:
        solo, length = self.server.solo, self.headers.get("Content-Length", "")
        action = {"check": solo.check, "orders": solo.send}.get(self._wanted() or "")
        if not action:
            return self._unknown()
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > MOST_BYTES:
            return self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A sheet may have 1 MiB.")
        draft = self.rfile.read(int(length))
        try:
            with self.server.one_at_a_time:
                verdict = action(draft)
        except Refusal as refusal:
            return self._answer(HTTPStatus.UNPROCESSABLE_ENTITY, str(refusal))
        except Busy:
            return self._answer(HTTPStatus.CONFLICT, "Another pbm is at work here. Try again.")
        status = HTTPStatus.OK if verdict.accepted else HTTPStatus.UNPROCESSABLE_ENTITY
        return self._answer(status, verdict.text)

    def _wanted(self) -> str | None:
        root = self.server.root
        ours = secrets.compare_digest(self.path[: len(root)].encode(), root.encode())
        return self.path[len(root) :] if ours else None

    def _unknown(self) -> None:
        self._answer(HTTPStatus.NOT_FOUND, "Open the address that pbm play printed this time.")

    def _answer(self, status: HTTPStatus, text: str, kind: str = "plain") -> None:
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """The terminal shows only the address."""
