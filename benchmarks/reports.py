"""What a report costs in each form, over every turn of the example Grand Battle, in one process."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

from pbm.game.game import Game, game_of, steps_of
from pbm.record.chain import read_record
from pbm.report.render import Post, for_mail, pdf, render

RECORD = Path(__file__).resolve().parent.parent / "examples" / "grand-battle.jsonl.gz"
POST = Post("referee@club.example", "Friday at noon")


def _mail(game: Game, seat: str) -> bytes:
    html, pictures = for_mail(game, seat, POST)
    return b"".join([html.encode(), *pictures.values()])


FORMS: dict[str, Callable[[Game, str], bytes]] = {
    "text": lambda game, seat: render(game, seat, "txt", POST).encode(),
    "HTML": lambda game, seat: render(game, seat, "html", POST).encode(),
    "PDF": lambda game, seat: pdf(game, seat, POST),
    "mail's HTML and pictures": _mail,
}


def main() -> None:
    links = read_record(RECORD)
    first, *games = (game_of(links, each.step) for each in steps_of(links)[2:])
    print(f"{'':<40}  first  median   worst   largest")
    for title, make in FORMS.items():
        # The first report also pays for imports, templates and the ground, which the rest share.
        cold, _ = _timed(make, first, "prussia")
        runs = [[_timed(make, game, seat) for seat in game.seats] for game in games]
        for name, index in (("first seat", 0), ("second seat", 1)):
            seconds, sizes = zip(*(each[index] for each in runs), strict=True)
            start = f"{cold:5.2f} s" if index == 0 else ""
            figures = f"{statistics.median(seconds):5.2f} s {max(seconds):5.2f} s"
            label = f"{title}, {name}"
            print(f"{label:<40}{start:>7} {figures} {max(sizes) / 1000:6.0f} KB", flush=True)


def _timed(make: Callable[[Game, str], bytes], game: Game, seat: str) -> tuple[float, int]:
    began = time.perf_counter()
    size = len(make(game, seat))
    return time.perf_counter() - began, size


if __name__ == "__main__":
    main()
