"""What hexes and units are worth, in victory points."""

from collections import defaultdict
from collections.abc import Iterator

from pbm.board import Hex
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import objectives
from pbm.rules.classic.pieces import Piece

_CITY, _BASE, _CAPITAL, _OBJECTIVE, _OUTRIGHT = 0.4, 4.0, 3.0, 1.5, 6.0
# Of a unit of average strength with the whole game before it, beyond the points for its loss.
_SERVICE = 2.0
_WAGON = 0.6


def turns_left(field: Field) -> int:
    """Counting this one."""
    return field.pack.scenario.last_turn - field.position.turn + 1


def _share_left(field: Field) -> float:
    scenario = field.pack.scenario
    return turns_left(field) / (scenario.last_turn - scenario.first_turn + 1)


def of_hexes(field: Field) -> dict[Hex, float]:
    """What changes hands with each hex. A prize counts for more as the end comes nearer."""
    found: dict[Hex, float] = defaultdict(float)
    left = _share_left(field)
    for prizes in field.pack.scenario.victory.hexes.values():
        for hex_, points in prizes.items():
            found[hex_] += points * (1 - left / 2)
    for hex_, use in _uses(field):
        found[hex_] += use
    return dict(sorted(found.items()))


def _uses(field: Field) -> Iterator[tuple[Hex, float]]:
    pack, has = field.pack, field.pack.has
    yield from ((hex_, _CITY) for hex_ in pack.cities)
    for outright in pack.scenario.victory.outright:
        hexes = pack.hexes(outright.holds)
        yield from ((hex_, _OUTRIGHT / len(hexes)) for hex_ in hexes)
    for bases in filter(None, (has.bases, has.second_base)):
        yield from ((hex_, _BASE) for hex_ in bases.hexes.values())
    for nation, ally in has.allies.nations.items() if has.allies else ():
        if ally.capital and nation not in field.position.surrendered:
            yield ally.capital, _CAPITAL
    for name, year in objectives.years(pack).items():
        if name not in field.position.revealed:
            yield from ((hex_, _OBJECTIVE) for hexes in year.choices.values() for hex_ in hexes)


def of_units(field: Field) -> dict[Piece, float]:
    pieces, points = field.pack.pieces.values(), field.pack.scenario.victory.eliminated
    strengths = [each.attack + each.defence for each in pieces if each.fights]
    factor = _SERVICE * (0.2 + _share_left(field)) * len(strengths) / max(sum(strengths), 1)
    return {p: points + factor * (p.attack + p.defence) if p.fights else _WAGON for p in pieces}
