"""What must hold in every game, however it is played.

The property tests and the soak run both check these. They are worked out here from the plain
position and events, and not by the code that they check.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice

import msgspec

from benchmarks.counsel import Standing, counsel_for, counselled, dice_of
from pbm.game.play import open_game, play_step
from pbm.game.rehearsal import rehearse
from pbm.game.sitting import Sitting
from pbm.game.table_top import Mailing, Player
from pbm.record.entries import Saved
from pbm.rules.blood_and_iron.rule_set import BloodAndIron
from pbm.rules.classic.rule_set import Classic
from pbm.rules.protocol import Rules
from pbm.sheets import general
from pbm.sheets.faults import Fault, explain

# Several times what the longest game needs at the strict pace.
MOST_MAILINGS = 3000


class Broken(Exception):
    """An invariant does not hold."""


def watched(
    rules: Rules, players: Mapping[str, Player], seed: str, standing: Standing, legal: bool
) -> list[Mailing]:
    """Play a whole game, and raise Broken at its first fault. `legal` sheets must be accepted."""
    game: list[Mailing] = []
    mailings = counselled(rules, players, seed, counsel_for(rules, seed, standing))
    for mailing in islice(mailings, MOST_MAILINGS):
        game.append(mailing)
        faults = [*_referees_slips(rules, mailing), *_surprises(rules, mailing, legal)]
        if isinstance(rules, BloodAndIron):
            faults += misplaced(rules, mailing.outcome.saved)
        if faults:
            raise Broken(f"mailing {len(game)}, from {mailing.seat}: {faults[0]}")
    if not game[-1].outcome.status.over:
        raise Broken(f"stuck in {game[-1].outcome.status} after {len(game)} mailings")
    labels = Counter(die.label for mailing in game for die in mailing.outcome.rolls)
    if repeated := [label for label, count in labels.items() if count > 1]:
        raise Broken(f"the label {repeated[0]} was rolled twice")
    return game


def misplaced(rules: BloodAndIron, saved: Saved) -> Iterator[str]:
    """In Blood & Iron, stacking (8) holds, and every unit is in at most one place."""
    pack, position = rules.pack, Sitting(rules, saved).table.snapshot()
    places = Counter([*position.at, *position.waiting, *position.eliminated])
    yield from (f"{unit} is in two places" for unit, count in places.items() if count > 1)
    stacks: dict[str, list[str]] = {}
    for unit, hex_ in position.at.items():
        stacks.setdefault(hex_, []).append(unit)
    for hex_, units in stacks.items():
        pieces = [pack.pieces[unit] for unit in units]
        fighting = [each for each in pieces if each.kind != "leader"]
        if hex_ in pack.going.closed or len(fighting) > 2 or len({p.side for p in pieces}) > 1:
            yield f"{' '.join(units)} cannot be in {hex_}"
        for a, b in combinations(fighting, 2) if "stacking" in pack.options else ():
            attached = a.army == b.army and "artillery" in (a.role, b.role)
            mixed = {a.kind, b.kind} == {"infantry", "cavalry"}
            if mixed or not (attached or a.stacks_with == b.stacks_with):
                yield f"{a.id} and {b.id} cannot share {hex_}"


def _book(rules: Rules) -> str:
    return "classic" if isinstance(rules, Classic) else "blood-and-iron"


def _referees_slips(rules: Rules, mailing: Mailing) -> Iterator[str]:
    """Every mend can be put into words, and no default or standing order's answer needs one."""
    for event in mailing.outcome.events:
        if event["event"] == "mended":
            cause = msgspec.convert(event["fault"], Fault)
            said = explain(cause, _book(rules))
            if cause.line and not cause.line.number:
                yield f"the referee's own line was illegal: {said}"


def _surprises(rules: Rules, mailing: Mailing, legal: bool) -> Iterator[str]:
    """A sheet with no error or doubt is not mended before dice or secrets have had their say."""
    rehearsal = rehearse(rules, mailing.before, mailing.seat, general.for_the_rules(mailing.lines))
    said = [explain(each, _book(rules)) for each in (*rehearsal.errors, *rehearsal.warnings)]
    if legal and rehearsal.errors:
        yield f"a legal sheet was refused: {said[0]}"
    if rehearsal.errors or any(each.weight != "advice" for each in rehearsal.warnings):
        return
    for event in mailing.outcome.events:
        rolled = event.get("dice") and event.get("outcome") not in ("miss", "no effect")
        if rolled or event.get("source") in ("standing", "default"):
            return
        if event["event"] == "mended":
            cause = msgspec.convert(event["fault"], Fault)
            if cause.seat == mailing.seat and cause.line in (None, *mailing.lines):
                yield f"an accepted sheet was mended: {explain(cause, _book(rules))}"


def replay(rules: Rules, game: Sequence[Mailing], seed: str, standing: Standing) -> None:
    """The same sheets and dice give the same steps, each resumed from JSON as from a record."""
    counsel, outcome = counsel_for(rules, seed, standing), open_game(rules)
    for number, mailing in enumerate(game, 1):
        saved = msgspec.json.decode(msgspec.json.encode(outcome.saved), type=Saved)
        outcome = play_step(rules, saved, {mailing.seat: mailing.lines}, counsel, dice_of(seed))
        if outcome != mailing.outcome:
            raise Broken(f"mailing {number} came out differently when it was replayed")
