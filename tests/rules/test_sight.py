"""Line of sight over the whole battlefield."""

from random import Random

from pbm.rules.blood_and_iron.sight import across_fieldwork, obstacle
from tests.game.skirmish import rules_for


def test_sight_is_mutual_outside_fieldworks():
    pack, luck, seen = rules_for().pack, Random(1866), []
    for a in luck.sample(sorted(pack.grid), 400):
        for b in luck.sample([each for each in pack.grid.within(a, 8) if each != a], 10):
            works = across_fieldwork(pack, "austria", a, b)
            there = bool(obstacle(pack, "prussia" if works else "austria", a, b))
            assert there == bool(obstacle(pack, "prussia", b, a)), (a, b)
            seen.append(there)
    assert 0.1 < sum(seen) / len(seen) < 0.9


def test_a_fieldwork_only_ever_helps_an_austrian_gun():
    pack, helped = rules_for().pack, 0
    for gun in {a for (a, _), kinds in pack.board.hexsides.items() if "fieldwork" in kinds}:
        for target in set(pack.grid.within(gun, 8)) - {gun}:
            austrian, prussian = (obstacle(pack, s, gun, target) for s in ("austria", "prussia"))
            assert prussian or not austrian, (gun, target)
            helped += bool(prussian and not austrian)
    assert helped
