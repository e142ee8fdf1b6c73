"""What happened in a rule case, in plain words."""

from collections.abc import Iterator

import msgspec

from pbm.rules.blood_and_iron import events
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.cells import points
from pbm.sheets.faults import reason
from pbm.text.templates import phrases

_BOOK = "blood-and-iron"


def story(field: Field) -> list[str]:
    """A heading for each phase, and under it a sentence for each event."""
    lines = []
    for event in field.events:
        if isinstance(event, events.Began):
            title = "reserves" if event.phase == "orders" else event.phase
            lines.append(f"{event.side} {title}:".strip().capitalize())
        else:
            lines += [f"  {sentence}" for sentence in _sentences(event)]
    return lines


def _sentences(event: events.Event) -> Iterator[str]:
    if isinstance(event, events.Mended):
        yield reason(event.fault, _BOOK)
        return
    facts = {name: _plain(value) for name, value in msgspec.structs.asdict(event).items()}
    facts["rule"] = event.rule
    if isinstance(event, events.Moved):
        facts |= {"spent": points(event.spent), "allowance": points(event.allowance)}
    if isinstance(event, events.Arrived):
        facts["units"] = facts["units"] or f"the {event.group}"
    if isinstance(event, events.Fought):
        yield from _reckoning(event.odds)
    if "dice" not in facts or facts["dice"] or isinstance(event, events.Arrived):
        yield _said(f"{type(event).__name__.lower()}{_variety(event)}", **facts)


def _variety(event: events.Event) -> str:
    """Which of an event's sentences fits."""
    match event:
        case events.Moved(origin=""):
            return "-on"
        case events.Arrived(gates=()) | events.Rallied(steady=False) | events.Reserved(corps=()):
            return "-not"
        case events.Shot(added=added) if added:
            return "-in-rain"
        case events.Fought(result=result, losses=losses) if result != losses:
            return "-changed"
        case events.Caught(to=""):
            return "-lost"
        case events.Caught(casualty=True):
            return "-fell"
        case events.Ended(winner=None):
            return "-drawn"
    return ""


def _reckoning(odds: events.Odds) -> Iterator[str]:
    for each in (*odds.attackers, *odds.defenders):
        if each.rule:
            yield _said("strength", **msgspec.structs.asdict(each))
    yield _said("odds", attack=odds.attack, defence=odds.defence, column=odds.column)
    for whose, effect in (("attacker", odds.on_attacker), ("defender", odds.on_defender)):
        if effect:
            yield _said("effect", whose=whose, **msgspec.structs.asdict(effect))


def _said(code: str, **facts: object) -> str:
    sentence = phrases(_BOOK)[f"saw-{code}"].format_map(facts)
    return sentence[0].upper() + sentence[1:]


def _plain(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
