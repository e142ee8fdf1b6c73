"""Laying out a rule case: its rules, and the position from which it starts."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from pbm.board.soundness import Trail, hex_faults
from pbm.errors import Refusal
from pbm.game.cases.blood_and_iron import ground
from pbm.game.cases.blood_and_iron.shapes import Written
from pbm.game.cases.blood_and_iron.units import described
from pbm.game.cases.board import BARE
from pbm.game.cases.case import Case, items, padded
from pbm.rules.blood_and_iron import sequence
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import ADVANCED, Pack
from pbm.rules.blood_and_iron.pieces import AUSTRIA, LEADER, Piece
from pbm.rules.blood_and_iron.position import Position
from pbm.rules.blood_and_iron.reinforcements import schedule
from pbm.rules.blood_and_iron.rule_set import RULE_SET, BloodAndIron, Table
from pbm.rules.blood_and_iron.shapes import PackFiles
from pbm.rules.blood_and_iron.weather import starting_box
from pbm.rules.protocol import Terms
from pbm.text.yamlfile import loose

# The stages that a case can name. The others only collect sheets, at the quicker paces.
PHASES = {
    **{
        loose(name): name
        for name, stage in sequence.STAGES.items()
        if stage.title not in ("orders", "declaration")
    },
    "austria reserves": "austria orders",
}
MARKERS = ("disrupted", "retreated", "moved")
_OFF_THE_MAP = re.compile(r"eliminated|off the map|(waiting at|rerouted to) \w+( or \w+)*")


class State(NamedTuple):
    """Where a unit is, and its markers in the order of `MARKERS`."""

    place: str
    markers: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.place, *self.markers))


def state_of(position: Position, unit: str) -> State:
    if unit in position.at:
        marked = (position.disrupted, position.retreated, position.moved)
        pairs = zip(MARKERS, marked, strict=True)
        return State(position.at[unit], tuple(name for name, units in pairs if unit in units))
    if waiting := position.waiting.get(unit):
        doing = "waiting at" if waiting.ready else "rerouted to"
        return State(f"{doing} {' or '.join(waiting.gates)}")
    return State("eliminated" if unit in position.eliminated else "off the map")


def read_state(case: Case[Written], trail: Trail, text: str, pack: Pack) -> State:
    words = text.lower().replace(",", " ").split()
    if _OFF_THE_MAP.fullmatch(" ".join(words)):
        return State(" ".join(word.upper() if len(word) == 1 else word for word in words))
    rest = [word for word in words if word not in (*MARKERS, "at", "in", "on")]
    if len(rest) != 1:
        markers = ", ".join(MARKERS)
        case.refuse(trail, f"give {trail[-1]} one hex, as in `at 1009`, and any of {markers}.")
    case.refuse_any(hex_faults(trail, padded(rest[0]), pack.grid))
    return State(padded(rest[0]), tuple(marker for marker in MARKERS if marker in words))


def lay_out(case: Case[Written], tree: Mapping[str, Any]) -> tuple[BloodAndIron, Table]:
    """`tree` is a pack as its loader gives it."""
    written = case.written
    case.limit(("units",), len(written.units))
    files = msgspec.convert(tree, PackFiles, strict=False)
    if written.scenario:
        pack, places = _in_a_scenario(case, tree, files), written.units
    else:
        units = described(case)
        files = ground.on_a_bare_board(case, files)
        files = ground.with_its_tables(case, files, {u.piece.rating for u in units} - {""})
        terms = Terms(BARE, case.options(ADVANCED), "strict", RULE_SET.revision)
        pack = Pack(files, terms, [each.piece for each in units])
        places = {each.key: each.where for each in units}
    rules = BloodAndIron(pack)
    table = rules.table(rules.opening())
    _set_the_clock(case, table)
    for key, where in places.items():
        _place(case, table, key, where)
    return rules, table


def _in_a_scenario(case: Case[Written], tree: Mapping[str, Any], files: PackFiles) -> Pack:
    written = case.written
    if written.map:
        case.refuse(("map",), "a scenario is played on the pack's map. Remove `map` or `scenario`.")
    try:
        terms = RULE_SET.terms(tree, written.scenario.lower(), items(written.options), "strict")
    except Refusal as refusal:
        case.refuse(("scenario",), str(refusal))
    ratings = set(map(str.upper, files.tables.bombardment.ratings))
    return Pack(ground.with_its_tables(case, files, ratings), terms)


def _set_the_clock(case: Case[Written], field: Field) -> None:
    written, position, scenario = case.written, field.position, field.pack.scenario
    if written.weather:
        position.weather = starting_box(field.pack, written.weather)
    if written.turn is None:
        return
    if not scenario.first_turn <= written.turn <= scenario.last_turn:
        case.refuse(("turn",), f"choose a turn from {scenario.first_turn} to {scenario.last_turn}.")
    position.turn = written.turn
    past = (each for each in schedule(field.pack) if max(each.turns) < written.turn)
    position.released.update(each.group for each in past)


def _place(case: Case[Written], field: Field, key: str, where: str) -> None:
    trail, position = ("units", key), field.position
    piece = case.unit(trail, key, field.pack.pieces)
    if piece.id in position.at or piece.id in position.eliminated:
        case.refuse(trail, f"{piece.id} is given twice. Keep only one.")
    where, replaced = re.subn(r"\breplaced\b", "", where, flags=re.IGNORECASE)
    state = read_state(case, trail, where, field.pack)
    position.waiting.pop(piece.id, None)
    if state.place == "eliminated":
        field.eliminate(piece)
        return
    if cause := _cannot_start(field, piece, state):
        case.refuse(trail, cause)
    field.put(piece, state.place)
    marked = (position.disrupted, position.retreated, position.moved)
    for marker, units in zip(MARKERS, marked, strict=True):
        if marker in state.markers:
            units.add(piece.id)
    if replaced:
        position.replaced.add(piece.id)
    if piece.side == AUSTRIA and piece.role == "headquarters":
        position.commander = piece.id


def _cannot_start(field: Field, piece: Piece, state: State) -> str:
    hex_ = state.place
    friends = field.stacks.get(hex_, [])
    if hex_ not in field.pack.grid or hex_ in field.pack.going.closed:
        return f"{piece.id} cannot start there. Give it a hex that units may enter."
    if any(each.side != piece.side for each in (*friends, *field.leaders.get(hex_, ()))):
        return f"{piece.id} cannot share {hex_} with the enemy (rule 8.1). Give it another hex."
    if piece.kind != LEADER and len(friends) >= field.pack.limits.units_in_a_hex:
        return f"{hex_} is full, so {piece.id} cannot start there (rule 8.1). Give it another hex."
    if "disrupted" in state.markers and not piece.troops:
        return "only infantry and cavalry can be disrupted (rule 14.1). Remove the word."
    return ""
