"""Holding a proved record against what a player kept: an earlier record, a letter or a file."""

from pbm.errors import Refusal
from pbm.game.game import steps_of
from pbm.game.signed import digest, sheet_in
from pbm.game.verify import Proof, Unproven, verify
from pbm.record.chain import record_lines
from pbm.record.entries import Act, Step
from pbm.record.notices import find_notices
from pbm.record.receipts import Receipt, find_receipts
from pbm.sheets import general
from pbm.sheets.attachments import all_attached


def hold_against(proof: Proof, data: bytes, place: str) -> list[str]:
    """Say what the file confirms. Raises Refusal for a fork, a cut or a suppressed sheet."""
    if attached := _as_attached(proof, data, place):
        return attached
    if not data.startswith(b"\x1f\x8b") and (
        found := [
            *(_against_receipt(proof, *each, place) for each in find_receipts(data, place)),
            *(_against_notice(proof, *each, place) for each in find_notices(data, place)),
        ]
    ):
        return found
    try:
        lines = record_lines(data, place)
    except Refusal as refusal:
        raise Refusal(f"{refusal} It holds no receipt either, and no sheet attached it.") from None
    try:
        earlier = verify(lines)
    except Refusal as refusal:
        raise Refusal(
            f"{place} cannot serve as evidence, since it fails itself: {refusal}"
        ) from None
    return [_against_record(proof, earlier, place)]


def _as_attached(proof: Proof, data: bytes, place: str) -> list[str]:
    sought = digest(data)
    return [
        f"{place} is the file {each.name} that {sheet.seat} attached in step {step.step}."
        for step in steps_of(proof.links)
        for sheet in step.sheets
        if sought.encode() in sheet.message
        for each in all_attached(sheet_in(sheet.message).orders)
        if each.digest == sought
    ]


def _against_notice(proof: Proof, said: dict[str, str], key: str, place: str) -> str:
    if said.get("game") != proof.game.name or key != proof.game.start.referee:
        raise Refusal(f"{place} is the notice of a seal in another game, or by another referee.")
    act = next((link.entry for link in proof.links if link.hash == said.get("entry")), None)
    if not (isinstance(act, Act) and act.seal):
        raise Unproven(
            f"the seal of {said.get('time')} is missing, though the referee signed a notice of it. "
            "The history has forked, or this record is cut off."
        )
    last = [each for each in proof.game.acts if each.seal and each.step == act.step][-1]
    fate = "is in the record" if last is act else "is in the record, but was replaced"
    return f"The seal of {act.time} {fate}. Check that its notice came before its number."


def _against_record(proof: Proof, earlier: Proof, place: str) -> str:
    for mine, kept in zip(proof.links, earlier.links, strict=False):
        if mine.hash != kept.hash:
            raise Unproven(f"{mine.place}: {place} has another entry here. The history has forked.")
    if len(earlier.links) > len(proof.links):
        missing = earlier.links[len(proof.links)]
        raise Unproven(f"{missing.place} is missing: {place} has it, so this record is cut off.")
    return f"It agrees with {place} up to that record's last report, {earlier.game.code}."


def _against_receipt(proof: Proof, receipt: Receipt, key: str, place: str) -> str:
    game = proof.game
    what = f"the {receipt.sheet} sheet of {receipt.seat} for report {receipt.answers}"
    if receipt.game != game.name:
        raise Refusal(f"{place} is a receipt for the game {receipt.game}, and not for {game.name}.")
    if key != game.start.referee:
        raise Unproven(
            f"entry 1: the referee's key is not the one that signed the receipt in {place}."
        )
    at = next((i for i, link in enumerate(proof.links) if link.hash == receipt.after), None)
    if at is None:
        raise Unproven(
            f"report {receipt.answers} is missing, though the referee signed a receipt that names "
            "it. The history has forked, or this record is cut off."
        )
    link = next((each for each in proof.links[at + 1 :] if isinstance(each.entry, Step)), None)
    if link is None or not isinstance(link.entry, Step):
        return f"The receipt for {what} is good, and its step has not been run yet."
    played = _public if receipt.sheet == "public" else _secret
    verdict = _struck_out(proof, link.entry, receipt) or played(proof, link.entry, receipt)
    if not verdict:
        raise Unproven(
            f"{link.place}: {what} was received at {receipt.time}, and has been suppressed."
        )
    return f"The receipt for {what} is good: {verdict}."


def _struck_out(proof: Proof, step: Step, receipt: Receipt) -> str:
    """An act that all were told of, and that made the sheet void."""
    digests = [*(digest(s.message) for s in step.sheets), *(s.digest for s in step.secrets)]
    if receipt.digest in digests:
        return ""
    if step.ruling and step.ruling.kind in ("rollback", "restore", "draw", "result"):
        return f"it was not played, because of the {step.ruling.kind} in step {step.step}"
    if step.ruling and (step.ruling.seat != receipt.seat or receipt.sheet == "secret"):
        return f"{step.ruling.seat} forfeited before it was played"
    for act in proof.game.acts:
        voids = act.act in ("replace", "leave") and act.time >= receipt.time
        if voids and (act.step, act.seat) == (step.step - 1, receipt.seat):
            return "it was not played, because the seat changed hands"
    return ""


def _public(proof: Proof, step: Step, receipt: Receipt) -> str:
    for signed in step.sheets:
        sheet = sheet_in(signed.message)
        if signed.seat == receipt.seat and digest(signed.message) == receipt.digest:
            return "it was played"
        if (
            signed.seat == receipt.seat
            and signed.by in ("player", "vouched")
            and sheet.revision > int(receipt.revision)
        ):
            return "a later revision of it was played"
        if signed.seat != receipt.seat and general.concedes(sheet.orders):
            return f"{signed.seat} conceded before it was played"
    return ""


def _secret(proof: Proof, step: Step, receipt: Receipt) -> str:
    for secret in (each for each in step.secrets if each.seat == receipt.seat):
        if secret.digest == receipt.digest:
            return "it was put in force"
        opened = [
            each
            for ended in steps_of(proof.links)
            for each in ended.opened
            if digest(each.message) == secret.digest
        ]
        if not opened:
            return (
                f"another of that seat's, with the digest {secret.digest}, was put in force "
                "instead. Check that it is your later revision"
            )
        if sheet_in(opened[0].message).revision > int(receipt.revision):
            return "a later revision of it was put in force"
    return ""
