"""Debian's Postfix and Dovecot, run from a temporary folder. They relay nothing, and hear only
loopback."""

import base64
import ipaddress
import os
import shutil
import smtplib
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from imapclient import IMAPClient

from tests.conftest import absent

HOST, DOMAIN = "127.0.0.1", "example.test"
USERS = ("referee", "prussia", "austria", "keeper")
PASSWORD = "Königgrätz 1866"
_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])

_MAIN_CF = """\
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/postfix.log
maillog_file_prefixes = {folder}
myhostname = mail.{domain}
inet_interfaces = {host}
inet_protocols = ipv4
mydestination =
alias_maps =
smtpd_peername_lookup = no
in_flow_delay = 0
default_transport = error
relay_transport = error
smtpd_relay_restrictions = reject_unauth_destination
smtpd_client_restrictions = permit_sasl_authenticated, reject
smtpd_sasl_auth_enable = yes
smtpd_sasl_type = dovecot
smtpd_sasl_path = {folder}/auth
smtpd_tls_security_level = encrypt
smtpd_tls_chain_files = {folder}/server.pem
virtual_mailbox_domains = {domain}
virtual_mailbox_base = {folder}/boxes
virtual_mailbox_maps = inline:{{ {boxes} }}
virtual_uid_maps = static:{uid}
virtual_gid_maps = static:{gid}
"""
_MASTER_CF = """\
{host}:{smtp} inet n - n - - smtpd
{host}:{smtps} inet n - n - - smtpd -o smtpd_tls_wrappermode=yes
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n - 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
anvil unix - - n - 1 anvil
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - 1 virtual
postlog unix-dgram n - n - 1 postlogd
"""
_DOVECOT_CONF = """\
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/dovecot.log
protocols = imap
listen = {host}
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_mechanisms = plain login xoauth2
auth_failure_delay = 0
mail_location = maildir:~
mail_fsync = never
passdb {{
  driver = passwd-file
  args = {folder}/users
  override_fields = nodelay=y
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}/boxes/%n
}}
namespace inbox {{
  inbox = yes
  mailbox Unwanted {{
    auto = create
    special_use = \\Junk
  }}
}}
service auth {{
  unix_listener {folder}/auth {{
    user = postfix
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
"""


def eventually(found, what):
    """What `found` returns, as soon as it returns something."""
    end = time.monotonic() + 60
    while not (result := found()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def write_certificate(folder, host=HOST):
    """`server.pem` is for a server, and `ca.pem` for a client that is to trust it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=A test's server")
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(host))])
    day, pem = timedelta(days=1), serialization.Encoding.PEM
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
        .public_bytes(pem)
    )
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "server.pem").write_bytes(private + certificate)
    (folder / "ca.pem").write_bytes(certificate)


@contextmanager
def reserved_port():
    """Bound, but not listening. A server can share it, and no other test is given it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((HOST, 0))
        yield holder.getsockname()[1]


class Daemon:
    def __init__(self, command, port, log):
        self._command, self._port, self._log = command, port, log
        self._process = None

    def start(self):
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._greets, f"{self._command[0]} to start")

    def stop(self):
        if self._process:
            self._process.terminate()
            self._process.wait(60)
            self._process = None
            eventually(lambda: not self._listens(), f"{self._command[0]} to stop")

    def _greets(self):
        assert self._process.poll() is None, self._log.read_text()
        return self._listens()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self._port)) == 0


class Servers:
    def __init__(self, folder, ports):
        self.folder, self.ports = folder, ports
        self._write_settings()
        self.context = ssl.create_default_context(cafile=folder / "ca.pem")
        config = str(folder / "postfix")
        asked = [_program("postconf"), "-c", config, "-h", "daemon_directory"]
        master = Path(subprocess.check_output(asked, text=True).strip()) / "master"
        # In the foreground, so that each is stopped as our own child.
        self.postfix = Daemon([master, "-c", config, "-d"], ports["smtp"], folder / "postfix.log")
        self.dovecot = Daemon(
            [_program("dovecot"), "-F", "-c", folder / "dovecot.conf"],
            ports["imap"],
            folder / "dovecot.log",
        )

    def settings(self, **changes):
        """What a club's settings need, to use the mailbox `referee`."""
        return {
            "imap_host": HOST,
            "imap_port": self.ports["imaps"],
            "smtp_host": HOST,
            "smtp_port": self.ports["smtp"],
            "ca_file": str(self.folder / "ca.pem"),
            "password_file": str(self.folder / "password"),
        } | changes

    @contextmanager
    def mailbox(self, user="referee"):
        with IMAPClient(HOST, self.ports["imaps"], ssl_context=self.context, timeout=60) as client:
            client.plain_login(f"{user}@{DOMAIN}", PASSWORD)
            yield client

    def mails(self, user="referee", folder="INBOX"):
        """Each mail in a folder, and its flags."""
        with self.mailbox(user) as client:
            if not client.folder_exists(folder):
                return []
            client.select_folder(folder, readonly=True)
            found = client.fetch(client.search("ALL"), ["BODY.PEEK[]", "FLAGS"])
        return [
            (facts[b"BODY[]"], set(facts[b"FLAGS"]) - {b"\\Recent"})
            for _, facts in sorted(found.items())
        ]

    def send(self, user, mail, to=f"referee@{DOMAIN}"):
        """Post a mail as a player's mail program would."""
        proof = base64.b64encode(f"\0{user}@{DOMAIN}\0{PASSWORD}".encode()).decode()
        with smtplib.SMTP(HOST, self.ports["smtp"], "[127.0.0.1]", timeout=60) as line:
            line.starttls(context=self.context)
            line.ehlo()
            assert line.docmd("AUTH PLAIN", proof)[0] == 235
            line.sendmail(f"{user}@{DOMAIN}", to, mail)
        self.settle()

    def settle(self):
        """Wait until Postfix has delivered all that it accepted."""
        # In the order in which a mail passes through them, so that none slips past.
        queues = [self.folder / "queue" / name for name in ("incoming", "active")]
        eventually(lambda: not any(any(each.iterdir()) for each in queues), "delivery")

    def _write_settings(self):
        # Windows has no such module, and must be able to import this one to skip its tests.
        import pwd

        folder, nobody = self.folder, pwd.getpwnam("nobody")
        facts = {"folder": folder, "host": HOST, "domain": DOMAIN, **self.ports}
        facts |= {"uid": nobody.pw_uid, "gid": nobody.pw_gid}
        facts["boxes"] = ", ".join(f"{user}@{DOMAIN}={user}/" for user in USERS)
        queues = ["incoming", "active", "deferred", "bounce", "defer", "trace", "corrupt", "hold"]
        for name in ("postfix", "queue", "queue/pid", "boxes"):
            (folder / name).mkdir()
            (folder / name).chmod(0o755)
        for name in ("data", *(f"queue/{each}" for each in [*queues, "private", "public"])):
            (folder / name).mkdir(mode=0o700)
            shutil.chown(folder / name, "postfix", "postfix")
        os.chown(folder / "boxes", nobody.pw_uid, nobody.pw_gid)
        write_certificate(folder)
        for name, text in {
            "postfix/main.cf": _MAIN_CF.format(**facts),
            "postfix/master.cf": _MASTER_CF.format(**facts),
            "dovecot.conf": _DOVECOT_CONF.format(**facts),
            "users": "".join(f"{user}@{DOMAIN}:{{PLAIN}}{PASSWORD}\n" for user in USERS),
            "password": f"{PASSWORD}\n",
        }.items():
            (folder / name).write_text(text, encoding="utf-8")
            (folder / name).chmod(0o600 if name == "password" else 0o644)
            # Postfix waits for a settings file that is under two seconds old to cool down.
            os.utime(folder / name, (time.time() - 60,) * 2)


@contextmanager
def mail_servers():
    """Both servers, not yet started."""
    for name in ("postconf", "dovecot"):
        _program(name)
    if os.geteuid():
        absent("Postfix and Dovecot can be started only by root")
    with ExitStack() as stack:
        # The servers' own users must be able to enter it, which pytest's folders do not allow.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pbm-", dir="/tmp")))
        folder.chmod(0o755)
        names = ("smtp", "smtps", "imap", "imaps")
        servers = Servers(folder, {name: stack.enter_context(reserved_port()) for name in names})
        stack.callback(servers.dovecot.stop)
        stack.callback(servers.postfix.stop)
        yield servers


def _program(name):
    missing = f"{name} is not installed. On Debian: apt-get install postfix dovecot-imapd"
    return shutil.which(name, path=_PATH) or absent(missing)
