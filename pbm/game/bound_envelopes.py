"""Envelopes that the rules call for. Only a decision seals or opens one, so none is swapped."""

from collections.abc import Iterator

from pbm.game.game import Game
from pbm.rules.protocol import Decision
from pbm.sheets.envelopes import Sealing, Unsealing, contents_in, sealing_in, unsealing_in
from pbm.sheets.faults import Fault, amended, fault
from pbm.sheets.sheet import Sheet


def is_bound(game: Game, name: str) -> bool:
    return name.partition("/")[0] in game.rules.envelopes


def asked_of(game: Game, seat: str) -> Decision | None:
    """The decision that waits on the seat. A game that has no such envelopes is not laid out."""
    decision = game.sitting().decision if game.rules.envelopes else None
    return decision if decision and decision.seat == seat else None


def untimely(game: Game, seat: str, deed: Sealing | Unsealing) -> Fault | None:
    """Why the rules do not let the seat seal or open this envelope now."""
    if not is_bound(game, deed.name) or game.step.status.over:
        return None
    asked = asked_of(game, seat)
    if isinstance(deed, Unsealing):
        wanted = asked and asked.opens() == deed.name
        return None if wanted else fault("opens-by-rule", name=deed.name)
    if not (asked and deed.name in asked.seals()) or deed.turn or deed.dice:
        return fault("sealed-by-rule", name=deed.name.partition("/")[0])
    return None


def faults_in(game: Game, sheet: Sheet) -> Iterator[Fault]:
    """Texts that the rules could not use, as far as they can be seen, and what is left unsealed."""
    if not (decision := asked_of(game, sheet.seat)):
        return
    wanted = decision.seals()
    sealings = {line: each for line in sheet.orders if (each := sealing_in(line))}
    texts = [(line, each.name, each.text) for line, each in sealings.items() if each.text]
    for command in (each for each in sheet.commands if each.word == "contents"):
        if contents := contents_in(command.argument):
            texts.append((command.line, contents.name, contents.text))
    for line, name, text in (each for each in texts if each[1] in wanted):
        if text.casefold() not in map(str.casefold, wanted[name]):
            yield amended(
                fault("not-a-choice", name=name, texts=", ".join(wanted[name])), line=line
            )
    if sheet.gives_orders:
        for name in (n for n in wanted if all(each.name != n for each in sealings.values())):
            yield amended(fault("left-unsealed", name=name, text=wanted[name][0]), weight="advice")
    if name := decision.opens():
        opening = [n for n in sheet.orders if (asked := unsealing_in(n)) and asked.name == name]
        if opening and not sheet.gives_orders:
            yield amended(fault("open-and-pass"), line=opening[0])
        elif sheet.gives_orders and not opening:
            yield amended(fault("left-unopened", name=name), weight="advice")
