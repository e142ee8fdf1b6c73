"""The staff's orders as a whole sheet, header and all."""

from pbm import staff
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.table_top import numbered
from pbm.sheets.sheet import Sheet


def staff_sheet(game: Game, seat: str, with_standing_orders: bool = False) -> Sheet:
    if game.step.status.over:
        raise Refusal(f"The game {game.name} is over.")
    if seat not in game.step.waiting_for:
        raise Refusal(
            f"The game is waiting for {' and '.join(game.step.waiting_for)}, not for {seat}."
        )
    sitting = game.sitting()
    standing = (
        tuple(numbered(staff.standing_orders(sitting, seat))) if with_standing_orders else None
    )
    orders = tuple(numbered(staff.orders(sitting, seat)))
    return Sheet(game.name, seat, game.code, game.report.hash, orders=orders, standing=standing)
