"""A stack may try to march further than its movement allows (C6.1)."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from pbm.board import Hex
from pbm.rules.classic import movement
from pbm.rules.classic.events import Dice, Forced, MarchOutcome
from pbm.rules.classic.field import ids, listed
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import disruption, supply_units
from pbm.rules.classic.mechanisms.settings import ForcedMarch as Settings
from pbm.rules.classic.orders import NONE, ForcedMarch
from pbm.rules.classic.pieces import Piece
from pbm.rules.protocol import Phase
from pbm.sheets.faults import Fault, fault

Path = tuple[Hex, ...]
LAST_ROW = 10
STRAGGLING: dict[str, MarchOutcome] = {"-": "arrived", "D": "disrupted", "E": "eliminated"}


def most_extra(settings: Settings) -> int:
    return len(settings.rows[0].split())


def cannot_force(march: March, piece: Piece) -> Fault | None:
    if piece.id in march.field.position.disrupted:
        return fault("disrupted-march", "C7.8", unit=piece.id)
    return march.field.missing(piece, march.side)


def attempt(march: March, order: ForcedMarch) -> Phase:
    field, settings = march.field, march.field.pack.has.forced_march
    if not (settings and (party := _party(march, order))):
        return
    supply = _supply(march, order, party)
    party = [each for each in party if each is not supply]
    path = _path(march, order, party, most_extra(settings))
    usual = _as_far_as(march, party, path, 0)
    if path == usual:
        if path:
            field.warn(march.side, order.line, fault("no-need-to-force", "C6.1", hex=path[-1]))
        for piece in party:
            march.go(unit := march.mover(piece), movement.walk(unit, path))
        return
    extra = next(n for n in range(1, LAST_ROW) if _as_far_as(march, party, path, n) == path)
    origin, halt = field.hex_of(party[0]), _halt(march, order, party, usual)
    number = field.count("forced march")
    # An unsupplied march takes its second stock even if it is not read, so that no other shifts.
    label, dice = yield from field.roll(f"{march.side}/march-{number}", 1 if supply else 2, 10)
    result, straggling, outcome = _read(settings, order.halt_on, extra, dice)
    field.events.append(
        Forced(
            number, ids(party), origin, path, extra, supply.id if supply else "", order.halt_on,
            (origin, *halt)[-1], label, dice, result, straggling, outcome,
        )
    )  # fmt: skip
    if supply:
        field.eliminate(supply, "C8.1", "used up", when="before movement")
    march.moved.update(ids(party))
    for piece in party:
        if outcome == "eliminated":
            field.eliminate(piece, "C6.1", "straggling")
        else:
            unit = march.mover(piece, extra)
            made = {"failed": usual, "halted": halt}.get(outcome, path)
            march.go(unit, movement.walk(unit, made), "forced march")
    disruption.disrupt(field, party if outcome == "disrupted" else (), "C6.1")


def chances(
    settings: Settings, extra: int, supplied: bool, halt_on: Sequence[int]
) -> Counter[MarchOutcome]:
    """In a hundred."""
    throws = product(range(10), repeat=2)
    return Counter(_read(settings, halt_on, extra, dice[: 2 - supplied])[2] for dice in throws)


def _read(
    settings: Settings, halt_on: Sequence[int], extra: int, dice: Dice
) -> tuple[str, str, MarchOutcome]:
    """The first table's result, the second's if it is read, and what they come to."""
    result = settings.rows[dice[0]].split()[extra - 1] if dice else ""
    if result == "F":
        return result, "", "failed"
    if not result.startswith("OP") or len(dice) == 1:
        return result, "", "arrived"
    if (number := int(result[2:])) in halt_on:
        return result, "", "halted"
    straggling = settings.straggling[min(dice[1] + number, LAST_ROW)]
    return result, straggling, STRAGGLING[straggling]


def _party(march: March, order: ForcedMarch) -> list[Piece]:
    """Units that march together start together."""
    field, party = march.field, list[Piece]()
    for piece in march.chosen(order.line, order.names, "forced march"):
        cause = cannot_force(march, piece)
        if not cause and party and field.hex_of(piece) != field.hex_of(party[0]):
            cause = fault("not-together", "C6.1", unit=piece.id, other=party[0].id)
        if cause:
            march.mend(order.line, cause)
        else:
            party.append(piece)
    return party


def _path(march: March, order: ForcedMarch, party: Sequence[Piece], most: int) -> Path:
    """As much of the route as the slowest of them could manage."""
    slowest = march.mover(min(party, key=lambda each: each.movement), most)
    walked = march.with_room(slowest, movement.follow(slowest, order.route), party)
    path = _as_far_as(march, party, walked.path, most)
    causes = (movement.walk(march.mover(each, most), walked.path).fault for each in party)
    if cause := walked.fault or next(filter(None, causes), None):
        fix = f"force march {listed(party)} {' '.join(path)}" if path else ""
        march.mend(order.line, cause, fix)
    return path


def _as_far_as(march: March, party: Sequence[Piece], path: Path, extra: int) -> Path:
    """The part of a path that all can cover with so many extra points, and have room at its end."""
    units = [march.mover(each, extra) for each in party]
    walks = (march.with_room(unit, movement.walk(unit, path), party) for unit in units)
    return min((each.path for each in walks), key=len)


def _halt(march: March, order: ForcedMarch, party: Sequence[Piece], usual: Path) -> Path:
    """A march halts within its ordinary movement, and by default at the end of that."""
    stops = (march.field.hex_of(party[0]), *usual)
    if not order.halt_at:
        return usual
    if order.halt_at not in stops:
        cause = fault("bad-halt", "C6.1", hex=order.halt_at, hexes=" ".join(stops))
    elif not (full := march.field.no_room(party, order.halt_at)):
        return usual[: stops.index(order.halt_at)]
    else:
        cause = full
    march.mend(order.line, cause)
    return usual


def _supply(march: March, order: ForcedMarch, party: Sequence[Piece]) -> Piece | None:
    if order.supply in ("", NONE):
        return None
    # One that was to march with them stays behind, as it is used up first.
    near = [p for p in supply_units.in_range(march.field, party) if [p] != party]
    near.sort(key=party.__contains__)
    found = supply_units.asked_for(march.field, near, order.supply)
    if isinstance(found, Fault):
        march.mend(order.line, found)
        return None
    return found
