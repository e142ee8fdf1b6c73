"""A game's position and events, taken out of its record as the rules' own types."""

from typing import cast

import msgspec

from pbm.game.game import Game
from pbm.rules.blood_and_iron.events import Event
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.protocol import Decision


def situation(game: Game) -> tuple[Field, Decision | None]:
    """The field as the report shows it, and the decision that it waits on."""
    sitting = game.sitting()
    return cast(Field, sitting.table), sitting.decision


def events_of(game: Game) -> list[Event]:
    return msgspec.convert(game.step.events, list[Event])
