"""The staff for classic games. `sheet.py` shows how the parts make up a turn."""

from pbm.staff.classic.sheet import answer
from pbm.staff.classic.standing import standing_orders

__all__ = ["answer", "standing_orders"]
