"""The staff's orders as a whole sheet, header and all."""

import secrets

from pbm import staff
from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.game.table_top import numbered
from pbm.sheets.sheet import Sheet


def staff_sheet(
    game: Game, seat: str, with_standing_orders: bool = False, with_envelopes: bool = False
) -> Sheet:
    """Without either, it is public. The texts of its envelopes are the one thing left to chance."""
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
    wanted = sitting.decision.seals() if with_envelopes and sitting.decision else {}
    seals = [f"seal {name}: {secrets.choice(texts)}" for name, texts in wanted.items()]
    orders = tuple(numbered([*staff.orders(sitting, seat), *seals]))
    return Sheet(game.name, seat, game.code, game.report.hash, orders=orders, standing=standing)
