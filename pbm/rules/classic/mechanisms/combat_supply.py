"""On some turns, a unit that is far from its side's cities fights at half strength (C8.4)."""

from pbm.board import Hex
from pbm.rules.classic.field import Field
from pbm.rules.classic.lines import traced
from pbm.rules.classic.pieces import Piece


def length(field: Field, piece: Piece) -> int | None:
    """How long the unit's line may be, if it needs one now."""
    settings = field.pack.has.combat_supply
    if not settings or piece.id not in field.pack.named(settings.units):
        return None
    if settings.weather and field.weather not in settings.weather:
        return None
    return settings.turns.get(field.position.turn)


def reaches(field: Field, side: str, hex_: Hex, hexes: int) -> bool:
    """It is traced afresh for each battle, since the last may have won or lost a city."""
    return bool(field.holds(side, traced(field, side, [hex_], hexes) & field.pack.cities))


def share(field: Field, piece: Piece) -> str:
    hexes, hex_ = length(field, piece), field.position.at.get(piece.id)
    return "1" if hexes is None or not hex_ or reaches(field, piece.side, hex_, hexes) else "1/2"
