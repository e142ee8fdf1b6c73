"""The checks that a pack must pass, so that the rules can trust whatever it says."""

from pbm.board.layout import build
from pbm.board.soundness import Faults, grid_of, layout_faults
from pbm.rules.blood_and_iron.pack import ADVANCED
from pbm.rules.blood_and_iron.pieces import SIDES
from pbm.rules.blood_and_iron.shapes import PackFiles
from pbm.rules.blood_and_iron.soundness.armies import army_faults, roster_of
from pbm.rules.blood_and_iron.soundness.charts import chart_faults
from pbm.rules.blood_and_iron.soundness.deployments import deployment_faults
from pbm.rules.blood_and_iron.soundness.reinforcements import reinforcement_faults
from pbm.rules.blood_and_iron.soundness.scenarios import scenario_faults
from pbm.rules.lessons import lesson_faults

_ONE_SIDED = ("fieldwork",)


def pack_faults(files: PackFiles) -> Faults:
    """Every fault of a pack. Each trail starts with the name of the file."""
    for trail, cause in layout_faults(files.map, _ONE_SIDED):
        yield ("map", *trail), cause
    yield from army_faults(files)
    yield from chart_faults(files)
    roster = roster_of(files.units)
    yield from reinforcement_faults(files, roster)
    book = files.scenarios
    for trail, cause in lesson_faults(book.lessons, book.scenarios, ADVANCED, SIDES):
        yield ("scenarios", *trail), cause
    # Without a grid, every hex that a scenario names would count as a further fault.
    if grid_of(files.map):
        board = build(files.map, _ONE_SIDED)
        yield from deployment_faults(files, roster, board)
        yield from scenario_faults(files, roster, board)
