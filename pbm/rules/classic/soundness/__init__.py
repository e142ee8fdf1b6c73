"""The checks that a classic pack must pass before it is played."""

from pbm.board.soundness import Faults, layout_faults
from pbm.rules.classic.shapes import PackFiles


def pack_faults(files: PackFiles) -> Faults:
    for trail, cause in layout_faults(files.map):
        yield ("map", *trail), cause
