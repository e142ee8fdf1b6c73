"""What a report's template is given."""

from collections.abc import Sequence
from functools import partial

from pbm.game.game import Game
from pbm.game.private import Private
from pbm.record.entries import Die
from pbm.report.classic import examples, questions, reckoning, roster, story
from pbm.report.classic.hindsight import rewound
from pbm.report.classic.situation import events_of, situation
from pbm.report.happenings import by_kind, kind
from pbm.rules.classic import victory
from pbm.rules.classic.events import Event, Odds
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import objectives
from pbm.rules.classic.mechanisms.paradrops import UNLIMITED
from pbm.rules.protocol import Decision
from pbm.sheets.faults import reason


def view(game: Game, seat: str | None = None, private: Private | None = None) -> dict[str, object]:
    """Nothing on this field is hidden, so only the reader's example orders are his own."""
    field, decision = situation(game)
    events = events_of(game)
    asked = decision if decision and decision.seat == seat else None
    return account_of(field, events, decision) | {
        "answers": questions.answers(field, asked) if asked else [],
        "seals": questions.seals(field, asked) if asked else {},
        "threats": list(questions.threats(field, asked)) if asked else [],
        **examples.for_a_turn(field, asked),
        "stocks": partial(_stocks, game.step.rolls),
        "reason": partial(reason, book=game.start.rules),
    }


def account_of(
    field: Field, events: Sequence[Event], decision: Decision | None = None
) -> dict[str, object]:
    """The field, and the events that led to it."""
    pack = field.pack

    def marched(account: story.Account | None) -> dict[str, list[roster.Unit]]:
        """Each side's units on the map, as the movement of an impulse left them."""
        then = rewound(field, events[account.marched :]) if account else field
        return {side: [roster.unit(then, p) for p in then.units(side)] for side in pack.sides}

    def if_supplied(battle: story.Battle) -> Odds | None:
        then = rewound(field, events[battle.moment :])
        return reckoning.other_choice(then, battle.odds) if battle.odds else None

    return {
        "pack": pack,
        "position": field.position,
        "weather": field.weather,
        "decision": decision,
        "events": by_kind(events),
        "accounts": story.accounts(events, decision),
        "fates": story.fates(pack, events),
        "captures": story.captures(events),
        "score": victory.score(field),
        "awards": victory.awards(field),
        "before": rewound(field, events).position.at,
        "rosters": {side: roster.roster(field, side) for side in pack.sides},
        "columns": {side: roster.columns(field, side) for side in pack.sides},
        "expected": {side: list(roster.expected(field, side)) for side in pack.sides},
        "years": objectives.years(pack),
        "unlimited": UNLIMITED,
        "marched": marched,
        "if_supplied": if_supplied,
        "factors": partial(reckoning.factors, pack),
        "kind": kind,
    }


def _stocks(rolls: Sequence[Die], label: str) -> list[str]:
    """The stock that gave each die of a roll, or nothing for one that was hashed."""
    return [die.stock for die in rolls if f"/{label}/die-" in die.label]
