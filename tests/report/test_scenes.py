"""What the map's windows show: battles as they stood, every counter, and names in the clear."""

from itertools import pairwise

import pytest

from pbm.report import editions
from pbm.report.blood_and_iron.hindsight import rewound
from pbm.report.blood_and_iron.situation import events_of, situation
from pbm.rules.blood_and_iron.events import Fought
from tests.report.campaigns import campaign, example


def counters(scene):
    return {unit.piece.id: unit for pile in scene.piles for unit in (*pile.units, *pile.leaders)}


@pytest.mark.parametrize("pace", ["express", "strict"])
def test_undoing_a_step_gives_the_position_before_it(pace):
    games = campaign(pace=pace)
    for before, game in pairwise(games):
        was, undone = situation(before)[0], rewound(situation(game)[0], events_of(game))
        assert undone.position.at == was.position.at
        assert undone.position.disrupted == was.position.disrupted


@pytest.mark.parametrize("step", [9, 15, 19, 28])
def test_a_close_up_shows_the_fighters_as_they_were_counted(step):
    game = example("grand-battle", step)
    close_ups = editions.view(game, "map")["close_ups"]
    battles = [each for each in events_of(game) if isinstance(each, Fought)]
    assert battles
    for battle in battles:
        shown = counters(close_ups[battle.number])
        for fighter in (*battle.odds.attackers, *battle.odds.defenders):
            unit = shown[fighter.unit]
            assert unit.hex == fighter.hex
            assert unit.piece.strength["disrupted" in unit.states] == fighter.printed


@pytest.mark.parametrize("step", [2, 19, 28])
def test_the_sheets_show_every_counter_whole(step):
    map_ = editions.view(example("grand-battle", step), "map")
    sheets = map_["sheets"]()
    assert {unit for sheet in sheets for unit in counters(sheet)} == set(counters(map_["whole"]))
    for sheet in sheets:
        left, top, width, height = sheet.window.box
        for x, y in (pile.at for pile in sheet.piles):
            assert left + 22 < x < left + width - 22
            assert top + 26 < y < top + height - 26


def test_a_village_under_counters_is_named_beside_them_with_its_hex():
    game = example("grand-battle", 19)
    whole, places = editions.view(game, "map")["whole"], situation(game)[0].pack.board.places
    names = {name.text: name for name in whole.names if name.style == "place"}
    assert set(names) == set(places.values())
    covered = [pile.hex for pile in whole.piles if pile.units and pile.hex in places]
    assert covered
    assert all(names[places[hex_]].hex == hex_ for hex_ in covered)
    for x, y in (name.at for name in names.values()):
        assert all(abs(x - p.at[0]) > 22 or abs(y - p.at[1]) > 25 for p in whole.piles if p.units)
