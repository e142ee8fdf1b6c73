"""The weather of a turn, or of each impulse, which holds for both sides (C9.1)."""

from pbm.rules.classic import tables
from pbm.rules.classic.events import WeatherSet
from pbm.rules.classic.field import Field
from pbm.rules.protocol import Phase


def roll(field: Field) -> Phase:
    if not (settings := field.pack.has.weather):
        return
    faces = tables.by_face(settings.turns.get(field.position.turn, "clear"))
    event = WeatherSet(faces[1])
    if len(set(faces.values())) > 1:
        label, dice = yield from field.roll("weather")
        event = WeatherSet(faces[dice[0] if dice else 1], label, dice)
    field.position.weather = [*field.position.weather[: field.position.impulse - 1], event.weather]
    field.events.append(event)
