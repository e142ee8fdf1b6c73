"""A drand relay on loopback, and a key of our own with which it can sign any round."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from py_arkworks_bls12381 import G1Point, G2Point, Scalar

from pbm.dice import drand

_SECRET = Scalar(1866_07_03)


def use_test_key(monkeypatch):
    """Make this process trust the rounds that `signature_of` signs, and no real one."""
    monkeypatch.setattr(drand, "PUBLIC_KEY", (G2Point() * _SECRET).to_compressed_bytes().hex())


def signature_of(round_):
    point = G1Point.hash_to_curve(drand.message_of(round_), drand.DOMAIN)
    return (point * _SECRET).to_compressed_bytes().hex()


def real_rounds(shared):
    chain = json.loads((shared / "data" / "drand" / "quicknet.json").read_text())
    return {each["round"]: each["signature"] for each in chain["rounds"]}


class Relay:
    """Serves `rounds`, or else signs each round with the test key. `asked` lists the requests.

    Its `mood` is one of: well, down, wrong, wrong round, not json, no round, huge, dripping,
    silent, hanging up, not http, redirecting.
    """

    def __init__(self, now=time.time, rounds=None, mood="well"):
        self.now, self.rounds, self.mood = now, rounds, mood
        self.asked = []
        self.closing = threading.Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.relay = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, round_):
        if self.mood in ("down", "redirecting"):
            return 503 if self.mood == "down" else 302, b""
        if drand.time_of(round_) > self.now():
            return 425, b"Requested future beacon"
        signature = signature_of(round_) if self.rounds is None else self.rounds.get(round_)
        if signature is None:
            return 404, b""
        if self.mood in ("wrong", "wrong round"):
            signature = signature_of(round_ + 1)
        answer = {
            "round": round_ + (self.mood == "wrong round"),
            "randomness": drand.seed_of(signature),
            "signature": signature,
        }
        body = json.dumps(answer).encode()
        odd = {"not json": b"<html>Log in</html>", "no round": b"[]", "huge": body.ljust(100_000)}
        return 200, odd.get(self.mood, body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        relay = self.server.relay
        number = self.path.removeprefix(f"/{drand.CHAIN_HASH}/public/")
        if not number.isdigit():
            self.send_error(400)
            return
        relay.asked.append(int(number))
        if relay.mood == "silent":
            relay.closing.wait()
        elif relay.mood == "not http":
            self.wfile.write(b"220 ready\r\n")
        elif relay.mood != "hanging up":
            with suppress(ConnectionError):
                self._send(relay, *relay.answer(int(number)))

    def _send(self, relay, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status == 302:
            self.send_header("Location", relay.url + self.path)
        self.end_headers()
        while relay.mood == "dripping" and body and not relay.closing.wait(0.05):
            self.wfile.write(body[:1])
            body = body[1:]
        self.wfile.write(body)

    def log_message(self, *_):
        pass
