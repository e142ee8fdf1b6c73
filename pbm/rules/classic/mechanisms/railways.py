"""Who possesses each railway hex, and which of them can carry trains and supply (C6.4)."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set

from pbm.board import Hex
from pbm.board.paths import cheapest
from pbm.rules.classic.events import Converted
from pbm.rules.classic.field import Field
from pbm.rules.classic.pieces import Piece


def owner(field: Field, hex_: Hex) -> str:
    return field.pack.sides[hex_ not in field.position.railways]


def _blocked(field: Field, side: str) -> set[Hex]:
    """By the enemy's zones, units and cities."""
    enemy = field.pack.enemy[side]
    at = field.position.at
    stood_in = [at[each.id] for each in field.pack.forces[enemy] if each.id in at and each.fights]
    return {*field.enemy_zone(side), *stood_in, *field.holds(enemy, field.pack.cities)}


def _termini(field: Field, side: str, blocked: Collection[Hex]) -> set[Hex]:
    """The side's cities, even in an enemy zone, and where a line leaves by one of its edges."""
    pack, settings = field.pack, field.pack.has.railways
    edges = pack.going.exits(tuple(settings.edges.get(side, ()) if settings else ()))
    ends = {*field.holds(side, pack.cities), *(hex_ for hex_ in edges if hex_ not in blocked)}
    return ends & pack.going.railways.keys()


def usable(field: Field, side: str) -> set[Hex]:
    """Possessed, not blocked, and joined to a terminus by more of the same."""
    rails = field.pack.going.railways
    if not field.pack.has.railways:
        return set(rails)
    blocked = _blocked(field, side)
    own = _possessed(field, side) - blocked
    ends = (h for h in _termini(field, side, blocked) if h in own or h in field.pack.cities)
    return own & _joined(field, ends, own)


def _is_usable(field: Field, side: str, start: Hex) -> bool:
    """As `usable` would say of one hex. Every move asks, so it looks no further than it must."""
    pack, held, settings = field.pack, field.position.held, field.pack.has.railways
    exits = pack.going.exits(tuple(settings.edges.get(side, ()) if settings else ()))
    zone, rails = field.enemy_zone(side), pack.going.railways

    def is_own(hex_: Hex) -> bool:
        hostile = hex_ in pack.cities and held.get(hex_) == pack.enemy[side]
        blocked = hostile or hex_ in zone or (hex_ in field.stacks and field.enemies_in(hex_, side))
        return not blocked and owner(field, hex_) == side

    line = [start] if is_own(start) else []
    for here in line:
        for near in (here, *rails[here]):
            if here in exits or (held.get(near) == side and near in pack.cities):
                return True
            if near not in line and is_own(near):
                line.append(near)
    return False


def _possessed(field: Field, side: str) -> set[Hex]:
    first = field.position.railways
    return set(first) if side == field.pack.sides[0] else field.pack.going.railways.keys() - first


def _joined(field: Field, starts: Iterable[Hex], through: Collection[Hex]) -> set[Hex]:
    """Some railway hexes, and all that they lead to by way of certain others."""
    rails, found = field.pack.going.railways, set(starts)
    rim = list(found)
    while rim:
        for near in rails[rim.pop()]:
            if near in through and near not in found:
                found.add(near)
                rim.append(near)
    return found


def _lines_from(
    field: Field, start: Hex, blocked: Collection[Hex], termini: Collection[Hex]
) -> list[tuple[Hex, ...]]:
    """The shortest open line to each terminus that no other stands before, nearest first."""
    rails = field.pack.going.railways

    def onward(here: Hex) -> Iterator[tuple[Hex, int]]:
        if here == start or here not in termini:
            yield from ((h, 1) for h in rails[here] if h in termini or h not in blocked)

    found = cheapest({start: 0}, onward)
    ends = sorted((cost, hex_) for hex_, cost in found.cost.items() if hex_ in termini)
    return [found.path(hex_) for _, hex_ in ends]


def claim(field: Field, piece: Piece, path: Sequence[Hex]) -> None:
    """In its own turn, a unit claims the line from each hex that it enters back to a terminus."""
    position, side, rails = field.position, piece.side, field.pack.going.railways
    if not (field.pack.has.railways and piece.fights and position.side == side):
        return
    new = [h for h in path if h in rails and h not in position.claimed]
    zone = field.enemy_zone(side) if new else ()
    if not (new := [h for h in new if h not in zone and not _is_usable(field, side, h)]):
        return
    termini = _termini(field, side, blocked := _blocked(field, side))
    for hex_ in reversed(new):
        if hex_ not in blocked and hex_ not in position.claimed:
            for line in _lines_from(field, hex_, blocked, termini)[:1]:
                position.claimed.update(each for each in line if each not in blocked)


def _ends_of_stretches(
    field: Field, lacking: Set[Hex], between: Set[Hex], termini: Set[Hex]
) -> set[Hex]:
    """The termini from which a search could gain any of some hexes: most lead to no other."""
    rails, left, found = field.pack.going.railways, set(lacking - termini), set(lacking & termini)
    while left:
        stretch = _joined(field, [left.pop()], between)
        left -= stretch
        ends = termini & {near for hex_ in stretch for near in rails[hex_]}
        found.update(ends if len(ends) > 1 else ())
    return found


def convert(field: Field, side: str) -> None:
    """Claims take effect, and so do open lines between the side's own cities and edges."""
    if not field.pack.has.railways:
        return
    position = field.position
    for piece in field.units(side):
        claim(field, piece, [field.hex_of(piece)])
    termini = _termini(field, side, blocked := _blocked(field, side))
    open_ = field.pack.going.railways.keys() - blocked
    lacking = open_ - _possessed(field, side) - position.claimed
    for city in _ends_of_stretches(field, lacking, open_ - termini, termini) & field.pack.cities:
        for line in _lines_from(field, city, blocked, termini):
            position.claimed.update(each for each in line if each not in blocked)
    if gained := sorted(hex_ for hex_ in position.claimed if owner(field, hex_) != side):
        position.railways.symmetric_difference_update(gained)
        field.events.append(Converted(side, tuple(gained)))
    position.claimed.clear()
