"""Reading several records, so that each game counts once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from pbm.errors import Refusal
from pbm.record.chain import Link, read_record
from pbm.record.entries import AnyEntry


@dataclass(frozen=True)
class Copy:
    """The fullest copy of a game. `spares` are the other files that hold it, or its beginning."""

    file: str
    links: list[Link[AnyEntry]]
    spares: tuple[str, ...] = ()


def fullest_copies(paths: Iterable[Path]) -> list[Copy]:
    """A game is known by the hash of its first entry, since two clubs may use one name."""
    games: dict[str, Copy] = {}
    for path in dict.fromkeys(paths):
        copy = Copy(str(path), read_record(path))
        first = copy.links[0].hash
        games[first] = _fuller(games[first], copy) if first in games else copy
    return list(games.values())


def _fuller(known: Copy, new: Copy) -> Copy:
    for one, other in zip(known.links, new.links, strict=False):
        if one.hash != other.hash:
            raise Refusal(
                f"{known.file} and {new.file} are the same game, but they differ from "
                f"{one.place} on. Audit one of them, and compare them with pbm verify --against."
            )
    kept, spare = (new, known) if len(new.links) > len(known.links) else (known, new)
    return replace(kept, spares=(*known.spares, spare.file))
