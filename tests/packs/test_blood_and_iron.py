"""The pack is a reconstruction. These are the facts that the printed rules fix."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
import yaml

import pbm
from pbm.board import sight
from pbm.board.layout import build, spell_out
from pbm.board.paths import cheapest
from pbm.rules import cells
from pbm.rules.blood_and_iron import tables
from pbm.rules.blood_and_iron.pieces import formations, pieces_of
from pbm.rules.blood_and_iron.shapes import PackFiles

FOLDER = Path(pbm.__file__).parent / "packs" / "blood-and-iron"
PACK = msgspec.convert(
    {file.stem: yaml.load(file.read_bytes(), yaml.BaseLoader) for file in FOLDER.glob("*.yaml")},
    PackFiles,
    strict=False,
)
BOARD = build(PACK.map, one_sided=["fieldwork"])
GRID = BOARD.grid
ARMIES = {side: list(pieces_of(side, force)) for side, force in PACK.units.items()}
PIECES = {piece.id: piece for army in ARMIES.values() for piece in army}
FORMATIONS = {side: formations(army) for side, army in ARMIES.items()}
SCENARIOS = PACK.scenarios.scenarios
SETUPS = sorted({entry for scenario in SCENARIOS.values() for entry in scenario.setup.items()})
ELBE_BRIDGES = ("4816", "4820", "4725", "4730")


def named(side, names):
    return [unit for name in names for unit in FORMATIONS[side].get(name, [name])]


def reach(start, may_cross):
    """Steps from `start` to each hex that can be reached."""
    return cheapest(
        {start: 0}, lambda at: [(near, 1) for near in GRID.around[at] if may_cross(at, near)]
    )


def by_road(a, b):
    return BOARD.along(a, b) & {"road", "highway"}


# The map


def blockers(gun, target):
    """The hexes that block a shot under rule 13.5, leaving fieldworks aside."""
    low, high = sorted((gun, target), key=BOARD.level.get)
    top = BOARD.level[high]

    def blocks(hex_):
        level, cover = BOARD.level[hex_], BOARD.terrain[hex_] in ("woods", "town")
        if BOARD.level[low] == top:
            return level > top or (level == top and cover)
        near_the_foot = GRID.distance(hex_, low) <= GRID.distance(hex_, high)
        return level > top or (near_the_foot and (cover or level == top))

    return [step[0] for step in sight.line(GRID, gun, target) if all(map(blocks, step))]


def fires_across_fieldwork(gun, target):
    return any("fieldwork" in BOARD.between(gun, near) for near in sight.exits(GRID, gun, target))


@pytest.mark.parametrize(
    ("gun", "target", "blocked_by"),
    [
        ("2325", "2327", ["2326"]),
        ("2532", "2231", ["2331"]),
        ("2532", "2229", []),
        ("2713", "2412", ["2512"]),
        ("3030", "3532", []),
        ("2818", "2516", []),
    ],
)
def test_sight_examples(gun, target, blocked_by):
    assert blockers(gun, target) == blocked_by


def test_sight_examples_hold_for_the_printed_reasons():
    assert {BOARD.terrain[hex_] for hex_ in ("2326", "2331", "2431")} == {"town"}
    assert BOARD.terrain["2512"] == "clear"
    assert BOARD.level["2713"] == BOARD.level["2512"] > BOARD.level["2412"]
    assert BOARD.terrain["3231"] == "woods"
    assert BOARD.level["3030"] > BOARD.level["3532"]


def test_only_its_fieldwork_lets_2814_see_2412():
    in_the_way = blockers("2814", "2412")
    assert in_the_way
    assert all(BOARD.level[hex_] < BOARD.level["2814"] for hex_ in in_the_way)
    assert fires_across_fieldwork("2814", "2412")


def test_fieldworks():
    inside = {hex_ for (hex_, _), kinds in BOARD.hexsides.items() if "fieldwork" in kinds}
    assert inside >= {"2818", "3513", "3613", "3713", "3813", "3913", "4014", "4114", "4215"}
    assert "2718" not in inside
    assert fires_across_fieldwork("2818", "2516")
    assert not fires_across_fieldwork("2818", "3019")


def test_highway():
    from_4226 = reach("4226", lambda a, b: "highway" in BOARD.along(a, b))
    assert from_4226.cost["3722"] == 6
    assert from_4226.cost["4225"] > 1
    assert (BOARD.terrain["4225"], BOARD.level["4225"]) == ("clear", BOARD.level["4226"])
    way = from_4226.path("1806")
    assert {"4125", "3317", "3014", "2509", "2409"} <= set(way)
    scored = spell_out(SCENARIOS["morning"].victory.near[0].of)
    assert set(scored) == set(way[way.index("4125") : way.index("3317") + 1])


def test_hexsides_and_routes_join_neighbours():
    assert [(a, b) for a, b in [*BOARD.hexsides, *BOARD.routes] if b not in GRID.around[a]] == []


def test_steep_hexsides_lie_between_levels():
    steep = [pair for pair, kinds in BOARD.hexsides.items() if "steep" in kinds]
    assert steep
    assert [(a, b) for a, b in steep if BOARD.level[a] == BOARD.level[b]] == []
    assert set(BOARD.level.values()) == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("hex_", "name"),
    [
        ("3014", "Lipa"),
        ("3011", "Cistowes"),
        ("2722", "Problus"),
        ("2819", "Stresetitz"),
        ("2412", "Unter Dohalitz"),
        ("1806", "Klenitz"),
    ],
)
def test_villages_named_in_the_rules(hex_, name):
    assert (BOARD.places[hex_], BOARD.terrain[hex_]) == (name, "town")


def test_the_bistritz_parts_the_map_in_two():
    west = set(reach("1806", lambda a, b: "river" not in BOARD.between(a, b)).cost)
    assert set(BOARD.areas["east of the Bistritz"]) == set(GRID) - west
    heights = {hex_ for hex_ in west if BOARD.level[hex_] == 3}
    assert set(BOARD.areas["heights west of the Bistritz"]) == heights


@pytest.mark.parametrize("hex_", ["2409", "2412", "2218", "1324"])
def test_victory_hexes_on_the_bistritz_are_bridges(hex_):
    assert any(
        "river" in BOARD.between(hex_, near) and by_road(hex_, near) for near in GRID.around[hex_]
    )


def test_nothing_crosses_the_elbe():
    west = set(reach("3014", lambda a, b: "elbe" not in BOARD.between(a, b)).cost)
    assert set(GRID) - west == {hex_ for hex_ in GRID if BOARD.terrain[hex_] == "east bank"}
    assert all(a in west for a, _ in BOARD.routes)
    assert "4831" not in west


def test_guns_can_come_by_road_from_every_entry_area_and_elbe_bridge():
    on_the_roads = reach("3014", by_road).cost.keys()
    assert BOARD.areas["Elbe bridges"] == ELBE_BRIDGES
    assert on_the_roads >= set(ELBE_BRIDGES)
    assert [area for area in "ABCDEFGHI" if on_the_roads.isdisjoint(BOARD.areas[area])] == []


def test_entry_areas():
    edges = dict(ABCD="north", EFG="west", HI="south")  # noqa: C408
    for letters, edge in edges.items():
        for letter in letters:
            assert set(BOARD.areas[letter]) <= set(GRID.edge(edge))
    assert BOARD.areas["G"] == tuple(spell_out("1023-1032"))
    railway = {a for (a, _), kinds in BOARD.routes.items() if "railway" in kinds}
    assert railway & set(BOARD.areas["I"])


# The armies

SIZES = {
    "prussia": {
        "cavalry corps": 6, "3rd division": 3, "4th division": 3, "2nd corps cavalry": 1,
        "3rd corps infantry": 5, "7th division": 3, "8th division": 3, "reserve artillery": 3,
        "advance guard infantry": 2, "advance guard cavalry": 1, "16th division": 2,
        "2nd army cavalry corps": 3, "6th corps": 4, "5th corps": 7, "1st corps": 7,
    },
    "austria": {
        "saxons": 9, "1st corps": 7, "2nd corps": 7, "3rd corps": 8, "4th corps": 7, "6th corps": 7,
        "8th corps": 7, "10th corps": 7, "3rd corps infantry": 5, "4th corps infantry": 4,
        "1st light cavalry division": 4, "2nd light cavalry division": 2,
        "3rd reserve cavalry division": 2, "cavalry corps": 13, "reserve artillery": 4,
        "south army": 15,
    },
}  # fmt: skip


@pytest.mark.parametrize("side", SIZES)
def test_formations_have_the_printed_sizes(side):
    assert {name: len(FORMATIONS[side][name]) for name in SIZES[side]} == SIZES[side]


def test_ids_are_short_and_differ_across_both_sides():
    assert len(PIECES) == sum(map(len, ARMIES.values()))
    assert [unit for unit in PIECES if not re.fullmatch(r"(?=.*[A-Z])[A-Z\d]{2,5}", unit)] == []


def test_printed_values_occur():
    faces = {(piece.side, face) for piece in PIECES.values() for face in piece.values.split("/")}
    assert faces >= {("prussia", "9-5"), ("prussia", "5-3"), ("austria", "8-4"), ("austria", "6-4")}
    assert [PIECES[gun].values for gun in ("EA1", "EA2", "EA3")] == ["C-1-6", "B-1-6", "C-1-6"]


def test_leaders():
    leaders = [piece for piece in PIECES.values() if piece.kind == "leader"]
    assert {leader.side for leader in leaders} == {"austria"}
    assert min(leaders, key=lambda each: each.leadership[0].insubordination).corps == "4th corps"
    assert [leader.id for leader in leaders if len(leader.leadership) == 1] == ["EALB"]
    assert PIECES["BEN"].leadership[0].range == 2


# The tables


def test_combat_table():
    combat = PACK.tables.combat
    columns = combat.columns.split()
    assert [Fraction(*cells.odds(column)) for column in columns] == [
        *(Fraction(1, n) for n in range(5, 1, -1)),
        *range(1, 7),
    ]
    assert list(combat.rows) == list(range(2, 13))
    rows = [[tables.result(cell) for cell in row.split()] for row in combat.rows.values()]
    assert rows[6 - 2][columns.index("1:1")] == (1, 1)

    # A dash is better than a 0, which terrain can raise.
    losses = [[[-1 if n is None else n for n in cell] for cell in row] for row in rows]
    for run in (*losses, *zip(*losses, strict=True)):
        for worse, better in pairwise(run):
            assert better[0] <= worse[0]
            assert better[1] >= worse[1]


def test_hit_numbers_fall_with_range_and_fieldworks_never_hurt():
    for row in PACK.tables.bombardment.ratings.values():
        hits = [tables.hits(cell) for cell in row]
        assert all(in_the_open <= dug_in for in_the_open, dug_in in hits)
        assert all(far[0] <= near[0] and far[1] <= near[1] for near, far in pairwise(hits))
    ratings = {piece.rating for piece in PIECES.values() if piece.kind == "artillery"}
    assert ratings == set(PACK.tables.bombardment.ratings)


def test_light_rain_is_central_and_likeliest():
    track = PACK.tables.weather.track
    assert (track[len(track) // 2].weather, track[-1].weather) == ("light rain", "heavy rain")
    # In the long run the marker crosses each border as often one way as the other.
    shares = [Fraction(1)]
    for left, right in pairwise(track):
        shares.append(shares[-1] * len(cells.faces(left.right)) / len(cells.faces(right.left)))
    rain = sum(n for n, box in zip(shares, track, strict=True) if box.weather == "light rain")
    assert rain > sum(shares) / 2


# The scenarios


def zone(group):
    if group.in_:
        return set(BOARD.areas[group.in_])
    near = {hex_ for centre in spell_out(group.of) for hex_ in GRID.within(centre, group.within)}
    return near | set(spell_out(group.on))


def defaults(deployment):
    groups = PACK.scenarios.deployments[deployment]
    return {unit: hex_ for group in groups for unit, hex_ in group.default.items()}


@pytest.mark.parametrize(("side", "deployment"), SETUPS)
def test_defaults_place_every_unit_in_its_zone(side, deployment):
    for group in PACK.scenarios.deployments[deployment]:
        assert sorted(group.default) == sorted(named(side, group.units))
        assert set(group.default.values()) <= zone(group)
        if group.fills_every_hex:
            held = {at for unit, at in group.default.items() if PIECES[unit].kind != "leader"}
            assert held == zone(group)


@pytest.mark.parametrize(("side", "deployment"), SETUPS)
def test_defaults_obey_advanced_stacking_and_escort_guns(side, deployment):
    stacks = defaultdict(list)
    for unit, hex_ in defaults(deployment).items():
        if PIECES[unit].kind != "leader":
            stacks[hex_].append(PIECES[unit])
    alone = set()
    for stack in stacks.values():
        assert len(stack) <= 2
        assert len({piece.stacks_with for piece in stack}) == 1
        assert {piece.kind for piece in stack} != {"infantry", "cavalry"}
        if not any(piece.troops for piece in stack):
            alone |= {piece.id for piece in stack if piece.role != "artillery"}
    # Rule 17.3 spreads two corps of four brigades over five hexes each.
    assert alone == ({"2B2", "4B2"} if deployment == "austria at five" else set())


@pytest.mark.parametrize("deployment", ["austria at eight", "austria at five"])
def test_leaders_start_in_range_of_their_corps(deployment):
    at = defaults(deployment)
    assert set(at) == set(FORMATIONS["austria"]["north army"])
    for leader in named("austria", ["north army leader"]):
        corps = FORMATIONS["austria"][PIECES[leader].corps]
        furthest = max(GRID.distance(at[leader], at[unit]) for unit in corps)
        assert furthest <= PIECES[leader].leadership[0].range


@pytest.mark.parametrize("name", ["morning", "grand", "early-start"])
def test_the_sides_start_apart(name):
    austria, prussia = (SCENARIOS[name].setup[side] for side in ("austria", "prussia"))
    open_to_austria = set().union(*map(zone, PACK.scenarios.deployments[austria]))
    prussians = set(defaults(prussia).values())
    assert prussians.isdisjoint(open_to_austria)
    watched = {near for hex_ in defaults(austria).values() for near in GRID.around[hex_]}
    assert prussians.isdisjoint(watched)


def test_groups_of_reinforcements_have_the_printed_sizes():
    sizes = [len(named("prussia", group.units)) for group in PACK.scenarios.schedules["variable"]]
    # The Landwehr's group is printed as 1 unit, but names a division and a gun.
    assert sizes == [3, 6, 3, 8, 3, 1, 2, 3, 4, 6, 4, 7, 7]


def test_every_prussian_sets_up_or_arrives_once():
    groups = PACK.scenarios.schedules["variable"]
    arriving = [unit for group in groups for unit in named("prussia", group.units)]
    assert Counter([*defaults("prussia at five"), *arriving]) == Counter(
        piece.id for piece in ARMIES["prussia"]
    )


def test_only_the_2nd_armys_cavalry_may_never_come():
    uncertain = {
        group.group
        for schedule in PACK.scenarios.schedules.values()
        for group in schedule
        if set(tables.entries(group.turns[max(group.turns)])) not in ({0}, set(range(1, 7)))
    }
    assert uncertain == {"2nd Army Cavalry Corps"}
