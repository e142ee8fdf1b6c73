"""No roll costs a side more than one unit (C7.5)."""

from collections.abc import Sequence

from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.tables import ATTACKER, DEFENDER, Effect


def softened(pack: Pack, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if not (settings := pack.has.single_losses):
        return effects
    found: list[Effect] = []
    for effect in effects:
        if effect.what == "eliminated":
            back = Effect(effect.who, "retreats", settings.retreat, settings.retreat)
            found += [Effect(effect.who, "loses one"), back]
        elif effect.what == "exchange":
            found += [Effect(DEFENDER, "loses one"), Effect(ATTACKER, "loses one")]
        else:
            found.append(effect)
    return tuple(found)


def eligible(pack: Pack, party: Sequence[Piece]) -> list[Piece]:
    first = pack.named(pack.has.single_losses.first) if pack.has.single_losses else frozenset()
    return [each for each in party if each.id in first] or list(party)


def holds_both_sides(pack: Pack, code: str) -> bool:
    """Nobody advances after such an exchange."""
    exchange = any(each.what == "exchange" for each in pack.results.get(code, ()))
    return exchange and bool(pack.has.single_losses)
