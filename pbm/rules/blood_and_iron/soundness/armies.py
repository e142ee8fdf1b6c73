"""Checks of `units.yaml`, and the names by which the other files may call its units."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec

from pbm.board.soundness import Faults, Trail
from pbm.rules.blood_and_iron import pieces
from pbm.rules.blood_and_iron.pieces import ARTILLERY, AUSTRIA, LEADER, SIDES, Piece
from pbm.rules.blood_and_iron.shapes import Corps, Counter, Force, PackFiles, Side
from pbm.rules.blood_and_iron.vocabulary import KEYWORDS
from pbm.rules.soundness import out_of_range, unknown

MAX_UNITS = 1000
_ID = re.compile(r"(?=.*[A-Z])[A-Z0-9]{2,8}")
_STAND_IN = Counter(name="", kind="infantry", values="1-1/1-1")


@dataclass(frozen=True)
class Roster:
    """Each side's units, and the units that each lower-case name stands for."""

    pieces: Mapping[str, Mapping[str, Piece]]
    names: Mapping[str, Mapping[str, tuple[str, ...]]]

    def named(self, side: str, names: Sequence[str]) -> list[str]:
        """The units that the known ones among `names` stand for."""
        known = self.names[side]
        return list(dict.fromkeys(unit for name in names for unit in known.get(name.lower(), ())))

    def name_faults(self, trail: Trail, side: str, name: str) -> Faults:
        if name.lower() not in self.names[side]:
            spelt = [
                units[0] if units[0].lower() == n else n for n, units in self.names[side].items()
            ]
            yield from unknown(trail, name, spelt, f"{side.title()}n unit or formation")

    def list_faults(self, trail: Trail, side: str, names: Sequence[str]) -> Faults:
        if not names:
            yield trail, "the list is empty. Name at least one unit or formation."
        for index, name in enumerate(names):
            yield from self.name_faults((*trail, index), side, name)


def roster_of(forces: Mapping[Side, Force]) -> Roster:
    """The roster of even a faulty file, so that one fault does not breed others."""
    by_side: dict[str, dict[str, Piece]] = {side: {} for side in SIDES}
    for side, force in forces.items():
        by_side[side] = {each.id: each for each in _pieces_without_values(side, force)}
    names = {
        side: {**{unit.lower(): (unit,) for unit in units}, **pieces.formations(units.values())}
        for side, units in by_side.items()
    }
    return Roster(by_side, names)


def _pieces_without_values(side: str, force: Force) -> Iterator[Piece]:
    for corps_name, corps in force.corps.items():
        for unit, counter in corps.units.items():
            stand_in = msgspec.structs.replace(_STAND_IN, division=counter.division)
            blank = pieces.piece(unit, stand_in, side, corps_name, corps)
            yield replace(blank, kind=counter.kind.removeprefix("horse "))


def army_faults(files: PackFiles) -> Faults:
    for missing in (side for side in SIDES if side not in files.units):
        yield ("units",), f"the file lacks `{missing}`. Add that side's army."
    owners: dict[str, str] = {}
    for side, force in files.units.items():
        yield from out_of_range(("units", side, "rallies on"), force.rallies_on, 1, 6)
        count = sum(len(corps.units) for corps in force.corps.values())
        if not 0 < count <= MAX_UNITS:
            yield ("units", side), f"{side} has {count:,} units. Give it from 1 to {MAX_UNITS:,}."
        for name, corps in force.corps.items():
            trail = ("units", side, "corps", name)
            yield from _corps_faults(trail, side, name, corps)
            for unit in corps.units:
                here = (*trail, "units", unit)
                yield from _id_faults(here, unit, owners)
                yield from _counter_faults(here, unit, corps, files)
                owners.setdefault(unit.upper(), f"{side.title()}'s {name}")


def _corps_faults(trail: Trail, side: str, name: str, corps: Corps) -> Faults:
    leaders = sum(counter.kind == LEADER for counter in corps.units.values())
    if not corps.units:
        yield trail, f"{name} has no units. Give it some, or remove it."
    elif side == AUSTRIA and corps.role == "line" and not leaders:
        yield trail, f"{name} has no leader (rule 16.1). Add one, or give the corps another role."


def _id_faults(trail: Trail, unit: str, owners: Mapping[str, str]) -> Faults:
    if not _ID.fullmatch(unit):
        yield trail, f"{unit} cannot be an id. Use 2 to 8 capitals and digits, with a letter."
    if unit.lower() in KEYWORDS:
        yield trail, f"{unit} cannot be an id: orders use that word. Choose another."
    if owner := owners.get(unit.upper()):
        yield trail, f"the id {unit} is already used in {owner}. Give each unit its own."


def _counter_faults(trail: Trail, unit: str, corps: Corps, files: PackFiles) -> Faults:
    counter = corps.units[unit]
    try:
        read = pieces.piece(unit, counter, side="", corps_name="", corps=corps)
    except ValueError as error:
        yield (*trail, "values"), f"{unit} cannot have the values `{counter.values}`: {error}."
        return
    ratings = map(str.upper, files.tables.bombardment.ratings)
    if read.kind == ARTILLERY and read.rating not in ratings:
        advice = "Add its row to tables.yaml, or change the rating."
        yield (
            (*trail, "values"),
            f"the bombardment table lacks {unit}'s rating {read.rating}. {advice}",
        )
