"""What a preview's template is given."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import cast

from pbm.game.check import Preview
from pbm.game.game import Game
from pbm.report.classic import reckoning
from pbm.report.classic.hindsight import rewound
from pbm.report.classic.situation import situation
from pbm.report.happenings import by_kind, kind
from pbm.rules.classic import tables
from pbm.rules.classic.events import Declared, Event, Forced, Fought, Odds, Supplied
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import forced_march
from pbm.rules.classic.pack import Pack
from pbm.sheets.stock_lines import named_in


def view(game: Game, checked: Preview) -> dict[str, object]:
    (field, decision), branches = situation(game), checked.branches
    pack, events = field.pack, branches[0].events if branches else []
    after = cast(Field, branches[0].table) if branches else field
    settled = bool(decision and decision.kind == "third step")
    named = [stock for each in named_in(checked.sheet.orders) for stock in each.stocks]
    listed = game.start.market.stocks if game.start.market else ()
    return {
        "pack": pack,
        "rehearsed": bool(branches),
        "events": by_kind(events),
        "course": events,
        "battles": [
            (each, None if settled else _other_choice(after, events, each))
            for each in events
            if isinstance(each, Fought)
        ],
        "rolls": _rolls(pack, events),
        "stocks": list(dict.fromkeys([*named, *listed])),
        "chances": partial(reckoning.chances, pack),
        "march_chances": partial(_march_chances, pack),
        "factors": partial(reckoning.factors, pack),
        "kind": kind,
    }


def _other_choice(after: Field, events: Sequence[Event], fought: Fought) -> Odds | None:
    """A rehearsal only guesses at the defender's supply, unless this sheet speaks of it."""
    if any(isinstance(each, Supplied) and each.number == fought.number for each in events):
        return None
    return reckoning.other_choice(rewound(after, events[events.index(fought) :]), fought.odds)


def _march_chances(pack: Pack, march: Forced) -> dict[str, int]:
    """In hundredths."""
    assert pack.has.forced_march
    ways = forced_march.chances(
        pack.has.forced_march, march.extra, bool(march.supply), march.halt_on
    )
    return dict(ways.most_common())


def _rolls(pack: Pack, events: Sequence[Event]) -> list[Event]:
    """An event for each die that this sheet's own step will roll. A declaration ends the step."""
    found: list[Event] = []
    for event in takewhile(lambda each: not isinstance(each, Declared), events):
        if isinstance(event, Forced):
            found += [event] * (1 if event.supply else 2)
        elif isinstance(event, Fought) and event.roll:
            found += [event] * tables.DICE[pack.files.tables.combat.dice][0]
        elif getattr(event, "roll", ""):
            found.append(event)
    return found
