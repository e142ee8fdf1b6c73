"""The real gpg, with a keyring of its own."""

import subprocess
import tempfile
from contextlib import contextmanager
from email.message import EmailMessage
from email.policy import SMTP

from pbm.signing import signatures
from tests.conftest import program


class Gpg:
    def __init__(self, home):
        self.home = home

    def __call__(self, *arguments, given=b"", day=None):
        clock = ["--faked-system-time", f"{day}T120000!"] if day else []
        quiet = ["--batch", "--yes", "--pinentry-mode", "loopback", "--passphrase", ""]
        command = [program("gpg"), "--homedir", self.home, *quiet, *clock, *map(str, arguments)]
        done = subprocess.run(command, input=given, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def new_key(self, name, kind="ed25519", use="sign", expiry="never", day=None):
        """Gives the fingerprint."""
        self("--quick-generate-key", f"{name}@example.org", kind, use, expiry, day=day)
        listing = self("--with-colons", "--list-keys", f"{name}@example.org").decode()
        return next(row.split(":")[9] for row in listing.splitlines() if row.startswith("fpr"))

    def export(self, name):
        return self("--armor", "--export", name)

    def public(self, name):
        return signatures.read_public(self.export(name), "key.asc")

    def clearsign(self, name, text, day=None):
        data = text.encode() if isinstance(text, str) else text
        return self("-u", name, "--clearsign", given=data, day=day)

    def mime_signed(self, name, body, *attachments, html=None):
        """A mail laid out as Thunderbird signs one: protected headers, flowed text, CRLF."""
        letter = EmailMessage()
        if body is None:
            letter.set_content(html, subtype="html")
        else:
            letter.set_content(body, cte="base64", params={"format": "flowed"})
            if html:
                letter.add_alternative(html, subtype="html")
        for filename, type_, data in attachments:
            letter.add_attachment(data, *type_.split("/"), filename=filename)
        people = b"From: anna@example.org\r\nTo: club@example.org\r\nSubject: Orders\r\n"
        part = (
            b'Content-Type: multipart/mixed; boundary="inner";\r\n protected-headers="v1"\r\n'
            + people
            + b"\r\n--inner\r\n"
            + letter.as_bytes(policy=SMTP)
            + b"\r\n--inner--\r\n"
        )
        return (
            people + b"MIME-Version: 1.0\r\nContent-Type: multipart/signed; micalg=pgp-sha256;\r\n"
            b' protocol="application/pgp-signature";\r\n boundary="outer"\r\n\r\n'
            b"This is an OpenPGP/MIME signed message (RFC 4880 and 3156)\r\n--outer\r\n"
            + part
            + b"\r\n--outer\r\nContent-Type: application/pgp-signature\r\n\r\n"
            + self("-u", name, "--armor", "--detach-sign", given=part).replace(b"\n", b"\r\n")
            + b"\r\n--outer--\r\n"
        )


@contextmanager
def keyring():
    # The agent's socket lies in the folder, whose name must therefore be short.
    with tempfile.TemporaryDirectory(prefix="gpg", ignore_cleanup_errors=True) as home:
        stop = [program("gpgconf"), "--homedir", home, "--kill", "gpg-agent"]
        try:
            yield Gpg(home)
        finally:
            subprocess.run(stop, check=True)
