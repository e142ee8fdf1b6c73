"""A movement phase being written. Each line is played on a copy of the field as it is added."""

from collections.abc import Mapping
from copy import copy

from pbm.board import Hex
from pbm.board.paths import Reach
from pbm.rules.classic import movement, orders, sequence
from pbm.rules.classic.field import Field
from pbm.rules.classic.grammar import read_order
from pbm.rules.classic.march import March
from pbm.rules.classic.movement import Mover
from pbm.rules.classic.movement_phase import carry_out
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import unrolled
from pbm.sheets.faults import Line


class Draft:
    """A unit is `settled` once it has its place for the phase, even if that is where it stood."""

    def __init__(self, field: Field, side: str) -> None:
        self.field, self.side = field.copy(), side
        self.march = March(self.field, side)
        self.lines: list[str] = []
        self.settled: set[Piece] = set()
        self._reach: dict[tuple[object, ...], Reach] = {}

    def write(self, text: str) -> None:
        """As in a rehearsal, every march, voyage and patrol is supposed to come through."""
        enemies = self._enemies()
        _play(self.march, text)
        self.lines.append(text)
        if self._enemies() != enemies:
            self._reach.clear()

    def allows(self, text: str) -> bool:
        """Whether a line could be written next without a fault."""
        trial = copy(self.march)
        trial.field, trial.moved = self.field.copy(), set(trial.moved)
        _play(trial, text)
        return all(each.weight == "advice" for each in trial.field.faults)

    def _enemies(self) -> int:
        return len(self.field.units(self.field.pack.enemy[self.side]))

    def is_free(self, piece: Piece) -> bool:
        return piece not in self.settled and not self.march.cannot_move(piece)

    def free(self) -> list[Piece]:
        return [each for each in self.field.pack.forces[self.side] if self.is_free(each)]

    def reach(self, piece: Piece) -> Mapping[Hex, int]:
        """Where a unit could still be after the phase, full hexes included, and at what cost."""
        here = self.field.position.at.get(piece.id)
        if not self.is_free(piece):
            return {here: 0} if here else {}
        return self._search(self.march.mover(piece)).cost

    def _search(self, unit: Mover) -> Reach:
        """Friends are never in the way, so it holds until an enemy is removed."""
        if (key := (unit.piece, unit.origin, *unit.gates)) not in self._reach:
            self._reach[key] = movement.reach(unit)
        return self._reach[key]

    def ends(self, piece: Piece) -> list[Hex]:
        field = self.field
        return [
            h for h in self.reach(piece) if not (h in field.stacks and field.no_room([piece], h))
        ]

    def send(self, piece: Piece, hex_: Hex) -> bool:
        """Returns whether it gets there, which an earlier line may have made impossible."""
        if hex_ not in self.reach(piece) or self.field.no_room([piece], hex_):
            return False
        if hex_ != self.field.position.at.get(piece.id):
            unit = self.march.mover(piece)
            self.write(f"move {piece.id} {' '.join(movement.way(unit, self._search(unit), hex_))}")
        self.settled.add(piece)
        return True

    def staying(self, hex_: Hex) -> list[Piece]:
        """The side's fighting units in a hex that will not leave it."""
        there = self.field.stacks.get(hex_, ())
        return [p for p in there if p.side == self.side and p.fights and not self.is_free(p)]


def _play(march: March, text: str) -> None:
    if isinstance(order := read_order(march.field.pack, Line(0, text)), orders.Movement):
        unrolled(carry_out(march, order))


def still_to_come(field: Field, phase: str) -> bool:
    """Whether a phase follows in this impulse, so that this sheet speaks for it."""
    stages = sequence.stages(field.pack)
    now, *later = list(stages.values())[list(stages).index(field.position.phase) :]
    same = (each for each in later if (each.side, each.impulse) == (now.side, now.impulse))
    return any(each.title.endswith(phase) for each in same)
