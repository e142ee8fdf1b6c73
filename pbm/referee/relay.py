"""Fetching a round of the drand beacon. A relay is not trusted: only a verified round is kept."""

import json
import socket
import ssl
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from pbm.dice import drand
from pbm.errors import Refusal

DEFAULT_RELAYS = (
    "https://api.drand.sh",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
    "https://drand.cloudflare.com",
)
MAX_ANSWER_BYTES = 4096


class _Failed(Exception):
    """What was wrong with one relay, in words that follow its address."""


def fetch_round(relays: Sequence[str], round_: int, timeout: float) -> str:
    """The round's signature, from the first relay that has it. Each gets `timeout` seconds."""
    troubles = []
    for relay in relays:
        try:
            return _signature_in(_answer_of(relay, round_, timeout), round_)
        except _Failed as failure:
            troubles.append(f"  {relay} {failure}.")
    causes = troubles or ["  No relay is named."]
    raise Refusal("\n".join([f"Round {round_} of drand could not be fetched.", *causes]))


def _answer_of(relay: str, round_: int, timeout: float) -> bytes:
    connection, folder = _connection(relay, timeout)
    answer: Future[bytes] = Future()
    opened: list[socket.socket] = []

    def ask() -> None:
        try:
            with closing(connection):
                connection.connect()
                opened.append(connection.sock)
                answer.set_result(_get(connection, f"{folder}/{drand.CHAIN_HASH}/public/{round_}"))
        except Exception as failure:
            answer.set_exception(failure)

    # A socket's timeout starts afresh with every byte, and does not cover the look-up of a name.
    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(timeout)
    except TimeoutError:
        for each in opened:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        raise _Failed(f"is too slow: it gave no whole answer in {timeout:g} s") from None
    except ssl.SSLError as failure:
        raise _Failed(f"gave no secure connection ({failure.reason})") from None
    except OSError as failure:
        raise _Failed(f"is down ({failure.strerror or failure})") from None
    except (HTTPException, ValueError):
        raise _Failed("gave an answer that is not sound HTTP") from None


def _connection(relay: str, timeout: float) -> tuple[HTTPConnection, str]:
    """Not urllib's, which follows redirects and opens local files."""
    with suppress(ValueError, HTTPException):
        address = urlsplit(relay)
        if address.scheme in ("http", "https") and address.hostname:
            kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
            port = address.port or kind.default_port
            folder = address.path.rstrip("/").removesuffix(f"/{drand.CHAIN_HASH}")
            return kind(address.hostname, port, timeout=timeout), folder
    raise _Failed("is not a web address that begins with https:// or http://")


def _get(connection: HTTPConnection, path: str) -> bytes:
    connection.request("GET", path, headers={"Accept": "application/json", "User-Agent": "pbm"})
    with connection.getresponse() as response:
        status = response.status
        if status in (404, 425):
            raise _Failed(f"does not have the round yet: it is too early (HTTP {status})")
        if 300 <= status < 400:
            raise _Failed(f"answered with a redirect (HTTP {status}), which is not followed")
        if status != 200:
            raise _Failed(f"is down (HTTP {status})")
        body = response.read(MAX_ANSWER_BYTES + 1)
    if len(body) > MAX_ANSWER_BYTES:
        raise _Failed(f"gave an answer over the limit of {MAX_ANSWER_BYTES:,} bytes")
    return body


def _signature_in(body: bytes, round_: int) -> str:
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        raise _Failed("gave an answer that is not JSON") from None
    match answer:
        case {"round": int(given), "signature": str(signature)}:
            if given != round_:
                raise _Failed(f"gave the wrong round, {str(given)[:20]}")
            if not drand.verifies(round_, signature):
                raise _Failed("gave a wrong signature, which the chain's key did not make")
            return signature
    raise _Failed("gave JSON without a round and its signature")
