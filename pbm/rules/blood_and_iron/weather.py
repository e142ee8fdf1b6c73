"""Weather (6)."""

from pbm.rules.blood_and_iron.events import WeatherRolled
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.cells import faces
from pbm.rules.protocol import Phase


def weather_phase(field: Field, side: str) -> Phase:
    """One die may shift the marker one box along its track (6.2)."""
    if "weather" not in field.pack.options:
        return
    track, position = field.pack.files.tables.weather.track, field.position
    box = track[position.weather]
    label, dice = yield from field.roll("weather")
    if dice:
        shift = (dice[0] in faces(box.right)) - (dice[0] in faces(box.left))
        position.weather = min(max(position.weather + shift, 0), len(track) - 1)
        field.events.append(WeatherRolled(label, dice, weather(field)))


def weather(field: Field) -> str:
    """Without the option, it is always clear (6.3)."""
    if "weather" not in field.pack.options:
        return "clear"
    return field.pack.files.tables.weather.track[field.position.weather].weather


def added_to_shots(field: Field) -> int:
    """Rain spoils the gunners' aim (6.4, 6.5, 13.8)."""
    return field.pack.files.tables.weather.added_to_shots.get(weather(field), 0)


def starting_box(pack: Pack, name: str) -> int:
    """The right-most box for heavy rain, and otherwise the one nearest the centre."""
    track = pack.files.tables.weather.track
    boxes = [index for index, box in enumerate(track) if box.weather == name]
    if name == "heavy rain":
        return boxes[-1]
    return min(boxes, key=lambda index: abs(2 * index + 1 - len(track)))
