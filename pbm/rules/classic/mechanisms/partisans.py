"""Partisans block cities and railways behind the enemy's lines (C9.4)."""

from pbm.board import Hex
from pbm.board.paths import cheapest
from pbm.rules.classic.events import PartisansMoved
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms.settings import Partisans as Settings
from pbm.rules.classic.orders import Partisans
from pbm.sheets.faults import Fault, fault


def cannot_hide(field: Field, settings: Settings, hex_: Hex) -> Fault | None:
    enemy = field.pack.enemy[settings.side]
    if hex_ not in field.pack.hexes(settings.in_):
        return fault("partisans-abroad", "C9.4", hex=hex_, area=settings.in_)
    if not (_is_city_of(field, enemy, hex_) or _between_cities(field, enemy, hex_)):
        return fault("not-in-the-rear", "C9.4", hex=hex_)
    if hunter := _hunter(field, settings, hex_):
        return fault("partisans-hunted", "C9.4", hex=hex_, enemy=hunter, distance=settings.distance)
    return None


def _is_city_of(field: Field, side: str, hex_: Hex) -> bool:
    return hex_ in field.pack.cities and bool(field.holds(side, [hex_]))


def _between_cities(field: Field, side: str, hex_: Hex) -> bool:
    """Whether the railway leads from the hex, in two directions, to cities of the side."""
    rails, cities = field.pack.going.railways, field.pack.cities

    def onward(here: Hex) -> list[tuple[Hex, int]]:
        return [] if here in cities else [(near, 1) for near in rails[here] if near != hex_]

    ends = (cheapest({near: 0}, onward).cost for near in rails.get(hex_, ()))
    return hex_ not in cities and sum(any(_is_city_of(field, side, h) for h in e) for e in ends) > 1


def _hunter(field: Field, settings: Settings, hex_: Hex) -> str:
    """An enemy that stands in the hex, controls it, or hunts partisans and is near it."""
    pack, side = field.pack, settings.side
    if there := field.enemies_in(hex_, side):
        return there[0].id
    if hex_ in field.enemy_zone(side):
        return field.controller(side, hex_)
    hunters = field.on_map(pack.in_order(pack.named(settings.hunted_by)))
    near = (p for p in hunters if pack.grid.distance(field.hex_of(p), hex_) <= settings.distance)
    return next((each.id for each in near), "")


def place(field: Field, side: str, order: Partisans) -> None:
    """The line says where all of them are to be."""
    settings, placed = field.pack.has.partisans, list[Hex]()
    if not settings or settings.side != side:
        field.mend(side, order.line, fault("not-in-game", "C9.4", what="partisans on your side"))
        return
    for hex_ in order.hexes:
        full = len(placed) == settings.most and fault("many-partisans", "C9.4", most=settings.most)
        if cause := full or cannot_hide(field, settings, hex_):
            field.mend(side, order.line, cause)
        else:
            placed.append(hex_)
    if placed:
        lifted = tuple(each for each in field.position.partisans if each not in placed)
        field.events.append(PartisansMoved(tuple(placed), lifted))
        field.position.partisans = placed


def hunt(field: Field, side: str) -> None:
    """At the end of the enemy's movement, so that no partisan blocks a retreat near his units."""
    if (settings := field.pack.has.partisans) and settings.side != side:
        bands = field.position.partisans
        if caught := tuple(hex_ for hex_ in bands if _hunter(field, settings, hex_)):
            field.position.partisans = [hex_ for hex_ in bands if hex_ not in caught]
            field.events.append(PartisansMoved((), caught))
