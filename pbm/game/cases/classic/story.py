"""What happened in a classic case, in plain words."""

from collections.abc import Iterator

import msgspec

from pbm.rules.cells import points
from pbm.rules.classic import events, odds
from pbm.rules.classic.field import Field
from pbm.sheets.faults import reason
from pbm.text.templates import phrases


def story(field: Field, with_dice: bool) -> list[str]:
    """A heading for each phase, and under it a sentence for each event.

    Battles are told `with_dice` unless the case gives their results.
    """
    lines, turns = [], {each.turn for each in field.events if isinstance(each, events.Began)}
    for event in field.events:
        if isinstance(event, events.Began):
            phase = f"{event.side} {event.phase}".strip()
            lines.append(
                _said("began-turn" if len(turns) > 1 else "began", phase=phase, turn=event.turn)
            )
        elif not (isinstance(event, events.Declared) and field.pack.strict):
            lines += [f"  {sentence}" for sentence in _sentences(event, with_dice)]
    return lines


def _sentences(event: events.Event, with_dice: bool) -> Iterator[str]:
    if isinstance(event, events.Mended):
        yield reason(event.fault, "classic")
        return
    facts = {name: _plain(value) for name, value in msgspec.structs.asdict(event).items()}
    facts |= {name: facts[name].title() for name in ("side", "winner", "by") if name in facts}
    facts |= {"rule": event.rule, **_further_facts(event)}
    if isinstance(event, events.Fought | events.Overran):
        yield from _reckoning(event.odds)
    # In a case that expects a refusal, play may go on with no dice.
    if facts.get("roll") and not facts["dice"]:
        return
    for code in _codes(event, with_dice):
        yield _said(code, **facts)


def _further_facts(event: events.Event) -> dict[str, str]:
    match event:
        case events.Moved():
            spent, allowance = points(event.spent), points(event.allowance)
            return {"spent": spent, "allowance": allowance, "to": event.path[-1]}
        case events.Fought():
            return {"effects": ", ".join(event.effects) or "no effect"}
        case events.Declared():
            return {"hexes": _plain(event.odds.hexes), "odds": event.odds.odds}
        case events.Sailed():
            return {"needed": str(event.safe_on + event.ports)}
        case events.Forced() if event.dice:
            return {"first": str(event.dice[0]), "second": str(event.dice[-1])}
    return {}


def _codes(event: events.Event, with_dice: bool) -> list[str]:
    """The sentences that tell an event, in order."""
    name = type(event).__name__.lower()
    match event:
        case events.Forced():
            first = "forced-supplied" if event.supply else "forced"
            return [first, *["forced-second"] * bool(event.straggling), f"forced-{event.outcome}"]
        case events.Sailed():
            first = "sailed-invading" if event.invasion else "sailed" if event.to else "sailed-off"
            return [first, "sailed-safely" if event.arrived else "sailed-and-sank"]
        case events.PartisansMoved():
            lifted = "partisans-lifted" if event.placed else "partisans-hunted"
            return [lifted] * bool(event.removed) + ["partisans-placed"] * bool(event.placed)
        case events.Recalled():
            return [name, *["recalled-missing"] * bool(event.missing)]
        case events.Fought():
            if event.odds.column in (odds.VICTORY, odds.WORSE):
                return [f"fought-{event.odds.column}"]
            return [name if with_dice else "fought-as-given"]
    return [f"{name} {_variety(event)}".strip().replace(" ", "-")]


def _variety(event: events.Event) -> str:
    """Which of an event's sentences fits."""
    match event:
        case events.Moved(how="march", origin=""):
            return "on"
        case events.Moved():
            return event.how
        case events.Eliminated():
            return event.cause
        case events.Patrolled():
            return event.outcome
        case events.Ended():
            return event.how if event.winner else "drawn"
        case events.Retreated(source="default"):
            return "by default"
        case events.Declared(final=True):
            return "final"
        case events.WeatherSet(dice=()) | events.Supplied(unit="") | events.Taken(side=""):
            return "not"
        case events.Deployed(at=at) | events.Revealed(objectives=at) if not at:
            return "not"
    return ""


def _reckoning(reckoned: events.Odds) -> Iterator[str]:
    facts = msgspec.structs.asdict(reckoned)
    if reckoned.supply:
        yield _said("attack-supplied", **facts)
    for each in (*reckoned.attackers, *reckoned.defenders):
        if each.rules:
            rules = f"rule{'s' * (len(each.rules) > 1)} {', '.join(each.rules)}"
            yield _said("strength", **{**msgspec.structs.asdict(each), "rules": rules})
    yield _said("odds", **facts)
    if reckoned.air:
        yield _said("odds-raised", **facts)
    if reckoned.lowered:
        yield _said("odds-lowered", **facts)
    elif reckoned.column not in (reckoned.odds, odds.VICTORY, odds.WORSE):
        yield _said("odds-column", **facts)


def _said(code: str, /, **facts: object) -> str:
    sentence = phrases("classic/cases")[code].format_map(facts)
    return sentence[0].upper() + sentence[1:]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
