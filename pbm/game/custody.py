"""Who could speak for each seat of a record, and whether each act and sheet came from them."""

from pbm.errors import Refusal
from pbm.game.agreements import DRAW, proposal
from pbm.game.check import header_faults
from pbm.game.envelopes import Desk, at_once, held_in, rolls_secretly
from pbm.game.game import Game
from pbm.game.signed import key_named, sheet_in
from pbm.record.entries import Act, Seat, Secret, SignedSheet
from pbm.sheets.commands import AGREEMENTS
from pbm.sheets.sheet import Sheet
from pbm.signing import signatures

_HAND_OVERS = ("bind", "rekey", "replace", "leave")
_ASKED_FOR = ("draw", "agree", "envelopes", "rekey")
_STAND_INS = {"hold": "referee", "staff": "staff"}


class Custody:
    """It covers the time since the newest report, in which a seat may have changed its key."""

    def __init__(self, game: Game) -> None:
        self._holders = {seat: [holder] for seat, holder in game.seats.items()}
        self._stand_ins: dict[str, str | None] = {}

    def admit(self, game: Game, act: Act) -> None:
        """Raises Refusal for an act that the record cannot hold."""
        if act.step != game.step.step or (game.step.status.over and act.act != "envelopes"):
            raise Refusal("it was not done while the report before it was awaiting an answer.")
        if (act.seat not in game.seats) and (
            act.seat or act.act in (*_HAND_OVERS, *_ASKED_FOR, "missed")
        ):
            raise Refusal("it names a seat that does not exist.")
        if (act.holder is None) == (act.act in _HAND_OVERS):
            raise Refusal("it changes a seat's hands without saying so, or says so and does not.")
        if act.act == "bind" and game.seats[act.seat].taken:
            raise Refusal(f"it gives away the seat of {act.seat}, which was taken.")
        if act.act == "leave" and act.holder != Seat():
            raise Refusal(f"it says that {act.seat} was left empty, and fills it.")
        if act.act in _ASKED_FOR:
            _check_command(game, act)
        if act.holder is not None:
            # A sheet that was sealed, or signed before a player's own change of key, still counts.
            earlier = self._holders[act.seat] if act.act == "rekey" or game.seal else []
            self._holders[act.seat] = [*earlier, act.holder]
        if act.act in ("missed", "resolve") and act.seat:
            self._stand_ins[act.seat] = _STAND_INS.get(act.detail)

    def check_sheet(self, sheet: SignedSheet) -> None:
        if sheet.by == self._stand_ins.get(sheet.seat):
            if sheet.by == "referee" and sheet_in(sheet.message).orders:
                raise Refusal(f"the sheet that stands in for {sheet.seat}'s gives orders.")
        elif not any(_wrote(holder, sheet) for holder in self._holders[sheet.seat]):
            raise Refusal(f"the sheet of {sheet.seat} does not bear that seat's signature.")

    def check_secret(self, secret: Secret) -> None:
        if not any(_sealed(holder, secret) for holder in self._holders[secret.seat]):
            raise Refusal(
                f"the standing orders of {secret.seat} do not bear that seat's signature."
            )


def check_shape(act: Act) -> None:
    """No act may carry what belongs to another kind."""
    carried = {"envelopes": act.sealed or act.openings, "agree": act.proposal, "seal": act.seal}
    if any(bool(load) != (act.act == deed) for deed, load in carried.items()):
        raise Refusal(f"it does not hold what an act of the kind {act.act} holds.")


def _wrote(holder: Seat, sheet: SignedSheet) -> bool:
    if sheet.by == "player":
        return bool(holder.key) and signatures.verifies(sheet.signature, sheet.message, holder.key)
    return (sheet.by == "staff" and holder.staff) or (sheet.by == "vouched" and holder.vouched)


def _sealed(holder: Seat, secret: Secret) -> bool:
    if holder.staff or holder.vouched:
        return not secret.signature
    return holder.taken and signatures.verifies_prehash(
        secret.signature, secret.prehash, holder.key
    )


def _check_command(game: Game, act: Act) -> None:
    holder = game.seats[act.seat]
    if act.command is None or holder.staff or not _wrote(holder, act.command):
        raise Refusal(f"it does not bear the signature of {act.seat}.")
    sheet = sheet_in(act.command.message)
    if header_faults(game, sheet) or sheet.seat != act.seat or not _asks_for(game, sheet, act):
        raise Refusal(f"the sheet in it is not {act.seat}'s request for it.")


def _asks_for(game: Game, sheet: Sheet, act: Act) -> bool:
    if act.act == "envelopes":
        desk = Desk(game, held_in(act.openings))
        desk.take(act.seat, sheet.orders)
        done = (tuple(desk.sealed), tuple(desk.openings)) == (act.sealed, act.openings)
        return done and at_once(game, sheet) and not rolls_secretly(sheet.orders)
    if act.holder is not None:
        keys = (each.argument for each in sheet.commands if each.word == "key")
        return any(Seat(key_named(each, [act.holder.key])) == act.holder for each in keys)
    offers = (each for each in sheet.commands if each.word in AGREEMENTS)
    return any(proposal(game, o.word, o.argument) == (act.proposal or DRAW) for o in offers)
