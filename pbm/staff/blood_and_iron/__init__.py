"""The staff for Blood & Iron. `sheet.py` shows how the parts make up a turn."""

from pbm.staff.blood_and_iron.sheet import answer
from pbm.staff.blood_and_iron.standing import standing_orders

__all__ = ["answer", "standing_orders"]
