"""How much of its movement a unit has, by its kind, the impulse and the weather (C6.10)."""

from pbm.rules.classic import tables
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms.settings import Allowance
from pbm.rules.classic.pieces import Piece


def _row(field: Field, piece: Piece) -> Allowance | None:
    for row in chart.rows if (chart := field.pack.has.movement_chart) else ():
        if (
            row.impulse in (0, field.position.impulse)
            and (not row.weather or field.weather in row.weather)
            and (not row.units or piece.id in field.pack.named(row.units))
        ):
            return row
    return None


def allowance(field: Field, piece: Piece) -> int:
    """Never more than is printed."""
    row = _row(field, piece)
    return min(tables.part_of(piece.movement, row.movement), row.points) if row else piece.movement


def at_rest(field: Field, piece: Piece) -> bool:
    """Whether the chart gives it nothing, so that it cannot even be carried."""
    row = _row(field, piece)
    return bool(row and not (row.points and tables.share(row.movement)))
