"""What a record says of a whole game, under any rule set."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from pbm.game.game import Game, game_of, steps_of
from pbm.game.signed import sheet_in
from pbm.record.chain import Link
from pbm.record.entries import Act, AnyEntry, Ruling, Step
from pbm.timing.days import date_in_words

Links = Sequence[Link[AnyEntry]]


class Orders(NamedTuple):
    """A sheet of standing orders that answered a `report`. A rollback may have `undone` it."""

    seat: str
    report: int
    lines: list[str]
    undone: bool


class Intervention(NamedTuple):
    """An act or a ruling. `report` is the one that the act followed, or that the ruling made."""

    day: str
    report: int
    act: Act | None
    ruling: Ruling | None


def as_it_stands(links: Links) -> list[Game]:
    """The game at each report that still counts: those that were rolled back are left out."""
    game = game_of(links, 0)
    before: dict[int, int] = {}
    games = {0: game}
    for link in links[links.index(game.report) + 1 :]:
        if isinstance(step := link.entry, Step):
            back = step.ruling and step.ruling.kind == "rollback" and step.ruling
            before[step.step] = back.to if back else step.step - 1
            games[step.step] = game = game.after(link)
    line = [game.step.step]
    while line[-1] in before and before[line[-1]] < line[-1]:
        line.append(before[line[-1]])
    return [games[number] for number in reversed(line)]


def view(links: Links) -> dict[str, object]:
    steps = steps_of(links)
    return {
        "begun": _day(links[0].entry),
        "ended": _day(steps[-1]),
        "sheets": sum(sheet.by == "player" for step in steps for sheet in step.sheets),
        "dice": sum(len(step.rolls) for step in steps),
        "standing": list(standing_orders(steps[-1])),
        "interventions": list(_interventions(links)),
    }


def standing_orders(last: Step) -> Iterator[Orders]:
    for opened in last.opened:
        sheet = sheet_in(opened.message)
        report = int(sheet.answers.partition("-")[0])
        lines = [line.text for line in sheet.standing or ()]
        yield Orders(opened.seat, report, lines, report in last.undone)


def _interventions(links: Links) -> Iterator[Intervention]:
    for entry in (link.entry for link in links):
        if isinstance(entry, Act):
            yield Intervention(_day(entry), entry.step, entry, None)
        elif isinstance(entry, Step) and entry.ruling:
            yield Intervention(_day(entry), entry.step, None, entry.ruling)


def _day(entry: AnyEntry) -> str:
    return date_in_words(date.fromisoformat(entry.time[:10]))
