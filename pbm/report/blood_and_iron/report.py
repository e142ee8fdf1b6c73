"""What a report's template is given."""

from functools import partial

from pbm.game.game import Game
from pbm.game.private import Private
from pbm.report.blood_and_iron import questions, roster, story
from pbm.report.blood_and_iron.hindsight import rewound
from pbm.report.blood_and_iron.situation import events_of, situation
from pbm.report.happenings import by_kind, kind
from pbm.rules.blood_and_iron import setup, victory
from pbm.rules.blood_and_iron.events import Shot
from pbm.rules.blood_and_iron.pieces import SIDES
from pbm.rules.blood_and_iron.weather import weather
from pbm.sheets.faults import reason


def view(game: Game, seat: str | None = None, private: Private | None = None) -> dict[str, object]:
    """Nothing on this field is hidden, so it is the same for every reader."""
    field, decision = situation(game)
    pack, events = field.pack, events_of(game)
    set_up = {piece for side in SIDES for piece in setup.posts(pack, side)}
    return {
        "pack": pack,
        "position": field.position,
        "weather": weather(field),
        "decision": decision,
        "answers": questions.answers(field, decision) if decision else [],
        "threats": list(questions.threats(field, decision)) if decision else [],
        "events": by_kind(events),
        "phases": story.phases(events),
        "fates": story.fates(pack, events),
        # The map numbers its shots in the same way.
        "shots": [each for each in events if isinstance(each, Shot)],
        "score": victory.score(field),
        "awards": victory.awards(field),
        "before": rewound(field, events).position.at,
        "rosters": {side: roster.roster(field, side) for side in SIDES},
        "columns": {side: roster.columns(field, side) for side in SIDES},
        "expected": list(roster.expected(field, set_up)),
        "kind": kind,
        "reason": partial(reason, book=game.start.rules),
    }
