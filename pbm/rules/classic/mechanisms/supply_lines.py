"""A unit that can trace no line to a source of supply is eliminated (C8.3)."""

from pbm.board import Hex
from pbm.rules.classic.events import Isolated
from pbm.rules.classic.field import Field
from pbm.rules.classic.lines import traced
from pbm.rules.classic.mechanisms import bases, railways
from pbm.rules.classic.mechanisms.settings import SupplyLines
from pbm.rules.classic.pieces import SUPPLY, Piece


def _sources(field: Field, settings: SupplyLines, side: str) -> list[Hex]:
    pack, zone = field.pack, field.enemy_zone(side)
    also = pack.hexes(settings.also.get(side, ""))
    found = [hex_ for hex_ in also if not field.enemies_in(hex_, side)]
    if "cities" in settings.to:
        found += field.holds(side, pack.cities)
    if "railways" in settings.to:
        stood_in = (hex_ for hex_ in field.stacks if field.enemies_in(hex_, side))
        found += railways.usable(field, side).difference(zone, stood_in)
    if "bases" in settings.to:
        found += bases.held(field, side)
    if "supply units" in settings.to:
        found += (field.hex_of(each) for each in field.units(side) if each.kind == SUPPLY)
    return found


def supplied_hexes(
    field: Field, settings: SupplyLines, side: str, until: set[Hex] | None = None
) -> set[Hex]:
    length = settings.in_weather.get(field.weather, settings.length)
    return traced(field, side, _sources(field, settings, side), length, until)


def cut_off(field: Field, side: str) -> list[Piece]:
    if not (settings := field.pack.has.supply_lines):
        return []
    units = [p for p in field.units(side) if p.id not in field.pack.named(settings.except_)]
    reached = supplied_hexes(field, settings, side, until=set(map(field.hex_of, units)))
    return [each for each in units if field.hex_of(each) not in reached]


def starve(field: Field, side: str) -> None:
    if not (settings := field.pack.has.supply_lines):
        return
    isolated, cut = field.position.isolated, cut_off(field, side)
    for piece in field.pack.forces[side]:
        turns = isolated.pop(piece.id, 0) + 1
        if piece in cut and turns >= settings.turns:
            field.eliminate(piece, "C8.3", "isolation")
        elif piece in cut:
            isolated[piece.id] = turns
            field.events.append(Isolated(piece.id, settings.turns - turns))
