"""The classic case format: what it accepts, when a case fails, and what `pbm try` says."""

import re
import shutil
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

from pbm import packs
from pbm.cli.trying import try_cases
from pbm.errors import Refusal
from pbm.game.cases.reading import pack_of, read_cases
from pbm.game.cases.verdict import try_case
from pbm.packs.loader import load_pack
from pbm.rules.classic import events
from pbm.text.templates import phrases

BATTLE = """\
title: A battle
pack: russian-campaign
phases: [axis combat]
map: {city: 1005, railway: 1005-1008}
units:
  A1: axis armor 8-7 tags german ss at 1009
  R1: russia infantry 4-4 at 1010
result: defender retreats 2
orders:
  axis: [attack 1010 with A1, retreat R1 to 1012]
expect:
  odds: 2-1
  units: {A1: 1009, R1: 1012}
"""
TITLE, ODDS = "title: A battle", "odds: 2-1"

pack = cache(load_pack)


def tried(text):
    [case] = read_cases(text, "case.yaml")
    return try_case(case, pack(case.pack) if case.pack == "russian-campaign" else pack_of(case))


def changed(old, new):
    assert old in BATTLE
    return BATTLE.replace(old, new)


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("R1: 1012", "R1: 1012 disrupted", "R1 should be 1012 disrupted, but is 1012."),
        ("A1: 1009", "A1: out of the game", "should be out of the game, but is 1009."),
        (ODDS, "odds: 3-1", "The list of odds should be 3-1, but is 2-1."),
        (ODDS, "strengths: 8 against 8", "but is 8 against 4."),
        (ODDS, "refused: C3.2", "but nothing was refused"),
        (ODDS, "holds: {axis: 1005}", "1005 should be axis, but is nobody."),
        (ODDS, "railways: {axis: 1006}", "1006 should be axis, but is russia."),
        (ODDS, "partisans: 1005", "should be 1005, but is none."),
        (ODDS, "pools: {ss: 1}", "should be 1, but is 0."),
        (ODDS, "drops: {A1: 1}", "should be 1, but is 0."),
        (ODDS, "weather: snow", "should be snow, but is clear."),
        (ODDS, "score: {axis: 1}", "Axis's score should be 1, but is 0."),
        (ODDS, "winner: russia", "but is nobody yet."),
        (ODDS, "asked: []", "but is axis attacks, axis retreat."),
        (ODDS, "next: axis supply", "but is axis second movement."),
        ("result: defender retreats 2", "", "The dice ran out"),
        (TITLE, "dice: [3]", "Dice are left over: 3."),
        ("to 1012]", "to 1012, move A1 1008]", "left over"),
        ("to 1012]", "to 1012, next sheet, lose A1]", "left over"),
        ("to 1012]", "to 1011]", "the case does not expect that"),
    ],
)
def test_a_case_fails_when_it_should(old, new, failure):
    assert failure in " ".join(tried(changed(old, new)).failures)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pack: russian-campaign", "rules: Russian Campaign"),
        (TITLE, "rules: classic"),
        ("axis armor 8-7 tags german ss at", "Axis Armor 8-8-7, tags German, SS, at"),
        ("  axis: [", "  Axis: ["),
        ("defender retreats 2", "dr"),
        (ODDS, 'odds: ["2:1"]'),
        ("attack 1010 with A1, retreat R1 to 1012", "retreat R1 to 1012, attack 1010 with A1"),
        (TITLE, "mechanisms: {Lower_Odds: No, weather: off, air support: {Range: 3}}"),
        (TITLE, "options: all"),
    ],
)
def test_other_spellings_mean_the_same(old, new):
    assert tried(changed(old, new)).failures == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("pack: russian-campaign", "rules: classic", 2, "names its pack"),
        ("russian-campaign", "russian-campain", 2, "Did you mean russian-campaign?"),
        ("russian-campaign", "open-table", 2, "the pack open-table is not"),
        ("axis combat", "axis combt", 3, "Did you mean axis combat?"),
        ("axis combat", "axis combat, axis set-up", 3, "comes once"),
        (TITLE, "options: sudden-deaf", 1, "Did you mean sudden-death?"),
        (TITLE, "turn: 0", 1, "choose a turn"),
        (TITLE, "weather: snew", 1, "Did you mean snow?"),
        (TITLE, "rulebook: {stackin: 2}", 1, "Did you mean stacking?"),
        (TITLE, "rulebook: {stacking: 0}", 1, "must be from 1"),
        (TITLE, "rulebook: {zones: {kind: sticky}}", 1, "but it is `sticky`"),
        (TITLE, "rulebook: {sequence: [combat]}", 1, "in pairs"),
        (TITLE, "mechanisms: {wether: no}", 1, "Did you mean weather?"),
        (TITLE, "mechanisms: {automatic victory: {odds: lots}}", 1, "not odds"),
        (TITLE, "mechanisms: {disruption: {movement: 1/2}}", 1, "lacks `defence`"),
        (TITLE, "mechanisms: {bases: {hexes: {axis: 9999}}}", 1, "off the map"),
        (TITLE, "mechanisms: {least drops: {P9: 2}}", 1, "no unit called P9"),
        (TITLE, "terrain: {woods: 0}", 1, "cannot be free"),
        (TITLE, "terrain: {woods: slow}", 1, "not a movement cost"),
        (TITLE, "columns: 2-1 1-1", 1, "from the worst odds"),
        (TITLE, "areas: {marsh: 9999}", 1, "off the map"),
        (TITLE, "holds: {axes: 1005}", 1, "Did you mean axis?"),
        (TITLE, "holds: {axis: 1006}", 1, "cannot be held"),
        (TITLE, "railways: {axis: 2020}", 1, "has no railway"),
        (TITLE, "pools: {nonesuch: 1}", 1, "not a part of the replacements"),
        (TITLE, "envelopes: {axis: {1942: Kiev}}", 1, "not a part of the objectives"),
        (TITLE, "victory: {hexes: {axis: {9999: 1}}}", 1, "off the map"),
        (TITLE, "dice: [0]", 1, "cannot show 0"),
        ("city: 1005", "citty: 1005", 4, "Did you mean city?"),
        ("armor 8-7", "armor", 6, "SIDE KIND VALUES"),
        ("8-7", "8", 6, "like 4-6"),
        ("axis armor", "prussia armor", 6, "not a side"),
        ("at 1009", "at 9909", 6, "off the map"),
        (" at 1009", "", 6, "say where A1 is"),
        ("at 1009", "waiting at nowhere", 6, "not a hex"),
        ("at 1009", "at 1009 disrupted", 6, "no disruption"),
        ("  A1: axis", "  TO: axis", 6, "cannot name a unit"),
        ("  R1: russia", "  a1: russia", 7, "given twice"),
        ("4-4 at 1010", "4-4 at 1009", 7, "with the enemy"),
        ("defender retreats 2", "defender flees", 8, "not an effect"),
        ("  axis: [", "  allies: [", 10, "not a side"),
        ("with A1", "with A11", 10, "Did you mean A1?"),
        (ODDS, "refused: 3.2", 12, "not a rule, such as C3.2"),
        (ODDS, "strengths: 2-1", 12, "not two strengths"),
        (ODDS, "winner: everybody", 12, "not a side"),
        ("R1: 1012", "R1: tired", 13, "one hex"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_case_is_refused_with_its_file_and_line(old, new, line, words):
    with pytest.raises(Refusal, match=rf"case\.yaml, line {line}: .*{re.escape(words)}"):
        tried(changed(old, new))


def test_a_digit_is_refused_for_a_die():
    with pytest.raises(Refusal, match="line 5: 0 falls to a roll of a die"):
        tried("""
            pack: grande-armee
            mechanisms: {weather: {turns: {1: "1-3 clear, 4-6 mud"}}}
            phases: [allies weather]
            dice: [0]
        """)


def test_a_side_may_concede():
    text = changed("attack 1010 with A1, retreat R1 to 1012", "concede").partition("  odds")[0]
    verdict = tried(f"{text}  winner: russia")
    assert verdict.failures == []
    assert "  The game goes to Russia, as the enemy concedes." in verdict.story


def test_every_event_and_every_cause_of_a_loss_has_a_sentence():
    worded = {code.partition("-")[0] for code in phrases("classic/cases")}
    kinds = {kind.__name__.lower() for kind in get_args(events.Event)}
    assert kinds - worded == {"mended", "partisansmoved"}
    losses = {f"eliminated-{cause.replace(' ', '-')}" for cause in get_args(events.Cause)}
    assert losses <= set(phrases("classic/cases"))


def test_a_folder_takes_the_place_of_the_pack_that_a_case_names(tmp_path):
    own = shutil.copytree(Path(packs.__file__).parent / "russian-campaign", tmp_path / "own")
    rules = own / "rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace("by: attacker", "by: owner"), "utf-8")
    (file := tmp_path / "case.yaml").write_text(BATTLE, "utf-8")
    assert CliRunner().invoke(try_cases, [str(file)]).exit_code == 0
    result = CliRunner().invoke(try_cases, [str(file), "--pack", str(own)])
    assert "Refused, on line 10: retreat R1 to 1012" in result.stdout
