"""Command control: who may use all their movement (16.1 to 16.4, 16.6, 16.8)."""

from pbm.board import Hex
from pbm.rules.blood_and_iron.events import Commanded
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pieces import AUSTRIA, INFANTRY, LEADER, PRUSSIA, Leadership, Piece
from pbm.rules.blood_and_iron.position import Obedience
from pbm.rules.blood_and_iron.zones import enemy_zone
from pbm.rules.protocol import Phase


def leadership(field: Field, leader: Piece) -> Leadership:
    """A replacement has the lower ratings on the counter's back (16.10)."""
    return leader.leadership[-1 if leader.id in field.position.replaced else 0]


def army_commander(field: Field) -> Piece | None:
    name = field.position.commander
    return field.pack.pieces[name] if name in field.position.at else None


def own_leader(field: Field, corps: str) -> Piece | None:
    """The corps commander, if the corps has one on the map."""
    members = field.on_map(field.pack.corps[corps])
    return next((each for each in members if each.kind == LEADER and each.role == "line"), None)


def command_rolls(field: Field) -> Phase:
    """Every Austrian corps on the map and not in reserve rolls once (16.3)."""
    position = field.position
    for corps, members in field.pack.corps.items():
        role = members[0].role
        if role == "headquarters" or corps in position.reserves or not field.on_map(members):
            continue
        # The army commander leads the cavalry and the reserve artillery himself (16.6).
        leader = own_leader(field, corps) if role == "line" else army_commander(field)
        if leader:
            yield from _command_roll(field, corps, leader)
        elif position.commander in position.eliminated and role != "line":
            position.obedience[corps] = "out of command"


def _command_roll(field: Field, corps: str, leader: Piece) -> Phase:
    label, dice = yield from field.roll(f"{AUSTRIA}/command-{corps}", 2)
    if not dice:
        return
    rating, _, insubordination = leadership(field, leader)
    bonus, commander = 0, army_commander(field)
    if commander and commander is not leader:
        apart = field.pack.grid.distance(field.hex_of(commander), field.hex_of(leader))
        if apart <= field.pack.limits.commander_reach:
            bonus = leadership(field, commander).range  # 16.8
        variants = field.pack.files.scenarios.variants
        if variants and commander.id == variants.archduke:
            rating += variants.archduke_adds  # 17.5
    total = sum(dice) - bonus
    obedience: Obedience = "in command" if total <= rating else "out of command"
    if total >= insubordination:
        obedience = "insubordinate"
    field.position.obedience[corps] = obedience
    field.events.append(
        Commanded(corps, leader.id, label, dice, bonus, rating, insubordination, obedience)
    )


def in_range(field: Field, corps: str) -> set[str]:
    """The corps' infantry that its leader can reach (16.4), and all its other arms (16.6)."""
    members, leader = field.on_map(field.pack.corps[corps]), own_leader(field, corps)
    if leader is None:
        return {each.id for each in members}
    reached: dict[frozenset[Hex], set[Hex]] = {}
    near = set()
    for each in members:
        zone = enemy_zone(field, each)
        if zone not in reached:
            reached[zone] = _range_of(field, leader, zone)
        if each.kind != INFANTRY or field.hex_of(each) in reached[zone]:
            near.add(each.id)
    return near


def _range_of(field: Field, leader: Piece, zone: frozenset[Hex]) -> set[Hex]:
    """Range is not traced through the enemy, nor through his zones unless a friend is there."""
    around = field.pack.grid.around
    reached = frontier = {field.hex_of(leader)}
    for _ in range(leadership(field, leader).range):
        frontier = {
            near
            for hex_ in frontier
            for near in around[hex_]
            if (field.stacks[near][0].side == AUSTRIA if near in field.stacks else near not in zone)
        } - reached
        reached = reached | frontier
    return reached


def commanded_austrians(field: Field, corps: str) -> set[str]:
    """An insubordinate corps moves in full, though its roll failed (16.5)."""
    if field.position.obedience.get(corps) == "out of command":
        return set()
    return in_range(field, corps)


def commanded_prussians(field: Field) -> set[str]:
    """Those with a path free of Austrian zones to the west or north edge (16.2)."""
    around = field.pack.grid.around
    edges = {*field.pack.grid.edge("west"), *field.pack.grid.edge("north")}
    lines: dict[frozenset[Hex], set[Hex]] = {}
    commanded = set()
    for each in field.units(PRUSSIA):
        zone, hex_ = enemy_zone(field, each), field.hex_of(each)
        if zone not in lines:
            lines[zone] = _open_to(field, edges, zone)
        if hex_ in edges or not lines[zone].isdisjoint(around[hex_]):
            commanded.add(each.id)
    return commanded


def _open_to(field: Field, edges: set[Hex], zone: frozenset[Hex]) -> set[Hex]:
    around = field.pack.grid.around
    closed = {
        *zone,
        *field.pack.going.closed,
        *(h for h in field.stacks if field.enemies_in(h, PRUSSIA)),
    }
    frontier = edges - closed
    reached = set(frontier)
    while frontier:
        frontier = {near for hex_ in frontier for near in around[hex_]} - reached - closed
        reached |= frontier
    return reached
