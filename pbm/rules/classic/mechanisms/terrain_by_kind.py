"""Terrain helps some kinds of defender more than others (C7.4)."""

from pbm.rules.classic.field import Field
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import Piece


def multiplier(field: Field, piece: Piece) -> int | None:
    """None where the terrain table's own applies."""
    settings, terrain = field.pack.has.terrain_by_kind, field.pack.board.terrain
    kinds = settings.defence.get(terrain[field.hex_of(piece)], {}) if settings else {}
    return kinds.get(piece.kind)


def advance_into(pack: Pack) -> list[str]:
    return pack.has.terrain_by_kind.advance_into if pack.has.terrain_by_kind else []
