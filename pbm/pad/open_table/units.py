"""The units that one seat can see on an open table, and what it can do with them."""

from msgspec.structs import replace

from pbm.pad.open_table.forms import BOOK, new_unit
from pbm.pad.shapes import After, Before, Blank, Deed, Free, Unit
from pbm.report.open_table.colours import Colours
from pbm.rules.open_table.position import Position, unit_key
from pbm.rules.open_table.rule_set import Secrets

_MOVES = (
    "move {unit} from {} via {via} to {hex}",
    "move {unit} from {} to {hex}",
    "move {unit} via {via} to {hex}",
    "retreat {unit} to {hex}",
    "advance {unit} to {hex}",
)
_PLACINGS = tuple(
    f"place {{unit}}{values} {word} {{hex}}"
    for values in (" ({values})", "")
    for word in ("at", "in", "on")
)


def counters(
    position: Position, seat: str, secrets: Secrets | None, colours: dict[str, Colours]
) -> list[Unit]:
    """A hidden unit stands where it was last seen, unless the seat's own `secrets` say where."""
    shown = {}
    for known, unit in position.units.items():
        if unit.place and not unit.eliminated:
            shown[known] = replace(
                _counter(unit.seat, colours[unit.seat], unit.name, unit.place),
                id=unit.name if unit.seat == seat else f"{unit.seat}'s {unit.name}",
                about=BOOK.say("last-seen", seat=unit.seat) if unit.hidden else unit.seat,
                values=unit.note,
                mark=unit.mark,
                state="hidden" if unit.hidden else "seen",
            )
    for name, words in secrets.units if secrets else ():
        if place := position.place(words):
            known = unit_key(seat, name)
            counter = shown.get(known) or _counter(seat, colours[seat], name, place)
            shown[known] = replace(counter, hex=place, about=seat, state="hidden")
    return list(shown.values())


def _counter(seat: str, colours: Colours, name: str = "", place: str = "") -> Unit:
    return Unit(
        id=name,
        side=seat,
        hex=place,
        about=seat,
        values="",
        symbol="",
        face=colours.face,
        ink=colours.ink,
        letters="",
        size=1,
        company=0,
        escorts=False,
        label=name,
        style=colours.style,
    )


def tool(position: Position, seat: str, colours: Colours) -> Free:
    name, values = new_unit()
    mark, afterwards = BOOK.blank("mark-mark"), ("move {unit} to {hex} secretly",)
    deeds = [
        _deed("move", "move {unit} to {hex}", "seen", "seen", spellings=_MOVES),
        _deed("sneak", "secretly move {unit} to {hex}", "hidden", "hidden", spellings=afterwards),
        _deed(
            "new", "place {unit}{values} at {hex}", "new", "seen", name, values, spellings=_PLACINGS
        ),
        _deed("new-hidden", "secretly place {unit} at {hex}", "new", "hidden", name),
        _deed("mark", "mark {unit}: {mark}", "seen", "seen", mark),
        _deed("eliminate", "eliminate {unit}", "seen", "gone", spellings=("remove {unit}",)),
        _deed("hide", "hide {unit}", "seen", "hidden"),
        _deed("reveal", "reveal {unit}", "hidden", "seen"),
    ]
    recruit = _counter(seat, colours)
    return Free(*BOOK.heading("units"), deeds, recruit, list(position.hidden_zones), "none")


def _deed(
    code: str,
    phrase: str,
    needs: Before,
    leaves: After,
    *fields: Blank,
    spellings: tuple[str, ...] = (),
) -> Deed:
    """Any seat may handle a unit that is in view, but only its owner may make or hide one."""
    own = needs != "seen" or leaves == "hidden"
    return Deed(*BOOK.heading(code), phrase, list(fields), needs, leaves, own, spellings)
