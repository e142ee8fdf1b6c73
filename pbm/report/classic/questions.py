"""An open decision, with the order lines that would answer it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pbm.board import Hex
from pbm.report.classic import reckoning
from pbm.rules.classic import advance, odds, retreats
from pbm.rules.classic.advance import Pursuit
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.combat import Reply, ThirdStep
from pbm.rules.classic.events import Odds
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.mechanisms import new_supply, retreat_before_combat, supply_units
from pbm.rules.classic.mechanisms.new_supply import Depots
from pbm.rules.classic.mechanisms.retreat_before_combat import Withdrawal
from pbm.rules.classic.mechanisms.supply_units import Rations
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.results import Loss
from pbm.rules.classic.retreats import WayBack
from pbm.rules.classic.tables import ATTACKER, DEFENDER
from pbm.rules.protocol import Decision

# More hexes than this in one line, or lines for one choice, would bury the others.
_FEW = 4


@dataclass(frozen=True)
class Threat:
    """A declared battle, and the lines with which a seat could prepare for it.

    It has no `odds` once every defender has withdrawn. `supplied` are those that the defender
    could still bring about.
    """

    battle: Battle
    odds: Odds | None
    supplied: Odds | None
    answers: list[str]


def answers(field: Field, decision: Decision) -> list[str]:
    """A decision with too many answers to list has none here."""
    match decision:
        case Withdrawal():
            return _withdrawals(field, decision.battle)
        case Rations():
            return _rations(decision.battle, decision.near)
        case Loss():
            ways = (
                field.pack.in_order(p.id for p in decision.enough([each]))
                for each in decision.worth
            )
            return list(dict.fromkeys(f"lose {listed(each)}" for each in ways))
        case WayBack():
            every = ((piece, decision.ways(piece)) for piece in decision.party)
            return [_going("retreat", piece, ways) for piece, ways in every if ways]
        case Pursuit():
            return [
                *_advances(field, decision.able, decision.open),
                f"stand {listed(decision.able)}",
            ]
        case Depots() | ThirdStep():
            return depots(field, decision.seat)[:_FEW]
    return []


def seals(field: Field, decision: Decision) -> dict[str, list[str]]:
    """For each envelope, a line for each choice: by its name, unless it has only a number."""
    return {
        name: [f"seal {name}: {text}" for text in texts if text not in field.pack.board.places]
        for name, texts in decision.seals().items()
    }


def depots(field: Field, side: str) -> list[str]:
    """Nearest to the enemy first. A supply unit that is being used up can serve again."""
    serving = field.pack.in_order(field.position.serving)
    if not (new_supply.spare(field, side) or any(each.side == side for each in serving)):
        return []
    distance, enemies = field.pack.grid.distance, field.units(field.pack.enemy[side])
    nearest_first = sorted(
        new_supply.sites(field, side),
        key=lambda hex_: min((distance(hex_, field.hex_of(e)) for e in enemies), default=0),
    )
    return [f"create supply at {hex_}" for hex_ in nearest_first]


def threats(field: Field, decision: Decision) -> Iterator[Threat]:
    if isinstance(decision, Withdrawal | Rations):
        faced = odds.reckon(field, decision.battle)
        yield Threat(decision.battle, faced, reckoning.other_choice(field, faced), [])
    for battle in decision.battles if isinstance(decision, Reply | ThirdStep) else ():
        reckoned = odds.reckon(field, battle) if battle.defenders else None
        lines = list(_plans(field, battle, decision.seat)) if reckoned else []
        if isinstance(decision, ThirdStep):
            going = _advances(field, battle.attackers, battle.hexes)
            yield Threat(battle, reckoned, None, [*going, *lines])
        elif reckoned:
            if supplied := reckoning.other_choice(field, reckoned):
                lines[:0] = _rations(battle, supply_units.in_range(field, battle.defenders))
            yield Threat(battle, reckoned, supplied, [*_withdrawals(field, battle), *lines])


def _withdrawals(field: Field, battle: Battle) -> list[str]:
    if not field.pack.has.retreat_before_combat:
        return []
    cannot, ways = retreat_before_combat.cannot_withdraw, retreat_before_combat.ways
    able = [each for each in battle.defenders if not cannot(field, battle, each)]
    lines = [_going("withdraw", each, _homeward(field, each, ways(field, each))) for each in able]
    return [*lines, f"stand {listed(able)}"] if able else []


def _rations(battle: Battle, near: Iterable[Piece]) -> list[str]:
    hex_ = battle.hexes[0]
    return [*(f"supply {hex_} with {each.id}" for each in near), f"no supply at {hex_}"]


def _advances(field: Field, able: Sequence[Piece], hexes: Sequence[Hex]) -> Iterator[str]:
    for hex_ in hexes:
        if going := [each for each in able if not advance.never(field, each, hex_, hexes)]:
            yield f"advance {listed(going[: field.pack.rulebook.stacking])} to {hex_}"


def _plans(field: Field, battle: Battle, seat: str) -> Iterator[str]:
    """Which unit is lost first, and the way back for one whose retreat would be the seat's."""
    if len(own := battle.party(seat)) > 1:
        yield f"lose {min(own, key=lambda each: each.attack + each.defence).id}"
    for piece in retreats.moved_by(field, battle, seat)[:1]:
        lengths = retreats.lengths(field.pack, ATTACKER if piece.side == battle.side else DEFENDER)
        every = (retreats.ways_back(field, piece, far, far) for far in sorted(lengths))
        if ends := [retreats.usual_end(field, piece, ways, seat) for ways in every if ways]:
            yield _going("retreat", piece, ends)


def _homeward(field: Field, piece: Piece, ways: Iterable[Hex]) -> list[Hex]:
    home, progress = field.pack.files.units[piece.side].home, field.pack.grid.progress
    return sorted(ways, key=lambda hex_: -progress(hex_, home))[:_FEW]


def _going(verb: str, piece: Piece, hexes: Iterable[Hex]) -> str:
    return f"{verb} {piece.id} to {' or '.join(hexes)}"
