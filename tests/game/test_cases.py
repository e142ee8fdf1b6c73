"""The case format: what it accepts, when a case fails, and what `pbm try` says."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbm.cli.trying import try_cases
from pbm.errors import Refusal
from pbm.game.cases.reading import read_cases
from pbm.game.cases.verdict import try_case
from pbm.packs.loader import load_pack

PACK = load_pack("blood-and-iron")
BATTLE = """\
title: A battle
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 1/2
dice: [2, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  odds: ["1:1"]
  units: {P1: 1010, A1: 1011 retreated}
"""


def tried(text):
    [case] = read_cases(text, "case.yaml")
    return try_case(case, PACK)


def changed(old, new):
    assert old in BATTLE
    return BATTLE.replace(old, new)


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("A1: 1011 retreated", "A1: 1011", "A1 should be 1011, but is 1011 retreated."),
        ("P1: 1010,", "P1: eliminated,", "P1 should be eliminated, but is 1010."),
        ('["1:1"]', '["2:1"]', "The list of odds should be 2:1, but is 1:1."),
        ('["1:1"]', "[]", "The list of odds should be none, but is 1:1."),
        ("[2, 4]", "[2]", "The dice ran out at the roll for prussia combat 1, which takes 2."),
        ("[2, 4]", "[2, 4, 6]", "Dice are left over: 6."),
        ("[retreat A1 to 1011]", "[]", "A line is missing"),
        ("to 1011]", "to 1011, disrupt A1]", "left over"),
        ("[retreat A1", "[move A1 1011, retreat A1", "out of order"),
        ("to 1011]", "to 1109]", "the case does not expect that"),
        ('odds: ["1:1"]', "refused: [7.3]", "but nothing was refused"),
        ('odds: ["1:1"]', "score: {prussia: 2}", "Prussia's score should be 2, but is 0."),
        ('odds: ["1:1"]', "winner: prussia", "should be prussia, but is nobody yet"),
        ('odds: ["1:1"]', "weather: heavy rain", "should be heavy rain, but is clear"),
        ('odds: ["1:1"]', "next: austria rally", "but is prussia rally"),
        ('odds: ["1:1"]', "replaced: [A1]", "should be a1, but is none"),
    ],
)
def test_a_case_fails_when_it_should(old, new, failure):
    assert failure in " ".join(tried(changed(old, new)).failures)


def test_a_refusal_under_another_rule_is_a_failure():
    text = changed("to 1011]", "to 1109]").partition("  odds")[0] + "  refused: [7.3, 12.50]"
    assert "the refusal was under 7.6, 12.5" in tried(text).failures[0]


def test_a_sandbox_shows_a_refusal_without_failing():
    verdict = tried(changed("to 1011]", "to 1109]").partition("expect:")[0])
    assert not verdict.failures
    assert "Refused, on line 10: retreat A1 to 1109" in verdict.story


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("prussia infantry 9-5/5-5 at 1009", "Prussian Infantry 9-5 / 5-5 at 1009, corps IV"),
        ("8-4/4-4 at", "8-4/4-4 corps 1st Light Division at"),
        ("[prussia combat]", "Prussia  Combat"),
        ("[2, 4]", "2 4"),
        ('["1:1"]', "1-1"),
        ("A1: 1011 retreated", "a1: Retreated at 1011"),
        ("P1", "CAV"),
        ("P1", "B-B"),
        ("[retreat A1 to 1011]", "[losses at 1010: retreat A1 to 1011]"),
        ("[retreat A1 to 1011]", "[stand A1, RETREAT a1 TO 1011]"),
        ("result: 1/2", "result: 1 / 2\nmap: {Road: [101, 102], creek: 101/102, level 2: []}"),
    ],
)
def test_other_spellings_mean_the_same(old, new):
    assert tried(changed(old, new)).failures == []


@pytest.mark.parametrize(
    "lines",
    [
        "[retreat A1 to 1011, A2 to 910]",
        '["retreat A1 to 1011, A2 to 0910"]',
        "[retreat A2 to 0910, retreat A1 to 1011]",
    ],
)
def test_two_retreats_go_on_one_line_or_two(lines):
    text = changed("[retreat A1 to 1011]", lines)
    text = text.replace("result:", "  A2: austria infantry 1-4/1-4 at 1010\nresult:")
    assert tried(text.replace("{P1: 1010", "{A2: 910 retreated")).failures == []


def test_cavalry_withdraws_in_each_of_two_phases():
    verdict = tried("""
        options: cavalry
        phases: [prussia combat, prussia combat]
        units: {P1: prussia infantry 9-5/5-5 at 1009, C1: austria cavalry 4-8/2-8 at 1010}
        orders:
          prussia: [attack 1010 with P1, advance P1, attack 1011 with P1]
          austria: [withdraw C1 to 1011, withdraw C1 to 1012]
        expect: {units: {P1: 1010, C1: 1012}}
    """)
    assert verdict.failures == []


def test_a_hit_number_holds_at_any_range_and_for_any_rating():
    verdict = tried("""
        options: [artillery]
        phases: [prussia bombardment]
        units: {G1: prussia horse artillery Z-1-6 at 101, A1: austria cavalry 4-8/2-8 at 5034}
        hit: 3
        dice: [3]
        orders: {prussia: [bombard 5034 with G1]}
        expect: {units: {A1: 5034 disrupted}}
    """)
    assert verdict.failures == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("prussia combat", "prussia combt", 2, "Did you mean prussia combat?"),
        ("[prussia combat]", "[]", 2, "nothing to play"),
        ("[prussia combat]", "[prussia set-up]", 2, "no `units`"),
        ("title: A battle", "rules: chess", 1, "must be blood-and-iron"),
        ("title: A battle", "options: [artilery]", 1, "Did you mean artillery?"),
        ("title: A battle", "scenario: mourning", 1, "Did you mean morning?"),
        ("title: A battle", "turn: 0", 1, "choose a turn"),
        ("title: A battle", "map: {wood: [1010]}", 1, "Did you mean woods?"),
        ("title: A battle", "map: {river: [1009/1011]}", 1, "do not touch"),
        ("title: A battle", "map: {town: [9999]}", 1, "off the map"),
        ("title: A battle", "costs: {woods: 0}", 1, "cannot be free"),
        ("title: A battle", "costs: {woods: lots}", 1, "not a movement cost"),
        ("title: A battle", "hit: often", 1, "not a hit number"),
        ("prussia infantry", "prussia tanks", 4, "SIDE KIND VALUES"),
        ("9-5/5-5", "9-5", 4, "the front and then the back"),
        ("at 1009", "at 9909", 4, "off the map"),
        (" at 1009", "", 4, "one hex"),
        ("  P1: prussia", "  TO: prussia", 4, "cannot name a unit"),
        ("8-4/4-4 at 1010", "8-4/4-4 at 1009", 5, "with the enemy"),
        ("infantry 8-4/4-4 at 1010", "artillery B-1-6 at 1010 disrupted", 5, "only infantry"),
        ("result: 1/2", "result: 12", 6, "not a combat result"),
        ("[2, 4]", "[2, 7]", 7, "cannot show 7"),
        ("with P1", "with P11", 9, "Did you mean P1?"),
        ("retreat A1", "retreet A1", 10, "not an order"),
        ('["1:1"]', "[even]", 12, "not odds"),
        ('odds: ["1:1"]', "refused: [stacking]", 12, "not a rule"),
        ("{P1: 1010", "{P7: 1010", 13, "no unit P7"),
        ("1011 retreated", "1011 tired", 13, "one hex"),
        ("[prussia combat]", f"[{'prussia rally, ' * 301}]", 2, "the limit here is 300"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_case_is_refused_with_its_file_and_line(old, new, line, words):
    with pytest.raises(Refusal, match=rf"case\.yaml, line {line}: .*{re.escape(words)}"):
        tried(changed(old, new))


def run(tmp_path, text):
    file = tmp_path / "case.yaml"
    file.write_text(text, encoding="utf-8")
    return CliRunner().invoke(try_cases, [str(file)])


def test_the_command_tells_the_story_and_names_the_cases_that_fail(tmp_path):
    result = run(tmp_path, f"{BATTLE}---\n{changed('P1: 1010,', 'P1: 1009,')}")
    assert result.exit_code == 1
    assert "A1 falls back from 1010 to 1011 (rule 12.5)." in result.stdout
    assert "2 cases played, 1 failed." in result.stdout
    assert "case.yaml, line 15: A battle" in result.stdout


def test_the_example_in_the_help_runs(tmp_path):
    result = run(tmp_path, try_cases.help.partition("pbm try woods.yaml\n")[2])
    assert (result.exit_code, "P1 is disrupted" in result.stdout) == (0, True)


def test_the_examples_in_the_docs_run_and_print_what_the_docs_show(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "cases.md").read_text("utf-8")
    result = run(tmp_path, "---\n".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)))
    assert result.exit_code == 0
    for printed in re.findall(r"```text\n(.*?)```", page, re.DOTALL):
        assert printed in result.stdout
