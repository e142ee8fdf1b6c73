"""What a classic case expects, set beside what happened."""

import re
from collections.abc import Iterator, Sequence

from pbm.game.cases.case import Case, items, listed
from pbm.game.cases.classic import ground
from pbm.game.cases.classic.position import by_side, pool_named, rails_by_side
from pbm.game.cases.classic.shapes import Expected, Written
from pbm.game.cases.classic.units import ABSENT, AT_SEA, ELIMINATED, GONE, WAITING, side_named
from pbm.game.cases.playing import Comparison
from pbm.rules.classic import odds, tables, victory
from pbm.rules.classic.events import Fought, Overran, WeatherSet
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import paradrops, railways
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.position import Position
from pbm.text.yamlfile import loose

_OFF_THE_MAP = (WAITING, AT_SEA, ELIMINATED, GONE, ABSENT)
_NOBODY = "nobody"


def comparisons(case: Case[Written], field: Field, asked: Sequence[str]) -> Iterator[Comparison]:
    """`asked` are the choices for which a game would have waited."""
    expected = case.written.expect or Expected()
    for part in (_units, _battles, _ground, _game):
        yield from part(case, expected, field)
    if expected.asked is not None:
        yield "The list of those asked", listed(items(expected.asked)), listed(asked)


def _units(case: Case[Written], expected: Expected, field: Field) -> Iterator[Comparison]:
    pack, position = field.pack, field.position
    for name, text in expected.units.items():
        unit = case.unit(("expect", "units", name), name, pack.pieces).id
        yield unit, _read_state(case, name, text, pack), _state(position, unit)
    for name, drops in expected.drops.items():
        unit = case.unit(("expect", "drops", name), name, pack.pieces).id
        left = position.drops.get(unit, 0)
        found = "unlimited" if left == paradrops.UNLIMITED else str(left)
        yield f"The number of {unit}'s drops", drops.lower(), found
    for name, holds in expected.pools.items():
        pool = pool_named(case, ("expect", "pools", name), name, pack)
        yield f'The pool "{pool}"', str(holds), str(position.pools.get(pool, 0))


def _state(position: Position, unit: str) -> str:
    if unit in position.at:
        return position.at[unit] + " disrupted" * (unit in position.disrupted)
    if unit in position.waiting:
        return AT_SEA if position.waiting[unit].at_sea else WAITING
    return ELIMINATED if unit in position.eliminated else GONE if unit in position.gone else ABSENT


def _read_state(case: Case[Written], name: str, text: str, pack: Pack) -> str:
    words, trail = text.lower().replace(",", " ").split(), ("expect", "units", name)
    if " ".join(words) in _OFF_THE_MAP:
        return " ".join(words)
    rest = [word for word in words if word not in ("disrupted", "at", "in", "on")]
    if len(rest) != 1 or not rest[0].isdecimal():
        others = ", ".join(_OFF_THE_MAP)
        case.refuse(trail, f"give {name} one hex, and `disrupted` if it is, or one of: {others}.")
    return ground.hex_in(case, trail, rest[0], pack) + " disrupted" * ("disrupted" in words)


def _battles(case: Case[Written], expected: Expected, field: Field) -> Iterator[Comparison]:
    battles = [each.odds for each in field.events if isinstance(each, Fought | Overran)]
    if expected.odds is not None:
        cells = (each.replace(" ", "")[:20] for each in items(expected.odds))
        wanted = [tables.in_words(case.cell(("expect", "odds"), c, tables.ratio)) for c in cells]
        rolled = [each.column for each in battles if each.column not in (odds.VICTORY, odds.WORSE)]
        yield "The list of odds", listed(wanted), listed(rolled)
    if expected.strengths is not None:
        wanted = items(expected.strengths)
        for text in (each for each in wanted if not re.fullmatch(r"\d+ against \d+", each)):
            cause = f"`{text[:40]}` is not two strengths, such as 8 against 3."
            case.refuse(("expect", "strengths"), cause)
        found = [f"{each.attack} against {each.defence}" for each in battles]
        yield "The list of strengths", listed(wanted), listed(found)


def _ground(case: Case[Written], expected: Expected, field: Field) -> Iterator[Comparison]:
    pack, position = field.pack, field.position
    for hex_, side in by_side(case, ("expect", "holds"), expected.holds, pack, _NOBODY).items():
        yield f"The holder of {hex_}", side, position.held.get(hex_, _NOBODY)
    for hex_, side in rails_by_side(case, ("expect", "railways"), expected.railways, pack).items():
        yield f"The possessor of the railway in {hex_}", side, railways.owner(field, hex_)
    if expected.partisans is not None:
        wanted = ground.hexes_in(case, ("expect", "partisans"), expected.partisans, pack)
        yield "The list of partisans", listed(sorted(wanted)), listed(sorted(position.partisans))


def _game(case: Case[Written], expected: Expected, field: Field) -> Iterator[Comparison]:
    position = field.position
    for key, points in expected.score.items():
        side = side_named(case, ("expect", "score", key), key, field.pack.sides)
        yield f"{side.title()}'s score", str(points), str(victory.score(field)[side])
    if expected.winner:
        outcomes = (*field.pack.sides, "draw", "nobody yet")
        wanted = side_named(case, ("expect", "winner"), expected.winner, outcomes)
        yield "The winner", wanted, (position.winner or "draw") if position.over else "nobody yet"
    if expected.weather:
        rolled = [each.weather for each in field.events if isinstance(each, WeatherSet)]
        found = [case.written.weather.lower() or "clear", *rolled][-1]
        yield "The weather", expected.weather.lower(), found
    if expected.next:
        yield "The next phase", loose(expected.next), loose(position.phase)
