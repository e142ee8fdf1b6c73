"""Answers to rules questions about a position, as plain data. Nothing here changes it."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from pbm.board import Hex
from pbm.board.sight import line
from pbm.errors import Refusal
from pbm.rules.blood_and_iron import artillery, movement, odds, sight
from pbm.rules.blood_and_iron import vocabulary as read
from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.events import Odds
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.grammar import read_order
from pbm.rules.blood_and_iron.march import March
from pbm.rules.blood_and_iron.orders import Attack
from pbm.rules.blood_and_iron.pieces import ARTILLERY, ENEMY, PRUSSIA, Piece
from pbm.sheets.faults import Fault, Line, Unreadable, fault
from pbm.sheets.words import Words


@dataclass(frozen=True)
class Spot:
    """A hex that a question names, by its number or by a unit that is in it."""

    hex: Hex
    piece: Piece | None

    def __str__(self) -> str:
        return f"{self.piece.id} in {self.hex}" if self.piece else self.hex


def _words(text: str, usage: str) -> Words:
    words = read.words_of(Line(0, text))
    words.usage = usage
    return words


def _spot(field: Field, words: Words) -> Spot:
    words.skip("from", "to", "at")
    name = read.unit_or_hex(words, field.pack)
    if piece := field.pack.pieces.get(name):
        if cause := field.absent(piece, ""):
            raise Unreadable(cause)
        return Spot(field.hex_of(piece), piece)
    return Spot(name, None)


def _ends(field: Field, text: str, usage: str) -> tuple[Spot, Spot]:
    words = _words(text, usage)
    ends = _spot(field, words), _spot(field, words)
    words.end()
    return ends


def ask_range(field: Field, text: str) -> dict[str, object]:
    origin, target = _ends(field, text, "range 2A1 BRA")
    distance = field.pack.grid.distance(origin.hex, target.hex)
    hits = {
        rating: cells[distance - 1]
        for rating, cells in field.pack.hits.items()
        if 0 < distance <= len(cells)
    }
    return {"origin": origin, "target": target, "range": distance, "hits": hits}


def ask_sight(field: Field, text: str) -> dict[str, object]:
    """From a hex with an Austrian in it, any fieldwork helps as it would help his guns."""
    origin, target = _ends(field, text, "sight 2A1 2412")
    pack, there = field.pack, field.stacks.get(origin.hex)
    side = origin.piece.side if origin.piece else there[0].side if there else PRUSSIA
    between = [
        [hex_ for hex_ in hexes if hex_] for hexes in line(pack.grid, origin.hex, target.hex)
    ]
    shot: artillery.Aim | Fault | None = None
    if origin.piece and target.piece and origin.piece.kind == ARTILLERY:
        shot = artillery.cannot_fire(field, side, origin.piece)
        shot = shot or artillery.aim(field, origin.piece, target.piece, defensive=False)
    return {
        "origin": origin,
        "target": target,
        "range": pack.grid.distance(origin.hex, target.hex),
        "between": between,
        "blocked": sight.obstacle(pack, side, origin.hex, target.hex),
        "fieldwork": origin.hex != target.hex
        and sight.across_fieldwork(pack, side, origin.hex, target.hex),
        "board": pack.board,
        "refusal": shot if isinstance(shot, Fault) else None,
        "chances": artillery.chances(field, shot) if isinstance(shot, artillery.Aim) else None,
    }


def ask_reach(field: Field, text: str) -> dict[str, object]:
    """Where a unit could go if it were the first to move."""
    words = _words(text, "reach JAN")
    piece = field.pack.pieces[read.unit(words, field.pack)]
    words.end()
    march = March(
        field,
        piece.side,
        errant=field.position.obedience.get(piece.corps) == "insubordinate"
        and piece.side != PRUSSIA,
    )
    if cause := march.cannot_move(piece):
        raise Unreadable(cause)
    unit = march.mover(piece)
    by_cost: dict[str, list[str]] = {}
    for hex_, cost in sorted(movement.reach(unit).cost.items(), key=lambda item: item[::-1]):
        if hex_ != unit.origin:
            by_cost.setdefault(movement.points(cost), []).append(hex_ + "*" * (hex_ in unit.zone))
    return {"unit": unit, "allowance": movement.points(unit.allowance), "by_cost": by_cost}


def ask_odds(field: Field, text: str) -> dict[str, object]:
    """The odds of an attack line, or of two bare strengths such as `26 7`."""
    words = _words(text, "odds 2412 with JAN WIN")
    words.skip("attack")
    distant: Sequence[str] = ()
    if words.next[:1].isdecimal() and "with" not in words.words:
        strengths = [
            int(w)
            for w in " ".join(words.words).replace(":", " ").replace("-", " ").split()
            if w.isdecimal() and len(w) < 4
        ]
        if len(strengths) != 2 or 0 in strengths:
            words.expected("an attack, or two strengths")
        column = "{}:{}".format(*odds.column(field.pack, *strengths))
        reckoned = Odds((), (), (), strengths[0], strengths[1], column)
    else:
        reckoned, distant = _attack(field, " ".join(words.words[words.at :]))
    return {
        "odds": reckoned,
        "distant": distant,
        "chances": sorted(odds.chances(field.pack, reckoned).items()),
    }


def _attack(field: Field, text: str) -> tuple[Odds, Sequence[str]]:
    """Attackers need not have come up yet, but slopes and rivers count only once all have."""
    order = read_order(field.pack, Line(0, f"attack {text}"))
    if not isinstance(order, Attack):
        raise Refusal("Ask like this: odds 2412 with JAN WIN")
    hexes = list(dict.fromkeys(field.position.at.get(name, name) for name in order.targets))
    side = ENEMY[field.stacks[hexes[0]][0].side] if hexes[0] in field.stacks else PRUSSIA
    causes = [
        fault("no-enemy", "11.3", hex=hex_) for hex_ in hexes if not field.enemies_in(hex_, side)
    ]
    named = [
        p
        for p in field.pack.select(side, order.names)
        if p.id in order.names or (p.troops and p.id in field.position.at)
    ]
    for piece in named if not causes else ():
        cause = field.missing(piece, side, "11.1")
        causes += [cause or fault("cannot-attack", "11.3", unit=piece.id)] * bool(
            cause or not piece.troops
        )
    if causes or not named:
        raise Unreadable(
            *causes or [fault("nobody-adjacent", "11.3", unit=order.names[0], hex=hexes[0])]
        )
    reckoned = odds.reckon(field, Battle(side, hexes, named, order.death_ride).man(field))
    distant = [
        p.id for p in named if not set(hexes) <= set(field.pack.grid.around[field.hex_of(p)])
    ]
    return (msgspec.structs.replace(reckoned, on_attacker=None) if distant else reckoned), distant


QUESTIONS = {"odds": ask_odds, "sight": ask_sight, "range": ask_range, "reach": ask_reach}
