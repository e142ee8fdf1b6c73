"""Units in some terrain never retreat, even if their owner would like them to (C7.6)."""

from collections.abc import Sequence

from pbm.rules.classic.events import StoodFirm
from pbm.rules.classic.field import Field
from pbm.rules.classic.pieces import Piece


def giving_way(field: Field, units: Sequence[Piece]) -> list[Piece]:
    """Those of some units that do retreat."""
    settings, terrain = field.pack.has.firm_ground, field.pack.board.terrain
    firm = [p for p in units if settings and terrain[field.hex_of(p)] in settings.terrain]
    field.events += [StoodFirm(each.id) for each in firm]
    return [each for each in units if each not in firm]
