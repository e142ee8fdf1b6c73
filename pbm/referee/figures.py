"""A sealed day's volumes: typed in, read from the club's price files, or fetched by a command."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.referee import timesheet
from pbm.referee.club import Club
from pbm.report.letters import said
from pbm.text.decoding import decode, on_one_line, read_bytes
from pbm.timing.periods import MINUTE

_FETCH_AGAIN_AFTER = 30 * MINUTE


class Figures(Mapping[str, int]):
    """Each is looked for when first wanted, and then kept, since providers restate them."""

    def __init__(self, club: Club, game: Game) -> None:
        if not (game.seal and game.start.market):
            raise Refusal(f"{game.name} is not waiting for a day's figures.")
        self._club, self._game, self._seal = club, game, game.seal
        self._key = [game.name, game.seal.day]
        self.provider, self.day = game.start.market.provider, date.fromisoformat(game.seal.day)
        self.final_at = timesheet.load(club, game).round.number_due
        # Each provider has a folder of its own, since no two agree.
        self.folder = club.settings.prices / self.provider

    def __iter__(self) -> Iterator[str]:
        return iter(self._seal.stocks)

    def __len__(self) -> int:
        return len(self._seal.stocks)

    def __getitem__(self, stock: str) -> int:
        if stock not in (known := self.known()):
            known[stock] = self._found(stock)
            self.enter(stock, known[stock])
        return known[stock]

    def known(self) -> dict[str, int]:
        query = "SELECT stock, volume FROM figures WHERE game = ? AND day = ?"
        return dict(map(tuple, self._club.db.execute(query, self._key)))

    def enter(self, stock: str, volume: int) -> None:
        self._club.db.execute(
            "REPLACE INTO figures VALUES (?, ?, ?, ?)", [*self._key, stock, volume]
        )

    def read(self, path: Path, stock: str) -> int:
        from pbm.market.prices import MAX_BYTES, volume_in

        return volume_in(read_bytes(path, MAX_BYTES), str(path), stock, self.day)

    def _found(self, stock: str) -> int:
        own, everyone = self.folder / f"{stock}.csv", self.folder / "all.csv"
        causes = self._fetch(stock, own)
        for path in (each for each in (own, everyone) if each.is_file()):
            if path.stat().st_mtime < self.final_at:
                causes.append(f"{path} was saved before the day's figures were final.")
                continue
            try:
                return self.read(path, stock)
            except Refusal as lack:
                causes.append(str(lack))
        unknown = [each for each in self if each not in self.known()]
        facts = {"game": self._game.name, "provider": self.provider, "day": self._seal.day}
        raise Refusal(
            said("no_figure", stock=stock, unknown=unknown, causes=causes, path=own, **facts)
        )

    def _fetch(self, stock: str, path: Path) -> list[str]:
        """The command's output becomes the stock's file. Returns what went wrong."""
        settings = self._club.settings
        saved = path.stat().st_mtime if path.is_file() else 0
        fresh = saved >= max(self.final_at, self._club.now() - _FETCH_AGAIN_AFTER)
        if fresh or not settings.price_command:
            return []
        given = {"{symbol}": stock, "{day}": self._seal.day, "{provider}": self.provider}
        words = list(settings.price_command)
        for mark, value in given.items():
            words = [word.replace(mark, value) for word in words]
        try:
            done = subprocess.run(
                words,
                cwd=self._club.folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=settings.timeout,
                check=True,
            )
        except subprocess.CalledProcessError as failure:
            complaint = on_one_line(decode(failure.stderr[-300:]))
            return [f"price_command failed with status {failure.returncode}: {complaint}"]
        except (OSError, subprocess.SubprocessError) as failure:
            return [f"price_command failed: {failure}"]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(done.stdout)
        os.utime(path, (self._club.now(),) * 2)
        return []
