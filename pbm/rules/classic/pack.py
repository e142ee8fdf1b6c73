"""A pack made ready for one game: its counters, its mechanisms, and its tables for look-up."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from pbm.board import Hex
from pbm.board.layout import build, spell_out
from pbm.rules.classic import tables
from pbm.rules.classic.mechanisms.settings import Mechanisms, Where
from pbm.rules.classic.pieces import Piece, answers_to, pieces_of
from pbm.rules.classic.shapes import Cities, PackFiles, Rulebook
from pbm.rules.classic.terrain import Going
from pbm.rules.hex_words import spellings
from pbm.rules.protocol import Terms

# The words of a `Where` that mean other hexes as the game goes on.
BASES, PORTS = "bases", "ports"


def switched_on(rulebook: Rulebook, options: Iterable[str]) -> Mechanisms:
    """The pack's own mechanisms, with those of some options laid over them in turn."""
    found = rulebook.mechanisms or Mechanisms()
    for option in options:
        given = structs.asdict(rulebook.options[option].mechanisms)
        found = structs.replace(found, **{name: each for name, each in given.items() if each})
    return found


class Pack:
    """`has` holds the settings of each mechanism that is on."""

    def __init__(self, files: PackFiles, terms: Terms) -> None:
        self.files, self.terms, self.rulebook = files, terms, files.rules
        self.has = switched_on(files.rules, terms.options)
        supply = self.has.supply_units
        # Whether supply does anything for a defender (C8.1).
        self.supplies_defence = bool(supply and supply.defence_without != "1")
        self.strict = terms.pace == "strict"
        self.scenario = files.scenarios.scenarios[terms.scenario]
        self.board = build(files.map)
        self.grid = self.board.grid
        self.going = Going(self.board, files.tables.terrain, files.rules.zones)
        self.places = spellings(self.board.places)

        self.sides = first, second = tuple(files.units)
        self.enemy = {first: second, second: first}
        self.forces = {side: list(pieces_of(side, force)) for side, force in files.units.items()}
        self.pieces = {each.id: each for force in self.forces.values() for each in force}
        self.rank = {unit: index for index, unit in enumerate(self.pieces)}
        self.groups = frozenset(name for each in self.pieces.values() for name in each.groups)
        self._named: dict[tuple[str, ...], frozenset[str]] = {}
        self._hexes: dict[Where, tuple[Hex, ...]] = {}

        table = files.tables.combat
        self.columns = [tables.ratio(column) for column in table.columns.split()]
        self.rows = {roll: row.split() for roll, row in table.rows.items()}
        self.results = {code: tables.effects(cell) for code, cell in table.results.items()}

        cities = files.rules.cities or Cities()
        self.held_by_zones = cities.held_by == "zones"
        self.cities = frozenset(self.hexes(",".join(cities.terrain)))
        self.holdable = self.cities | self._prizes()

    def _prizes(self) -> set[Hex]:
        """The other hexes of which it matters who holds them."""
        has, victory = self.has, self.scenario.victory
        wheres = [*self.scenario.holds.values(), *(each.holds for each in victory.outright)]
        wheres += [hex_ for prizes in victory.hexes.values() for hex_ in prizes]
        for each in (has.bases, has.second_base, has.ports, has.limited_ports):
            wheres += each.hexes.values() if each else ()
        wheres += has.new_supply.at.values() if has.new_supply else ()
        wheres += (each.capital for each in has.allies.nations.values()) if has.allies else ()
        wheres += (sea.ports for sea in has.sea_movement.seas.values()) if has.sea_movement else ()
        for pool in has.replacements.pools.values() if has.replacements else ():
            wheres += pool.for_each, pool.lost_with
        for year in has.objectives.years.values() if has.objectives else ():
            wheres += map(" ".join, year.choices.values())
        return set(self.hexes(",".join(wheres)))

    def hexes(self, where: Where) -> tuple[Hex, ...]:
        """In the order written. `bases` and `ports` are left out."""
        if where not in self._hexes:
            parts = (self._part(part.strip()) for part in where.split(","))
            self._hexes[where] = tuple(dict.fromkeys(hex_ for part in parts for hex_ in part))
        return self._hexes[where]

    def _part(self, name: str) -> Iterable[Hex]:
        if name in self.board.areas:
            return self.board.areas[name]
        if name in self.files.tables.terrain.hexes:
            return (hex_ for hex_, terrain in self.board.terrain.items() if terrain == name)
        return () if name in (BASES, PORTS) else spell_out(name)

    def named(self, names: Sequence[str]) -> frozenset[str]:
        """The ids of the units that a pack's `Names` stand for."""
        if (key := tuple(names)) not in self._named:
            every = self.pieces.values()
            self._named[key] = frozenset(p.id for p in every for n in key if answers_to(p, n))
        return self._named[key]

    def in_order(self, units: Iterable[str]) -> list[Piece]:
        return [self.pieces[unit] for unit in sorted(units, key=self.rank.__getitem__)]

    def select(self, side: str, names: Sequence[str]) -> list[Piece]:
        """What an order's names stand for. A group is the side's own, and an id anybody's."""
        chosen: dict[Piece, None] = {}
        for name in names:
            if name in self.pieces:
                chosen[self.pieces[name]] = None
            else:
                chosen.update((each, None) for each in self.forces[side] if name in each.groups)
        return list(chosen)
