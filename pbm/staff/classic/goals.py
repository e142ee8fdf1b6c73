"""The hex that each unit is making for."""

from collections import Counter
from collections.abc import Iterable

from pbm.board import Hex
from pbm.rules.classic.field import Field
from pbm.rules.classic.pieces import Piece
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.draft import Draft
from pbm.staff.classic.stakes import turns_left

_NO_WAY = 400
# How many times the enemy's strength near a hex is wanted, to take it and to hold it.
_TO_TAKE, _TO_HOLD = 3.0, 0.6


def turns_to(field: Field, piece: Piece, origin: Hex, goal: Hex) -> float:
    """On an empty map."""
    half_points = field.pack.going.to_go("", goal).get(origin, _NO_WAY)
    return half_points / (2 * max(piece.movement, 1))


def goals(draft: Draft, view: Appreciation, units: Iterable[Piece]) -> dict[Piece, Hex]:
    """A goal draws units by its stake and its nearness, and less as it gets what it needs."""
    field, left = draft.field, turns_left(draft.field)
    wants = {hex_: want for hex_ in view.stakes if (want := _want(view, hex_))[0]}
    turns = {
        (piece, goal): min(turns_to(field, piece, start, goal) for start in starts)
        for piece in units
        if (starts := _starts(draft, piece))
        for goal in wants
    }
    sent = Counter[Hex]()
    for piece in (each for each in field.units(draft.side) if not draft.is_free(each)):
        sent.update(
            {
                h: piece.defence
                for h in wants
                if turns_to(field, piece, field.hex_of(piece), h) < 0.5
            }
        )

    def pull(pair: tuple[Piece, Hex]) -> float:
        (stake, need), away = wants[pair[1]], turns[pair]
        return stake / (1 + away) / (1 + (sent[pair[1]] / need) ** 3) * (1 if away < left else 0.1)

    found = {}
    while turns:
        piece, goal = max(turns, key=pull)
        found[piece] = goal
        sent[goal] += piece.defence
        for each in wants:
            del turns[piece, each]
    return found


def _starts(draft: Draft, piece: Piece) -> list[Hex]:
    unit = draft.march.mover(piece)
    return [unit.origin] if unit.origin else list(unit.gates)


def _want(view: Appreciation, hex_: Hex) -> tuple[float, float]:
    """What is at stake in a hex now, and the strength that it calls for."""
    field, stake = view.field, view.stakes[hex_]
    away = {each: turns_to(field, each, field.hex_of(each), hex_) for each in view.foes()}
    if field.holds(view.side, [hex_]):
        near = sum(each.attack for each, turns in away.items() if turns <= 2)
        return stake / max(1, min(away.values(), default=1)) ** 2, 1 + _TO_HOLD * near
    near = sum(each.defence for each, turns in away.items() if turns <= 0.5)
    return stake, 1 + _TO_TAKE * near
