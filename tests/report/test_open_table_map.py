"""The ground of an open table, the parts of it that are shown, and its counters."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from pbm.board.numbering import Numbering
from pbm.report.open_table import pieces, windows
from pbm.report.open_table.colours import colours_of
from pbm.report.open_table.ground import field_of, ground_of, holds
from pbm.report.open_table.roster import roster
from pbm.rules.open_table.hidden import Step
from pbm.rules.open_table.position import Position, Unit, unit_key

LUFTWAFFE = Numbering((1, 1), (46, 43), "rows", slant=1)


def table(**laid):
    return Position(turn=1, round=1, asked=[], **laid)


def with_units(*names):
    return table(units={unit_key("a", name): Unit("a", name, "0101") for name in names})


def test_a_bare_table_has_no_ground():
    assert ground_of(table()) is None


@pytest.mark.parametrize(
    ("grid", "place", "neighbours"),
    [
        (Numbering((1, 1), (5, 5)), "0303", 6),
        (Numbering((1, 1), (5, 5), "rows"), "C-3", 6),
        (Numbering((1, 1), (5, 5), "rows", slant=-1), "C-3", 6),
        (Numbering((1, 1), (5, 5), "columns", squares=True), "C-3", 4),
    ],
)
def test_neighbours_share_an_edge(grid, place, neighbours):
    ground = ground_of(table(grid=grid))
    own = ground.shape(place)
    shared = [
        sum(dist(a, b) < 0.5 for a in own for b in ground.shape(other)) for other in ground.hexes
    ]
    assert shared.count(2) == neighbours
    assert set(ground.hexes) <= set(ElementTree.fromstring(ground.svg).itertext())


@pytest.mark.parametrize("grid", [None, Numbering((1, 1), (3, 3))])
def test_every_place_has_room_of_its_own(grid):
    ground = ground_of(table(grid=grid, areas=list("ABCDEFG"), hidden_zones=["I", "II"]))
    assert len(ground.centres) == 9 + len(grid or ())
    assert all(holds(ground.box, spot) for at in ground.centres for spot in ground.shape(at))
    for place, box, _ in ground.panels.values():
        assert [at for at, spot in ground.centres.items() if holds(box, spot)] == [place]


def test_a_large_grid_is_cropped_to_the_part_in_use():
    field = field_of(table(grid=LUFTWAFFE))
    used = [field.hexes[place] for place in ("R-18", "T-22")]
    part = windows.part_in_use(field, used)
    assert {"R-18", "T-22", "P-18"} <= part.hexes.keys()
    assert windows.fits_a_page(part.box)
    assert windows.details(part, used) == []


def test_scattered_counters_are_each_shown_larger():
    field, places = field_of(table(grid=LUFTWAFFE)), {"A-1", "A-46", "T-20", "U-21", "QQ-46"}
    parts = windows.details(field, [field.hexes[place] for place in places])
    assert len(parts) == 4
    assert places <= {place for part in parts for place in part.hexes}
    assert all(windows.fits_a_page(part.box) for part in parts)


def test_eight_seats_differ_in_black_and_white():
    def dark(colours):
        return sum(bytes.fromhex(colours.face[1:])) < 384

    for one, other in combinations(colours_of("abcdefgh").values(), 2):
        assert (dark(one), one.style) != (dark(other), other.style)


def test_counters_have_short_names_that_differ():
    names = "21st Panzer Division", "21st Polish Division", "Jagdgruppe10", "Jagdgruppe2", "JG1"
    tags = [entry.tag for entry in roster(with_units(*names), "a")]
    assert tags == ["21PD", "21PD~2", "Jagdgr2", "Jagdg10", "JG1"]


def test_a_secret_unit_changes_no_public_counter():
    position = with_units("Vercingetorix")
    public, secret = roster(position, "a", [Step("Vercingetoriges", "0202")])
    assert [public] == roster(position, "a")
    assert (secret.secret, secret.unit.place) == (True, "0202")


def test_an_arrow_follows_the_part_of_a_move_that_is_on_the_grid():
    hexes = {"0101": (0, 0), "0102": (0, 100)}
    arrow = pieces.arrow(pieces.Route("a", ("Camp", "0101", "0102", "Town"), False), hexes)
    assert (arrow.points[0], arrow.angle) == ((0, 0), 90)
    assert pieces.arrow(pieces.Route("a", ("Camp", "0101", "0101"), False), hexes) is None
