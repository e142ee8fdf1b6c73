"""The odds of a battle, and what terrain does to its result (11.5, 12.9 to 12.15, 15.1)."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.events import Effect, Fighter, Odds
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import CAVALRY, INFANTRY, PRUSSIA, Piece
from pbm.rules.blood_and_iron.tables import Result
from pbm.rules.blood_and_iron.terrain import COVER
from pbm.rules.cells import odds

_THROWS = Counter(a + b for a, b in product(range(1, 7), repeat=2))


def reckon(field: Field, battle: Battle) -> Odds:
    attackers = _fighters(field, battle, battle.attackers, battle.defenders)
    defenders = _fighters(field, battle, battle.defenders, battle.attackers)
    attack, defence = (sum(each.strength for each in side) for side in (attackers, defenders))
    return Odds(
        hexes=tuple(dict.fromkeys(each.hex for each in defenders)),
        attackers=attackers,
        defenders=defenders,
        attack=attack,
        defence=defence,
        column="{}:{}".format(*column(field.pack, attack, defence)),
        on_attacker=_on_attacker(field.pack, attackers, defenders),
        on_defender=_on_defender(field.pack, battle.side, attackers, defenders),
        death_ride=battle.death_ride,
    )


def column(pack: Pack, attack: int, defence: int) -> tuple[int, int]:
    """Odds round in the defender's favour, and never leave the table (11.5)."""
    reached = [(a, d) for a, d in pack.columns if attack * d >= a * defence]
    return reached[-1] if reached else pack.columns[0]


def result(pack: Pack, reckoned: Odds, total: int) -> tuple[Result, Result]:
    """The cell (11.6, 12.1), and the loss points after terrain. A dash never changes (12.2)."""
    cell = pack.results[total][pack.columns.index(odds(reckoned.column))]
    attacker, defender = (
        None if points is None else max(0, points + (effect.points if effect else 0))
        for points, effect in zip(cell, (reckoned.on_attacker, reckoned.on_defender), strict=True)
    )
    return cell, (attacker, defender)


def chances(pack: Pack, reckoned: Odds) -> Counter[tuple[int, int]]:
    """In how many of the 36 throws the attacker and defender get each pair of loss points."""
    outcomes: Counter[tuple[int, int]] = Counter()
    for total, ways in _THROWS.items():
        attacker, defender = result(pack, reckoned, total)[1]
        outcomes[attacker or 0, defender or 0] += ways
    return outcomes


def _fighters(
    field: Field, battle: Battle, own: Sequence[Piece], enemies: Sequence[Piece]
) -> tuple[Fighter, ...]:
    fighters = []
    for piece in own:
        strength = printed = field.strength(piece)
        rule = ""
        if piece.kind == CAVALRY and "cavalry" in field.pack.options:
            if battle.death_ride and piece.side == battle.side:
                rule = "15.3"
            else:
                strength = _cavalry_strength(field, battle, piece, enemies)
                rule = "15.1" if strength != printed else ""
        fighters.append(Fighter(piece.id, field.hex_of(piece), printed, strength, rule))
    return tuple(fighters)


def _cavalry_strength(field: Field, battle: Battle, piece: Piece, enemies: Sequence[Piece]) -> int:
    """In the open, steady infantry halves all cavalry, and broken enemies double it (15.1)."""
    strength = field.strength(piece)
    if any(field.pack.board.terrain[field.hex_of(each)] in COVER for each in battle.defenders):
        return strength
    for horse, foot in ((battle.attackers, battle.defenders), (battle.defenders, battle.attackers)):
        squares = any(each.kind == INFANTRY and field.steady(each) for each in foot)
        if squares and any(each.kind == CAVALRY for each in horse):
            strength = (strength + 1) // 2
            break
    return 2 * strength if field.steady(piece) and not any(map(field.steady, enemies)) else strength


def _on_attacker(
    pack: Pack, attackers: Sequence[Fighter], defenders: Sequence[Fighter]
) -> Effect | None:
    """The worst effect whose condition holds for every pair of attacker and defender (12.9)."""
    board, losses = pack.board, pack.files.tables.terrain.losses
    pairs = [(a.hex, d.hex) for a in attackers for d in defenders]
    effects = []
    if all(board.level[a] < board.level[d] for a, d in pairs):
        effects.append(Effect("uphill", losses.uphill, "12.12"))
        if all("steep" in board.between(a, d) for a, d in pairs):
            effects.append(Effect("steep slope", losses.steep, "12.13"))
    if all("river" in board.between(a, d) for a, d in pairs):
        effects.append(Effect("river", losses.river, "12.14"))
    return max(effects, key=lambda effect: effect.points, default=None)


def _on_defender(
    pack: Pack, side: str, attackers: Sequence[Fighter], defenders: Sequence[Fighter]
) -> Effect | None:
    losses = pack.files.tables.terrain.losses
    ground = {pack.board.terrain[each.hex] for each in defenders}
    effects = []
    if ground <= COVER:
        effects.append(Effect(" and ".join(sorted(ground)), losses.cover, "12.10"))
    if side == PRUSSIA and all(pack.fieldwork(d.hex, a.hex) for a in attackers for d in defenders):
        effects.append(Effect("fieldwork", losses.fieldwork, "12.11"))
    return min(effects, key=lambda effect: effect.points, default=None)
