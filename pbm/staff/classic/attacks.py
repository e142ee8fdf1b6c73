"""The attacks of units that have finished moving, and the advances after them."""

from collections.abc import Iterator, Mapping, Sequence

from pbm.board import Hex
from pbm.rules.classic import advance, compulsion, declaration, odds, tables
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field, ids, listed
from pbm.rules.classic.mechanisms import air_support, supply_units
from pbm.rules.classic.orders import Attack
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Line
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.estimates import IMPOSSIBLE, Target, targets

# The hex that each unit attacks, or nothing.
Aims = dict[Piece, Hex]
_WORTH_A_BATTLE = 0.05


def attacks(field: Field, side: str) -> list[str]:
    view = Appreciation(field, side)
    allotment = _Allotment(view)
    drafts = [
        Attack(Line(0, ""), ids(defenders), ids(attackers))
        for hex_, party in allotment.best().items()
        for attackers, defenders in allotment.targets[hex_].pairings(party)
    ]
    # The rules add whatever else they compel.
    battles = declaration.declare(field.copy(), side, drafts)
    _send_aircraft(view, battles)
    return [line for battle in battles for line in _lines(view, battle)]


class _Allotment:
    """Shares the units out among their neighbours, by changing one aim at a time."""

    def __init__(self, view: Appreciation) -> None:
        field, side = self.field, self.side = view.field, view.side
        self.targets, self.choices = targets(view), dict[Piece, list[Hex]]()
        self.compelled: set[Hex] = set()
        for piece in declaration.ready(field, side):
            here = field.hex_of(piece)
            facing = compulsion.opponents(field, side, here)
            must = facing if field.pack.rulebook.combat.compulsory else []
            self.compelled.update(must)
            if near := [h for h in field.pack.going.touching(here) if h in self.targets]:
                self.choices[piece] = near if must else [*near, ""]
        self._gains: dict[tuple[object, ...], float] = {}

    def best(self) -> dict[Hex, list[Piece]]:
        aims = self._massed()
        while better := self._improved(aims):
            aims = better
        parties = {hex_: self._party(aims, hex_) for hex_ in sorted(set(aims.values()) - {""})}
        return {h: p for h, p in parties.items() if h in self.compelled or self._gain(h, p) > 0}

    def _massed(self) -> Aims:
        """All that can reach the best target go for it, and so on with the rest."""
        aims: Aims = {}
        while left := {p: hexes for p, hexes in self.choices.items() if p not in aims}:
            hexes = sorted({hex_ for each in left.values() for hex_ in each})
            parties = {hex_: [p for p in left if hex_ in left[p]] for hex_ in hexes}
            hex_ = max(hexes, key=lambda each: self._gain(each, parties[each]))
            aims.update(dict.fromkeys(parties[hex_], hex_))
        return aims

    def _improved(self, aims: Aims) -> Aims | None:
        best, found = 1e-6, None
        for piece, hexes in self.choices.items():
            for hex_ in hexes:
                other, changed = {**aims, piece: hex_}, (aims[piece], hex_)
                rise = sum(
                    self._gain(h, self._party(other, h)) - self._gain(h, self._party(aims, h))
                    for h in changed
                )
                if rise > best:
                    best, found = rise, other
        return found

    def _party(self, aims: Aims, hex_: Hex) -> list[Piece]:
        return [each for each in self.choices if aims[each] == hex_]

    def _gain(self, hex_: Hex, party: Sequence[Piece]) -> float:
        if not (hex_ and party):
            return IMPOSSIBLE * (hex_ in self.compelled)
        if (key := (hex_, *party)) not in self._gains:
            field = self.field
            posts = {each: field.hex_of(each) for each in party}
            supplied = bool(supply_units.in_range(field, party))
            gain = self.targets[hex_].gain(posts, supplied, bool(aircraft(field, self.side, hex_)))
            self._gains[key] = gain - _WORTH_A_BATTLE
        return self._gains[key]


def aircraft(field: Field, side: str, hex_: Hex) -> list[Piece]:
    """The units that could give air support against a hex."""
    air, distance = field.pack.has.air_support, field.pack.grid.distance
    ready = air_support.airfields(field, side)
    return [each for each in ready if air and distance(field.hex_of(each), hex_) <= air.range]


def _send_aircraft(view: Appreciation, battles: Sequence[Battle]) -> None:
    """To the battles that they would help most."""
    field = view.field

    def help_to(battle: Battle) -> float:
        target, supplied = Target(view, battle.hexes[0]), bool(battle.supply)
        posts = {each: field.hex_of(each) for each in battle.attackers}
        return target.gain(posts, supplied, air=True) - target.gain(posts, supplied)

    if not air_support.airfields(field, view.side):
        return
    for battle in sorted((b for b in battles if help_to(b) > 0), key=help_to, reverse=True):
        air_support.assign(field, battle, "any", battles)


def _lines(view: Appreciation, battle: Battle) -> Iterator[str]:
    field = view.field
    line = battle.as_order(field) + (f" supported by {battle.air.id}" if battle.air else "")
    if field.pack.has.lower_odds and would_be_caught(field, battle):
        line += f" at {tables.in_words(field.pack.columns[-1])}"
    going = [] if field.pack.strict else pursuers(view, battle.attackers, battle.hexes)
    yield line + ", then advance" * (going == battle.attackers)
    if going and going != battle.attackers:
        yield f"advance {listed(going)}"


def would_be_caught(field: Field, battle: Battle) -> bool:
    """Whether an automatic victory would leave a spent unit next to another enemy (C6.2)."""
    automatic = field.pack.has.automatic_victory
    if not (automatic and automatic.spent_for == "turn" and field.pack.rulebook.combat.compulsory):
        return False
    facing = (compulsion.opponents(field, battle.side, field.hex_of(p)) for p in battle.attackers)
    others = {hex_ for hexes in facing for hex_ in hexes} - set(battle.hexes)
    return bool(others) and odds.reckon(field, battle).column == odds.VICTORY


def pursuers(view: Appreciation, able: Sequence[Piece], hexes: Sequence[Hex]) -> list[Piece]:
    """Units advance to take a prize, but leave a guard on a greater one."""
    field, stakes = view.field, view.stakes
    prize = max((stakes.get(h, 0) for h in hexes if advance.allowed(field, h)), default=0)
    guards: Mapping[Hex, Piece] = {
        field.hex_of(each): each
        for each in sorted(able, key=lambda each: -each.defence)
        if stakes.get(field.hex_of(each), 0) >= prize
    }
    return [each for each in able if each not in guards.values()] if prize else []
