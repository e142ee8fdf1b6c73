"""The drawn map: well formed, small, true to the board, and safe with any text."""

import re
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
import yaml

import pbm
from pbm.board.layout import Extent, Label, Layout, build
from pbm.report.terrain import SIDE, centre, legend_svg, terrain_svg, view_box

MAP_FILE = Path(pbm.__file__).parent / "packs" / "blood-and-iron" / "map.yaml"
BATTLEFIELD = msgspec.convert(
    yaml.load(MAP_FILE.read_bytes(), yaml.BaseLoader), Layout, strict=False
)
BOARD = build(BATTLEFIELD, one_sided=["fieldwork"])


def small(**layers):
    layout = Layout(Extent("0101", "0606"), **layers)
    return build(layout, one_sided=["fieldwork"]), layout


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("text")]


def stamps(svg, symbol):
    """The x, y and turn of each use of a symbol."""
    return [
        tuple(float(number) for number in re.findall(r"-?[\d.]+", use.get("transform")))
        for use in ElementTree.fromstring(svg).iter("use")
        if use.get("href") == f"#terrain-{symbol}"
    ]


def test_the_battlefield_shows_every_number_name_and_entry_area():
    svg = terrain_svg(BOARD, BATTLEFIELD)
    assert set(texts(svg)) >= {*BOARD.grid, *BOARD.places.values(), "Swiepwald", *"ABCDEFGHI"}
    assert len(svg.encode()) < 150_000


def test_map_and_legend_can_share_a_page():
    page = terrain_svg(BOARD, BATTLEFIELD) + legend_svg(BOARD)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', page)) <= set(ids)


def test_hexes_are_regular_and_inside_the_view_box():
    left, top, width, height = view_box(BOARD)
    for hex_ in BOARD.grid:
        x, y = centre(BOARD, hex_)
        assert left + SIDE < x < left + width - SIDE
        assert top + SIDE < y < top + height - SIDE
    for near in BOARD.grid.around["3014"]:
        apart = dist(centre(BOARD, "3014"), centre(BOARD, near))
        assert apart == pytest.approx(SIDE * 3**0.5, abs=0.2)


@pytest.mark.parametrize(("pair", "turn"), [("0303/0302", 0), ("0302/0303", 180)])
def test_a_fieldwork_points_outward(pair, turn):
    [(_, _, angle)] = stamps(terrain_svg(*small(hexsides={"fieldwork": pair})), "fieldwork")
    assert angle == turn


@pytest.mark.parametrize(("high", "turn"), [("0303", 0), ("0302", 180)])
def test_a_steep_hexside_points_downhill(high, turn):
    svg = terrain_svg(*small(hexsides={"steep": "0302/0303"}, levels={2: high}))
    [(_, _, angle)] = stamps(svg, "steep")
    assert angle == turn


def test_a_bridge_stands_only_where_a_route_crosses_water():
    board, layout = small(
        hexsides={"river": "0302/0303 0302/0403", "steep": "0303/0304"},
        routes={"road": ["0302-0305"]},
    )
    [(x, y, _)] = stamps(terrain_svg(board, layout), "bridge")
    assert dist((x, y), centre(board, "0302")) == pytest.approx(SIDE * 3**0.5 / 2, abs=0.2)
    assert x == centre(board, "0303")[0]


@pytest.mark.parametrize("hex_", BOARD.areas["Elbe bridges"])
def test_each_elbe_bridge_is_drawn(hex_):
    bridges = stamps(terrain_svg(BOARD, BATTLEFIELD), "bridge")
    assert any(dist((x, y), centre(BOARD, hex_)) < SIDE for x, y, _ in bridges)


@pytest.mark.parametrize(
    "layers",
    [
        {"terrain": {"marsh": "0303 0304"}},
        {"hexsides": {"wall": "0302/0303"}},
        {"routes": {"track": ["0302-0305"]}},
        {"levels": {9: "0303"}},
    ],
)
def test_unknown_words_are_drawn_and_explained(layers):
    plain, (board, layout) = small(), small(**layers)
    assert terrain_svg(board, layout).count("<path") > terrain_svg(*plain).count("<path")
    [[word]] = layers.values()
    assert any(str(word) in text.lower() for text in texts(legend_svg(board)))


def test_a_packs_text_stays_text():
    text = "</text><script>alert('1' & \"2\")</script>"
    board, layout = small(
        terrain={text: "0303"}, places={"0303": text}, labels=[Label(text, "0404")]
    )
    assert texts(terrain_svg(board, layout)).count(text) == 2
    assert text in texts(legend_svg(board))
