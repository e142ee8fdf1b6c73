"""Stacking (8)."""

from collections.abc import Sequence

from pbm.board import Hex
from pbm.rules.blood_and_iron.field import Field, listed
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import ARTILLERY, LEADER, Piece
from pbm.sheets.faults import Fault, fault


def no_room(field: Field, piece: Piece, hex_: Hex) -> Fault | None:
    """Why a unit may not be in a hex, even in passing (8.2), given who is there."""
    stack = field.stacks.get(hex_)
    if not stack:
        return None
    if stack[0].side != piece.side:
        return fault("enemy-hex", "8.1, 9.3", unit=piece.id, hex=hex_, enemy=listed(stack))
    return cannot_join(field.pack, piece, [each for each in stack if each is not piece], hex_)


def cannot_join(pack: Pack, piece: Piece, friends: Sequence[Piece], hex_: Hex) -> Fault | None:
    """Leaders do not count (8.6), and disruption makes no difference (8.3)."""
    if piece.kind == LEADER:
        return None
    if len(friends) >= pack.limits.units_in_a_hex:
        return fault("hex-full", "8.1, 8.2", unit=piece.id, hex=hex_, others=listed(friends))
    if "stacking" in pack.options:
        for other in friends:
            if piece.troops and other.troops and piece.kind != other.kind:
                return fault("mixed-arms", "8.2, 8.4", unit=piece.id, hex=hex_, other=other.id)
            if not _belong_together(piece, other):
                return fault("mixed-corps", "8.2, 8.4", unit=piece.id, hex=hex_, other=other.id)
    return None


def _belong_together(a: Piece, b: Piece) -> bool:
    """Units of one corps, or reserve guns with anything of their army (8.4)."""
    return a.stacks_with == b.stacks_with or (a.army == b.army and ARTILLERY in (a.role, b.role))
