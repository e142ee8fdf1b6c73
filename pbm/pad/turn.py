"""The turn file: all that the pad is told, as gzipped JSON. It is made from the record alone."""

import gzip
from importlib import import_module

import msgspec

from pbm.game.game import Game
from pbm.pad import general
from pbm.pad.shapes import Envelopes, Turn
from pbm.report.render import Post
from pbm.rules.catalogue import rule_set
from pbm.text.templates import phrases


def turn_of(game: Game, seat: str, post: Post | None = None) -> Turn:
    """The rule set `some-name` says the rest in `pbm.pad.some_name.view`."""
    seat, post = game.seat(seat), post or Post()
    holder, package = game.seats[seat], rule_set(game.start.rules).name.replace("-", "_")
    openpgp = bool(holder.key) and not holder.key.startswith("ssh-")
    own = import_module(f"pbm.pad.{package}.view").view(game, seat, post.private)
    common = general.tools(game, seat, post.private)
    due = any(isinstance(each, Envelopes) and each.due for each in common)
    own["tools"] = common + own["tools"] if due else own["tools"] + common
    return Turn(
        game=game.name,
        seat=seat,
        answers=game.code,
        after=game.report.hash,
        title=game.title,
        awaited=seat in game.step.waiting_for,
        deadline=post.deadline,
        address=post.address,
        key="" if openpgp else holder.key,
        signing="vouched" if holder.vouched else "openpgp" if openpgp else "words",
        **own,
    )


def turn_file(game: Game, seat: str, post: Post | None = None) -> bytes:
    return _packed(turn_of(game, seat, post))


def invitation_file(game: Game, seat: str, code: str, address: str) -> bytes:
    task = phrases("pad")["invited"].format(seat=seat.title(), game=game.name)
    return _packed(
        Turn(game=game.name, seat=seat, code=code, title=game.title, task=task, address=address)
    )


def _packed(turn: Turn) -> bytes:
    return gzip.compress(msgspec.json.encode(turn), 6, mtime=0)
