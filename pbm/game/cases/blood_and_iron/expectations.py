"""What a Blood & Iron case expects, set beside what happened."""

from collections.abc import Iterator

from pbm.game.cases.blood_and_iron.position import PHASES, read_state, state_of
from pbm.game.cases.blood_and_iron.shapes import Expected, Written
from pbm.game.cases.case import Case, items, listed
from pbm.game.cases.playing import Comparison
from pbm.rules import cells
from pbm.rules.blood_and_iron import sequence, victory
from pbm.rules.blood_and_iron.events import Fought
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.weather import weather
from pbm.text.yamlfile import loose


def comparisons(case: Case[Written], field: Field) -> Iterator[Comparison]:
    expected, position = case.written.expect or Expected(), field.position
    for name, text in expected.units.items():
        trail = ("expect", "units", name)
        unit = case.unit(trail, name, field.pack.pieces).id
        yield unit, str(read_state(case, trail, text, field.pack)), str(state_of(position, unit))
    if expected.odds is not None:
        rolled = [e.odds.column for e in field.events if isinstance(e, Fought) and e.dice]
        yield "The list of odds", listed(_columns(case, items(expected.odds))), listed(rolled)
    for what, wanted, found in (
        ("The list of replaced leaders", expected.replaced, position.replaced),
        ("The list of reserves", expected.reserves, position.reserves),
    ):
        if wanted is not None:
            yield what, listed(sorted(items(wanted))), listed(sorted(items(list(found))))
    for side, points in expected.score.items():
        yield f"{side.title()}'s score", str(points), str(victory.score(field)[side])
    if expected.winner:
        winner = (position.winner or "draw") if position.over else "nobody yet"
        yield "The winner", expected.winner, winner
    if expected.weather:
        yield "The weather", expected.weather, weather(field)
    if expected.next:
        yield "The next phase", loose(expected.next), _next_phase(field)


def _columns(case: Case[Written], written: list[str]) -> list[str]:
    columns = (each.replace(" ", "")[:20] for each in written)
    return ["{}:{}".format(*case.cell(("expect", "odds"), each, cells.odds)) for each in columns]


def _next_phase(field: Field) -> str:
    ahead = field.copy()
    while loose(ahead.position.phase) not in PHASES:
        sequence.move_on(ahead)
    return loose(ahead.position.phase)
