"""The checks that a classic pack must pass, so that the rules can trust it under any options."""

from pbm.board.soundness import Faults, grid_of, layout_faults
from pbm.rules.classic.shapes import PackFiles
from pbm.rules.classic.soundness.charts import chart_faults
from pbm.rules.classic.soundness.choices import combination_faults
from pbm.rules.classic.soundness.glossary import Glossary
from pbm.rules.classic.soundness.names import force_faults, map_name_faults
from pbm.rules.classic.soundness.rulebook import rulebook_faults
from pbm.rules.classic.soundness.scenarios import scenario_faults


def pack_faults(files: PackFiles) -> Faults:
    """Every fault of a pack. Each trail starts with the name of the file."""
    for trail, cause in layout_faults(files.map):
        yield ("map", *trail), cause
    yield from map_name_faults(files)
    yield from force_faults(files)
    yield from chart_faults(files)
    # Without a grid or its two sides, nearly every line of the other files would be at fault.
    if grid_of(files.map) and len(files.units) == 2:
        known = Glossary(files)
        yield from rulebook_faults(known)
        yield from combination_faults(known)
        yield from scenario_faults(known)
