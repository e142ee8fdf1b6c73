"""What must hold in a classic game, beyond what `invariants.py` asks of any game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from benchmarks.counsel import counsel_for, counselled
from benchmarks.invariants import Broken
from pbm.game.sitting import Sitting
from pbm.game.table_top import Mailing, Player
from pbm.rules.classic.field import Choice, Field
from pbm.rules.classic.retreats import WayBack
from pbm.rules.classic.rule_set import Classic, Table
from pbm.rules.protocol import ASK, Decision, Phase


def misplaced(field: Field) -> Iterator[str]:
    """Each unit is in one place, where it may be, and the field's indexes say the same."""
    pack, position = field.pack, field.position
    places = Counter([*position.at, *position.waiting, *position.eliminated, *position.gone])
    yield from (f"{unit} is in two places" for unit, count in places.items() if count > 1)
    stacks: dict[str, list[Any]] = {}
    zones = {side: Counter[str]() for side in pack.sides}
    for piece in pack.in_order(position.at):
        stacks.setdefault(hex_ := position.at[piece.id], []).append(piece)
        zones[piece.side].update(pack.going.zone(hex_) if piece.defence else ())
        ground = pack.files.tables.terrain.hexes[pack.board.terrain[hex_]]
        if ground.costs.get(piece.kind, ground.cost) == "no" and not _has_road(field, hex_):
            yield f"{piece.id} is on prohibited ground in {hex_}"
    for hex_, stack in stacks.items():
        crowded = sum(each.defence > 0 for each in stack) > pack.rulebook.stacking
        if crowded or len({each.side for each in stack}) > 1:
            yield f"{' '.join(each.id for each in stack)} cannot be in {hex_}"
    if stacks != field.stacks or zones != field.zones:
        yield "the index of stacks or of zones is false"
    if not position.disrupted <= {*position.at, *position.waiting}:
        yield "a unit that is out of play is disrupted"


def _has_road(field: Field, hex_: str) -> bool:
    roads = field.pack.files.tables.terrain.routes
    return any(
        hex_ in ends and roads.keys() & kinds for ends, kinds in field.pack.board.routes.items()
    )


def _accounted_for(field: Field) -> set[str]:
    position = field.position
    return {*position.at, *position.waiting, *position.eliminated, *position.gone}


class _InspectedTable(Table):
    def play_phase(self) -> Phase:
        phase, before = self.position.phase, _accounted_for(self)
        yield from super().play_phase()
        vanished = (f"{unit} is nowhere" for unit in sorted(before - _accounted_for(self)))
        if faults := [*misplaced(self), *vanished]:
            raise Broken(f"turn {self.position.turn}, after {phase}: {faults[0]}")


class Inspected(Classic):
    """The rules, with the field checked after each phase. Laying it out anew would hide faults."""

    def table(self, position: Any) -> Table:
        return _InspectedTable(self.pack, super().table(position).position, self.stages)


def paces_agree(
    strict: Classic, others: Sequence[Classic], players: Mapping[str, Player], seed: str
) -> list[Mailing]:
    """Seats that ask to be asked everything, and answer the same, reach the same position."""
    envelopes = counsel_for(strict, seed, {})

    def counsel(decision: Decision, number: int) -> list[str] | None:
        if decision.opens() or (isinstance(decision, WayBack) and decision.again):
            return envelopes(decision, number)
        return [ASK]

    game = list(counselled(strict, players, seed, counsel))
    for rules in others:
        same = dict.fromkeys(rules.seats, _repeating(game))
        *_, last = counselled(rules, same, seed, counsel)
        if last.outcome.saved.position != game[-1].outcome.saved.position:
            raise Broken(f"the {rules.pack.terms.pace} pace reached another position")
    return game


def _repeating(game: Sequence[Mailing]) -> Player:
    sheets = iter(game)

    def player(sitting: Sitting, seat: str) -> list[str]:
        decision = sitting.decision
        if isinstance(decision, Choice) and decision.kind in ("reply", "third step"):
            return []
        mailing = next(sheets, None)
        if not mailing or mailing.seat != seat:
            raise Broken(f"{seat} was asked out of turn in {sitting.table.status()}")
        return [line.text for line in mailing.lines]

    return player
