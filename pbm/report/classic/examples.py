"""A line of each kind of order, made for the position, so that the rules would carry it out."""

from collections.abc import Callable, Iterable, Iterator

from pbm.board import Hex
from pbm.report.classic import questions
from pbm.rules.classic import declaration, movement, odds
from pbm.rules.classic.battle import between
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import (
    forced_march,
    paradrops,
    partisans,
    patrol,
    ports,
    rail_movement,
    replacements,
    sea_movement,
    separate_attacks,
)
from pbm.rules.classic.movement_phase import Moves
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import Decision
from pbm.sheets.faults import Fault


def for_a_turn(field: Field, decision: Decision | None) -> dict[str, object]:
    """What a report and a form show of a decision that asks for moves or attacks."""
    if not isinstance(decision, Moves | declaration.Attacks):
        return {"examples": {}, "compulsory": []}
    return {
        "examples": _examples(March(field, decision.seat), isinstance(decision, Moves)),
        "compulsory": _compulsory(field, decision.seat),
    }


def _examples(march: March, moving: bool) -> dict[str, str]:
    """By their verbs. A kind of order that nothing allows just now is left out.

    With no enemy in reach of an attack, `close` is a move that the attack needs first.
    """
    makers = {**(_MOVES if moving else {}), "attack": _attacks}
    found = {verb: next(make(march), "") for verb, make in makers.items()}
    if moving and not found["attack"]:
        found["close"], found["attack"] = next(_approaches(march), ("", ""))
    found["create"] = next(iter(questions.depots(march.field, march.side)), "")
    return {verb: line for verb, line in found.items() if line}


def _compulsory(field: Field, side: str) -> list[str]:
    """Attacks that would meet rule C4.4, if no unit moved."""
    if not field.pack.rulebook.combat.compulsory:
        return []
    return [each.as_order(field) for each in declaration.declare(field.copy(), side, [])]


def contacts(field: Field, side: str) -> dict[Piece, list[Hex]]:
    """The hexes that each unit could attack from where it stands."""
    touching = field.pack.going.touching
    every = {
        piece: [hex_ for hex_ in touching(field.hex_of(piece)) if field.enemies_in(hex_, side)]
        for piece in declaration.ready(field, side)
    }
    return {piece: hexes for piece, hexes in every.items() if hexes}


def _gap(march: March) -> Callable[[Hex], tuple[int, Hex]]:
    """For sorting hexes, nearest to the enemy first."""
    field, distance = march.field, march.field.pack.grid.distance
    enemies = {field.hex_of(each) for each in field.units(field.pack.enemy[march.side])}
    return lambda hex_: (min((distance(hex_, each) for each in enemies), default=0), hex_)


def _foremost(march: March) -> list[Piece]:
    """The fighting units that are free to move, from the front to the rear."""
    free = (p for p in march.field.units(march.side) if p.fights and not march.cannot_move(p))
    gap, at = _gap(march), march.began
    return sorted(free, key=lambda each: (at[each.id] in march.zone, gap(at[each.id])))


def _quiet(march: March, piece: Piece, hexes: Iterable[Hex]) -> list[Hex]:
    """Those in which a unit could end without being drawn into a battle, foremost first."""
    field, origin = march.field, march.began.get(piece.id)
    free = (h for h in hexes if h != origin and h not in march.zone)
    return sorted((h for h in free if not field.no_room([piece], h)), key=_gap(march))


def _marches(march: March) -> Iterator[str]:
    for piece in _foremost(march):
        for hex_ in _quiet(march, piece, movement.reach(march.mover(piece)).cost):
            yield f"move {piece.id} to {hex_}"


def _paths(march: March) -> Iterator[str]:
    for piece in reversed(_foremost(march)):
        found = movement.reach(unit := march.mover(piece))
        for hex_ in _quiet(march, piece, found.cost):
            if len(path := movement.way(unit, found, hex_)) == 2:
                yield f"move {piece.id} {' '.join(path)}"


def _entries(march: March) -> Iterator[str]:
    for piece in march.field.pack.in_order(march.field.position.waiting):
        if not march.cannot_move(piece):
            for hex_ in _quiet(march, piece, movement.reach(march.mover(piece)).cost):
                yield f"move {piece.id} to {hex_}"


def _forced_marches(march: March) -> Iterator[str]:
    for piece in reversed(_foremost(march)) if march.field.pack.has.forced_march else ():
        if not forced_march.cannot_force(march, piece):
            usual, further = (movement.reach(march.mover(piece, extra)).cost for extra in (0, 1))
            for hex_ in _quiet(march, piece, further.keys() - usual.keys()):
                yield f"force march {piece.id} to {hex_}"


def _trains(march: March) -> Iterator[str]:
    settings = march.field.pack.has.rail_movement
    for piece in reversed(_foremost(march)):
        if settings and not rail_movement.cannot_entrain(march, settings, piece):
            found = rail_movement.reach(march, settings, piece).cost
            near = (hex_ for hex_, far in found.items() if not 0 < settings.hexes < far)
            yield from (f"rail {piece.id} to {hex_}" for hex_ in _quiet(march, piece, near))


def _voyages(march: March) -> Iterator[str]:
    field, settings = march.field, march.field.pack.has.sea_movement
    for sea in settings.seas.values() if settings else ():
        for piece in _foremost(march):
            for hex_ in _quiet(march, piece, field.holds(march.side, field.pack.hexes(sea.ports))):
                if not isinstance(sea_movement.plan(field, piece, hex_), Fault):
                    yield f"sail {piece.id} to {hex_}"


def _drops(march: March) -> Iterator[str]:
    field = march.field
    for piece in field.pack.in_order(field.position.drops):
        if not (march.cannot_travel(piece) or paradrops.cannot_drop(field, piece)):
            for hex_ in _quiet(march, piece, field.pack.grid):
                if not paradrops.cannot_land(field, piece, hex_):
                    yield f"drop {piece.id} at {hex_}"


def _patrols(march: March) -> Iterator[str]:
    field, settings = march.field, march.field.pack.has.patrol
    for hex_ in field.pack.hexes(settings.to) if settings else ():
        for piece in field.units(march.side):
            if not (march.cannot_travel(piece) or patrol.cannot_set_out(march, piece, hex_)):
                yield f"patrol {piece.id} to {hex_}"


def _embarkations(march: March) -> Iterator[str]:
    field = march.field
    harbours = ports.open_to(field, march.side) if field.pack.has.ports else []
    return (f"embark {p.id}" for p in _foremost(march) if field.hex_of(p) in harbours)


def _replacements(march: March) -> Iterator[str]:
    for piece in replacements.on_offer(march.field, march.side):
        for hex_ in _quiet(march, piece, replacements.sites(march.field, piece)):
            yield f"replace {piece.id} at {hex_}"


def _partisans(march: March) -> Iterator[str]:
    field, settings = march.field, march.field.pack.has.partisans
    if settings and settings.side == march.side:
        for hex_ in field.holds(field.pack.enemy[march.side], sorted(field.pack.cities)):
            if not partisans.cannot_hide(field, settings, hex_):
                yield f"partisans at {hex_}"


def _is_one_battle(march: March, hex_: Hex) -> bool:
    apart = separate_attacks.applies(march.field.pack, hex_)
    return not (apart and march.field.enemies_in(hex_, march.side)[1:])


def _attacks(march: March) -> Iterator[str]:
    """By every unit that is next to the hex, at the best odds first."""
    field, touched = march.field, contacts(march.field, march.side)
    battles = [
        between(
            field, [p for p in touched if hex_ in touched[p]], field.enemies_in(hex_, march.side)
        )
        for hex_ in sorted({hex_ for hexes in touched.values() for hex_ in hexes})
        if _is_one_battle(march, hex_)
    ]
    reckoned = {battle: odds.reckon(field, battle) for battle in battles}
    for battle in sorted(battles, key=lambda each: reckoned[each].defence / reckoned[each].attack):
        yield battle.as_order(field)


def _approaches(march: March) -> Iterator[tuple[str, str]]:
    """A move that ends next to just one hex of the enemy's, and the attack on it."""
    field, touching = march.field, march.field.pack.going.touching
    able = (p for p in _foremost(march) if not declaration.cannot_attack(field, march.side, p))
    for piece in sorted(able, key=lambda each: -each.attack):
        for hex_ in sorted(movement.reach(march.mover(piece)).cost):
            faced = [near for near in touching(hex_) if field.enemies_in(near, march.side)]
            if (
                len(faced) == 1
                and _is_one_battle(march, faced[0])
                and not field.no_room([piece], hex_)
            ):
                yield f"move {piece.id} to {hex_}", f"attack {faced[0]} with {piece.id}"


_MOVES: dict[str, Callable[[March], Iterator[str]]] = {
    "move": _marches,
    "path": _paths,
    "enter": _entries,
    "force": _forced_marches,
    "rail": _trains,
    "sail": _voyages,
    "drop": _drops,
    "patrol": _patrols,
    "embark": _embarkations,
    "replace": _replacements,
    "partisans": _partisans,
}
