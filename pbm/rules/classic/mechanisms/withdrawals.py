"""Units leave the game on set turns (C9.3)."""

from pbm.rules.classic.events import Recalled
from pbm.rules.classic.field import Field, ids


def recall(field: Field, side: str) -> bool:
    """Returns whether any had been eliminated, which costs the side this turn's replacements."""
    pack, position, settings = field.pack, field.position, field.pack.has.withdrawals
    names = settings.turns.get(position.turn, []) if settings else []
    if not (due := [p for p in pack.in_order(pack.named(names) - position.gone) if p.side == side]):
        return False
    missing = tuple(unit for unit in ids(due) if unit in position.eliminated)
    field.events.append(Recalled(ids(due), missing))
    position.eliminated.difference_update(missing)
    position.gone.update(missing)
    for piece in (each for each in due if each.id not in missing):
        field.eliminate(piece, "C9.3", "withdrawal")
    return bool(missing)
