"""What a report shows of any battlefield: the ground, the whole field, the front, and sheets."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import dist
from typing import Any

from pbm.board import Board, Hex
from pbm.board.layout import Layout
from pbm.report import windows
from pbm.report.curves import Box
from pbm.report.terrain import centre, legend_height, legend_svg, numbers_svg, terrain_svg, view_box

# On paper and in mail the key is set narrower than the map, and so is shown larger.
_KEY_WIDTH = 1350


def ground(board: Board, layout: Layout, **for_the_key: object) -> dict[str, object]:
    return {
        "box": view_box(board),
        "terrain": terrain_svg(board, layout, lettered=False),
        "numbers": numbers_svg(board),
        "legend": legend_svg(board),
        "legend_height": legend_height(board),
        "small_key": {
            "box": Box(0, 0, _KEY_WIDTH, 0),
            "legend": legend_svg(board, _KEY_WIDTH),
            "legend_height": legend_height(board, _KEY_WIDTH),
            **for_the_key,
        },
        **for_the_key,
    }


def scenes(
    board: Board, step: int, scene: Callable[[str, windows.Window], Any], action: Sequence[Hex]
) -> dict[str, object]:
    """`scene` draws a window under a name, with `piles` that each have a `hex` and a `side`.

    The front is where most of the `action` is. `sheets` is a function, as only paper needs the
    enlargements that show every counter.
    """
    whole = scene(f"map-{step}", windows.whole(board))
    occupied = {each.hex: each.side for each in whole.piles}
    action = action or _foremost(board, occupied)

    @cache
    def sheets() -> list[Any]:
        found = windows.covering(board, occupied, columns=21, rows=25)
        # Those of like height then stand side by side, and waste less paper.
        parts = sorted(found, key=lambda window: -window.box.height)
        return [scene(f"sheet-{step}-{number}", each) for number, each in enumerate(parts, 1)]

    front = scene(f"front-{step}", windows.busiest(board, action, 17, 10)) if action else None
    return {"whole": whole, "front": front, "sheets": sheets}


def _foremost(board: Board, sides: Mapping[Hex, str]) -> list[Hex]:
    """The hexes nearest to the enemy, or all of them while only one side is on the map."""
    if len(set(sides.values())) < 2:
        return list(sides)
    at = {hex_: centre(board, hex_) for hex_ in sides}

    def gap(hex_: Hex) -> float:
        return min(dist(at[hex_], at[each]) for each in sides if sides[each] != sides[hex_])

    return sorted(sides, key=gap)[:20]
