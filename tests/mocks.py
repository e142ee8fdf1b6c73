"""Mail servers on loopback that fail on cue, and the settings and mail that tests give a club."""

import base64
import json
import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress
from email.message import EmailMessage

from pbm.game.signed import sign_sheet
from pbm.referee.settings import read_settings
from pbm.sheets.fair_copy import written
from pbm.staff.drafts import staff_sheet
from tests.servers import HOST

HANG_UP, SILENCE = object(), object()


def configure(hobby, **values):
    """Replace the club's settings, as its referee would."""
    values = {"address": "referee@example.test"} | values
    path = hobby.folder / "club.toml"
    given = (f"{key} = {json.dumps(value)}\n" for key, value in values.items() if value is not None)
    path.write_text("".join(given))
    hobby.club.settings = read_settings(path)


def mail(body, sender="austria@example.test", to="referee@example.test", **headers):
    message = EmailMessage()
    for name, value in {"From": sender, "To": to, "Subject": "Orders", **headers}.items():
        message[name.replace("_", "-")] = value
    message.set_content(body)
    return message.as_bytes(policy=message.policy.clone(linesep="\r\n"))


def first_sheet(hobby):
    """Austria's set-up, signed."""
    return sign_sheet(written(staff_sheet(hobby.game(), "austria", False)), hobby.keys["austria"])


class _Talk(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            if self.server.context:
                self.request = self.server.context.wrap_socket(self.request, server_side=True)
            with self.request, self.request.makefile("rb") as self.lines:
                self.talk()

    def hear(self):
        if not (line := self.lines.readline()):
            raise ConnectionError
        self.server.heard.append(line.decode().rstrip("\r\n"))
        return self.server.heard[-1]

    def say(self, cue, usual):
        """The usual reply, unless the test gave another for a line that starts like `cue`."""
        replies = self.server.replies
        start = next((each for each in replies if cue.lower().startswith(each.lower())), None)
        reply = usual if start is None else replies[start]
        if isinstance(reply, list):
            reply = reply.pop(0) if reply else usual
        if reply is SILENCE:
            self.lines.read()
        if reply in (HANG_UP, SILENCE):
            raise ConnectionError
        self.request.sendall(f"{reply}\r\n".encode())
        return reply


class Smtp(_Talk):
    """Its cues are commands, `greeting`, and `.` for the end of a mail."""

    def talk(self):
        self.say("greeting", "220 ready")
        while True:
            line = self.hear()
            verb = line[:4].upper()
            usual = {"EHLO": "250-hello\r\n250 AUTH PLAIN", "AUTH": "235 ok", "DATA": "354 go on"}
            reply = self.say(line, usual.get(verb, "250 ok"))
            while reply.startswith("334"):
                reply = self.say(f"answer {base64.b64decode(self.hear()).decode()}", "235 ok")
            if reply.startswith("354"):
                self.server.mails.append(b"".join(iter(self._data, b".\r\n")))
                self.say(".", "250 taken")

    def _data(self):
        if not (line := self.lines.readline()):
            raise ConnectionError
        return line


class Imap(_Talk):
    """An INBOX that lists one mail. Its cues are commands without their tags."""

    def talk(self):
        self.say("greeting", "* OK ready")
        usual = {
            "CAPABILITY": "* CAPABILITY IMAP4rev1\r\n",
            "LIST": '* LIST () "/" INBOX\r\n',
            "SELECT": "* 1 EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n",
            "UID SEARCH": "* SEARCH 1\r\n",
            "LOGOUT": "* BYE\r\n",
        }
        while True:
            tag, _, command = self.hear().partition(" ")
            data = next((usual[each] for each in usual if command.startswith(each)), "")
            refusal = self.server.replies.get(f"refuse {command.partition(' ')[0]}")
            self.say(command, f"{tag} {refusal}" if refusal else f"{data}{tag} OK done")


@contextmanager
def serving(talk, certificate=None):
    """With a certificate, the server speaks TLS from the start."""
    with socketserver.ThreadingTCPServer((HOST, 0), talk) as server:
        server.daemon_threads = True
        server.port, server.context = server.server_address[1], None
        server.replies, server.heard, server.mails = {}, [], []
        if certificate:
            server.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            server.context.load_cert_chain(certificate)
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
