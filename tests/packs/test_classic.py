import csv
import json
import shutil
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from pbm.errors import Refusal
from pbm.game.table_top import play_through
from pbm.packs import loader
from pbm.packs.loader import load_pack
from pbm.rules.classic.mechanisms.settings import Mechanisms
from pbm.rules.classic.rule_set import RULE_SET
from pbm.rules.classic.soundness.settings import SETTINGS

ROWS = "".join(f"    {roll}: AE DR DE\n" for roll in range(1, 7))
BORDER = {
    "pack": "name: border\ntitle: A border war\nrules: classic\n",
    "map": """\
grid: {first: 0101, last: 0605}
terrain:
  city: 0203 0503
  fort: 0401
  sea: 0105 0205
hexsides:
  river: 0303/0403
routes:
  road: [0202 0302]
  railway: [0203 0303 0403 0503]
areas:
  west: 0101-0104
places: {0203: Westburg, 0503: East End}
""",
    "units": """\
blue:
  title: Blue
  source: printed
  home: west
  formations:
    1st Corps:
      B1: {name: Foot, kind: infantry, values: 4-4}
      B2: {name: Tanks, kind: armor, values: 6-3-6, tags: [guards]}
      B3: {name: Reserve, kind: infantry, values: 2-4}
      BS: {name: Train, kind: supply, values: 0-4}
red:
  title: Red
  source: printed
  home: east
  formations:
    Front:
      R1: {name: Rifles, kind: infantry, values: 3-3}
      R2: {name: Militia, kind: infantry, values: 1-3}
""",
    "tables": f"""\
combat:
  source: printed
  dice: one die
  columns: 1-2 1-1 2-1
  rows:
{ROWS}  worse: AE
  results:
    AE: attacker eliminated
    DR: defender retreats 1
    DE: defender eliminated
terrain:
  source: printed
  hexes:
    clear: {{cost: 1}}
    city: {{cost: 1, defence: 2}}
    fort: {{cost: 2, costs: {{armor: no}}}}
    sea: {{cost: no}}
  hexsides:
    river: {{cost: 0}}
  routes: {{road: 1/2}}
""",
    "rules": """\
source: printed
sequence: [arrivals, movement, combat]
stacking: 2
zones: {kind: rigid}
combat: {compulsory: yes, retreats moved by: owner, advance into: [any]}
cities: {terrain: [city]}
""",
    "scenarios": """\
source: printed
scenarios:
  raid:
    title: The raid
    last turn: 3
    dates: [May, June, July]
    set up:
      blue:
        - in: west
          default: {B1: 0202, B2: 0202, BS: 0202}
      red:
        - default: {R1: 0503}
    holds: {blue: 0203, red: 0503}
    spare: [R2]
    reinforcements:
      - {turn: 2, units: [B3], at: west}
    victory:
      hexes: {blue: {0503: 5}}
      outright: [{side: red, holds: city}]
lessons:
  - {scenario: raid, explains: {Moving: Count the hexes.}}
""",
}


def write(folder, *edits):
    """Each edit is a file, some of its text, and what takes its place. No text adds to the end."""
    texts = dict(BORDER)
    for file, old, new in edits:
        assert old in texts[file]
        texts[file] = texts[file].replace(old, new, 1) if old else texts[file] + new
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return str(folder)


def faults(folder):
    """Each fault's file, the text of its line, and its cause."""
    with pytest.raises(Refusal) as refusal:
        load_pack(folder)
    found = []
    for fault in str(refusal.value).splitlines():
        path, _, rest = fault.partition(", line ")
        number, _, cause = rest.partition(": ")
        lines = Path(path).read_text(encoding="utf-8").splitlines()
        found.append((Path(path).stem, lines[int(number) - 1], cause))
    return found


def block(mechanisms, indent):
    sourced = (each.replace("{*", "{source: printed, ") for each in mechanisms)
    return "".join(f"{indent}{each}\n" for each in ("mechanisms:", *(f"  {m}" for m in sourced)))


def on(*mechanisms):
    return "rules", "", block(mechanisms, "")


def options(**switches):
    texts = (f"  {name}:\n    about: More.\n{block(m, '    ')}" for name, m in switches.items())
    return "rules", "", "options:\n" + "".join(texts)


def phase(name):
    return "rules", "combat", f"combat, {name}"


def test_a_small_pack_is_sound(tmp_path):
    assert list(load_pack(write(tmp_path))["units"]) == ["blue", "red"]


# The file, the text to change, its replacement, the text on the line at fault, and the cause.
DAMAGE = [
    ("map", "0401", "0409", "fort:", "0409 is off the map"),
    ("map", "fort:", "ford:", "ford:", "Did you mean fort?"),
    ("map", "river:", "ditch:", "ditch:", "no hexside in tables.yaml called ditch"),
    ("map", "road:", "roads:", "roads:", "Did you mean road?"),
    ("map", "west:", "city:", "city: 0101", "also a kind of terrain"),
    ("map", "west:", "ports:", "ports:", "a meaning of its own"),
    ("map", "west:", "west, north:", "west, north", "with no comma"),
    ("map", "Westburg", "Frankfurt/Oder", "places", "Write it as Frankfurt Oder"),
    ("map", "Westburg", "east end", "places", "0203 is called East End too"),
    ("map", "Westburg", "112 Hill", "places", "Begin with another word"),
    ("units", "", "green: {title: G, source: printed, home: west, formations: {}}", "blue", "two"),
    ("units", "red:", "Red Army:", "Red Army", "`seat` line cannot hold"),
    ("units", "red:", "referee:", "referee", "the club uses that word"),
    ("units", "R2:", "B1:", "Militia", "already used in 1st Corps"),
    ("units", "R2:", "r2:", "r2:", "capitals and digits"),
    ("units", "R2:", "22:", "22:", "with a letter"),
    ("units", "R2:", "VIA:", "VIA:", "sheets use that word"),
    ("units", "R2:", "SEAT:", "SEAT:", "sheets use that word"),
    ("units", "R2:", "GUARDS:", "GUARDS:", "from `guards`"),
    ("units", "R2:", "1ST:", "1ST:", "from `1st corps`"),
    ("units", "R2:", "WESTBURG:", "WESTBURG:", "from `Westburg`"),
    ("units", "6-3-6", "6/3/6", "B2:", "write the values like 4-6"),
    ("units", "6-3-6", "6-0-6", "B2:", "needs a defence"),
    ("units", "Front:", "The Front:", "The Front", "`the` means something else"),
    ("units", "[guards]", "[a b c d e f g]", "B2:", "1 to 6 words"),
    ("tables", "    4: AE DR DE\n", "", "rows:", "lacks row 4"),
    ("tables", "one die", "two dice", " 1:", "no roll leads to row 1"),
    ("tables", "one die", "digit", "rows:", "lacks row 0, 7, 8, 9"),
    ("tables", "4: AE DR", "4: AE", " 4:", "2 results for 3 columns"),
    ("tables", "4: AE", "4: EX", " 4:", "no code under `results` called EX"),
    ("tables", "worse: AE", "worse: AS", "worse", "called AS"),
    ("tables", "1-2 1-1", "1-1 1-2", "columns", "1-2 follows 1-1"),
    ("tables", "1-2 1-1", "1-0 1-1", "columns", "1-0 is not odds"),
    ("tables", "1-2 1-1", "1-2 " * 40, "columns", "Keep to 40"),
    ("tables", "retreats 1", "runs", "DR:", "`defender runs` is not an effect"),
    ("tables", "defender retreats 1", "", "DR:", "DR is empty"),
    ("tables", "clear:", "open:", "hexes:", "lacks `clear`"),
    ("tables", "cost: 2", "cost: 0", "fort:", "cannot be free"),
    ("tables", "armor: no", "armor: two", "fort:", "not a movement cost"),
    ("tables", "armor: no", "armour: no", "fort:", "Did you mean armor?"),
    ("tables", "{cost: no}", "{cost: no, costs: {armor: 1}}", "sea:", "never be attacked"),
    ("tables", "defence: 2", "defence: 0", "city:", "from 1 to 9"),
    ("tables", "{cost: 0}", "{cost: 0, stops: yes}", "river:", "only a hex can stop"),
    ("tables", "1/2}", "no}", "routes:", "cannot be `no`"),
    ("rules", "movement, combat", "combat, movement", "sequence", "in pairs"),
    ("rules", ", movement, combat", "", "sequence", "at least one"),
    ("rules", "combat", "combat" + ", movement, combat" * 3, "sequence", "4 impulses"),
    ("rules", "arrivals", "arrivals, arrivals", "sequence", "only once"),
    ("rules", "arrivals, movement", "movement, arrivals", "sequence", "before `movement`"),
    ("rules", "arrivals", "new supply", "sequence", "after `movement`"),
    ("rules", "stacking: 2", "stacking: 0", "stacking", "from 1 to 99"),
    ("rules", "rigid", "rigid, not in: [forts]", "zones", "Did you mean fort?"),
    ("rules", "[any]", "[all]", "advance", "no terrain in tables.yaml called all"),
    ("rules", "[city]", "[town]", "cities", "called town"),
    (*options(all=["lower odds: yes"]), "all:", "neither `all` nor `none`"),
    (*options(plain=["lower odds: no"]), "mechanisms", "switches nothing on"),
    (*options(**{f"o{n}": ["lower odds: yes"] for n in range(25)}), "options", "Keep to 24"),
    ("scenarios", "raid:", "The Raid:", "The Raid:", "small letters"),
    ("scenarios", "last turn: 3", "last turn: 501", "last turn", "from 1 to 500"),
    ("scenarios", "last turn: 3", "last turn: 3\n    first turn: 0", "first", "no turn 0"),
    ("scenarios", "last turn: 3", "last turn: 4", "dates", "3 dates for 4 turns"),
    ("scenarios", "      red:", "      reed:", "reed", "Did you mean red?"),
    ("scenarios", "in: west", "in: wets", "wets", "Did you mean west?"),
    ("scenarios", "in: west", "in: bases", "in: bases", "only say where units arrive"),
    ("scenarios", "R1: 0503", "R9: 0503", "R9", "no unit called R9"),
    ("scenarios", "R1: 0503", "R1: 0909", "R1", "off the map"),
    ("scenarios", "R1: 0503", "R1: 0105", "R1", "sea, which is prohibited"),
    ("scenarios", "B2: 0202", "B2: 0401", "B2", "prohibited to armor"),
    ("scenarios", "R1: 0503", "R1: 0202", "R1", "the enemy's B1"),
    ("scenarios", "BS: 0202", "B3: 0202", "B3: 0202", "holds B1 B2, and is full"),
    ("scenarios", "BS: 0202", "R1: 0101", "R1: 0101", "R1 is no unit of blue"),
    ("scenarios", "- default: {R1: 0503}", "", "set up", "red has no unit in play"),
    ("scenarios", "[R2]", "[R1]", "spare", "R1 is already set up"),
    ("scenarios", "[R2]", "[B3]", "spare", "B3 is already due on turn 2"),
    ("scenarios", "[B3]", "[1st corps]", "turn: 2", "B1 is already set up"),
    ("scenarios", "[B3]", "[red and armor]", "turn: 2", "no unit is `red and armor`"),
    ("scenarios", "[B3]", "[]", "turn: 2", "`units` is empty"),
    ("scenarios", "turn: 2", "turn: 4", "turn: 4", "from 1 to 3"),
    ("scenarios", "turn: 2", "turn: 2, impulse: 2", "turn: 2", "no impulse 2"),
    ("scenarios", "at: west", "at: sea", "turn: 2", "no unit can enter any hex"),
    ("scenarios", "red: 0503", "red: city", "holds", "both sides hold 0203"),
    ("scenarios", "{0503: 5}", "{0105: 5}", "hexes", "no unit can enter"),
    ("scenarios", "{0503: 5}", "{0503: 10000}", "hexes", "from -9999 to 9999"),
    ("scenarios", "holds: city", "holds: ''", "outright", "names no hex"),
    ("scenarios", "scenario: raid", "scenario: ride", "ride", "no scenario ride"),
    ("scenarios", "explains", "seat: green, explains", "green", "no seat green"),
]


@pytest.mark.parametrize(("file", "old", "new", "at", "cause"), DAMAGE, ids=[d[4] for d in DAMAGE])
def test_damage_is_reported_at_its_line(tmp_path, file, old, new, at, cause):
    found = faults(write(tmp_path, (file, old, new)))
    assert any(f == file and at in line and cause in said for f, line, said in found), found


def march(row="S F", last="E"):
    rows = ", ".join(f"{digit}: S OP1" for digit in range(9))
    straggling = ", ".join(f"{total}: '-'" for total in range(10))
    return (
        f"forced march: {{*rows: {{{rows}, 9: {row}}}, straggling: {{{straggling}, 10: {last}}}}}"
    )


def pool(units="[blue]", rate="{1: 1}", at="west"):
    return (
        f"replacements: {{*pools: {{P: {{side: blue, units: {units}, rate: {rate}, at: {at}}}}}}}"
    )


def objectives(year="1942", turn=2, red=", red: [0203]", weather=""):
    years = f"{{{year}: {{turn: {turn}, choices: {{blue: [0503]{red}}}}}}}"
    return f"objectives: {{*years: {years}, weather: [{weather}]}}"


BAD_SETTINGS = [
    ("air support: {*units: [bombers], range: 3, levels: 1}", "tag called bombers"),
    ("air support: {*units: [B1], range: 3, levels: 0}", "from 1 to 9"),
    ("allies: {*nations: {X: {units: [infantry], capital: 0203}}}", "of one side"),
    ("allies: {*nations: {X: {units: [B1], country: west}}}", "go together"),
    ("allies: {*nations: {X: {units: [B1]}}}", "never surrender"),
    ("automatic victory: {*odds: seven}", "seven is not odds"),
    ("bases: {*hexes: {blue: west}}", "west is not a hex"),
    ("combat supply: {*units: [red], turns: {0: 1}}", "no turn 0"),
    ("disruption: {*movement: half, defence: 1}", "half is not a share"),
    ("firm ground: {*terrain: []}", "`terrain` is empty"),
    (march(row="S"), "1 results for 2 columns"),
    (march(row="S OP"), "OP1 to OP9"),
    (march(last="X"), "no straggling result called X"),
    (march().replace(", 10: E", ""), "lacks row 10"),
    ("least drops: {B9: 1}", "no unit called B9"),
    ("limited ports: {*hexes: {green: city}}", "no side called green"),
    ("movement chart: {*rows: [{impulse: 2}]}", "no impulse 2"),
    ("movement chart: {*rows: [{weather: [mud]}]}", "no weather in this pack called mud"),
    ("new supply: {*each turn: 0, at: {blue: city}}", "from 1 to 99"),
    (objectives(red=""), "red has no objective"),
    (objectives(year="first year"), "in one word"),
    ("paradrops: {*range: 3, drops: {B1: many}}", "or `unlimited`"),
    ("paradrops: {*range: 3, rolled: [B1], capability: '1-3 1, 4-6 -1'}", "or `unlimited`"),
    ("paradrops: {*range: 3, rolled: [B1]}", "go together"),
    ("paradrops: {*range: 3, rolled: [B1, B1], capability: 1}", "twice"),
    ("paradrops: {*range: 3}", "no unit could ever drop"),
    ("partisans: {*side: red, most: 1, in: west, hunted by: [R1], distance: 1}", "only their"),
    ("patrol: {*units: [B1], from: 0101, to: west, table: 1-5 lost}", "each face"),
    ("patrol: {*units: [B1], from: 0101, to: west, table: eaten}", "called eaten"),
    ("ports: {*hexes: {blue: sea}}", "0105 is sea"),
    ("rail movement: {*units: {blue: 1}, from: stations}", "no area or terrain called stations"),
    ("railways: {*edges: {green: [west]}}", "no side called green"),
    (pool(units="[red]"), "for no unit of blue"),
    (pool(rate="{1: -1}"), "from 0 to 99"),
    ("retreat before combat: {*hexes: 1000000, slower: free}", "from 1 to 9"),
    (
        "sea movement: {*invasions: 1, seas: {S: {coast: 0101-0105, ports: city, safe on: 3}}}",
        "sea",
    ),
    ("second base: {*hexes: {blue: 0909}}", "off the map"),
    ("separate attacks: {*terrain: [forts]}", "Did you mean fort?"),
    ("single losses: {*first: [armor], retreat: 0}", "from 1 to 9"),
    ("supply lines: {*to: [cities], length: 5, in weather: {snow: 2}}", "called snow"),
    ("supply units: {*range: 2, attack without: 3/2}", "not a share"),
    ("terrain by kind: {*defence: {city: {cavalry: 2}}}", "no kind of unit called cavalry"),
    ("weather: {*turns: {2: '1-3, 4-6'}}", "Name the weather in words"),
    ("withdrawals: {*turns: {2: [B9]}}", "called b9"),
]


@pytest.mark.parametrize(("setting", "cause"), BAD_SETTINGS, ids=[s[:24] for s, _ in BAD_SETTINGS])
def test_settings_are_checked_in_the_rules_and_in_an_option(tmp_path, setting, cause):
    for edit in (on(setting), options(more=[setting])):
        found, name = faults(write(tmp_path, edit)), setting.partition(":")[0]
        assert any(name in line and cause in said for _, line, said in found), found


def test_every_mechanism_with_settings_has_a_check():
    with_settings = {each.name for each in structs.fields(Mechanisms) if each.type is not bool}
    assert set(SETTINGS) == with_settings


AIR = "air support: {*units: [B1], range: 3, levels: 1}"
BASES = "bases: {*hexes: {blue: 0203}}"
DISRUPTION = "disruption: {*movement: 1/2, defence: 1/2}"
NEW_SUPPLY = "new supply: {*each turn: 1, at: {blue: city}}"
PARTISANS = "partisans: {*side: red, most: 1, in: west, hunted by: [], distance: 0}"
PORTS = "ports: {*hexes: {blue: 0203}}"
RAILWAYS = "railways: {*edges: {}}"
SEAS = "sea movement: {*invasions: 1, seas: {S: {coast: west, ports: city, safe on: 3}}}"
SNOW = "weather: {*turns: {1: snow, 2: snow, 3: snow}}"
SUPPLY = "supply units: {*range: 2}"

NO_CITIES = ("rules", "cities: {terrain: [city]}\n", "")
NO_RAILWAY = ("map", "  railway: [0203 0303 0403 0503]\n", "")
NO_TRAINS = ("units", "kind: supply", "kind: depot")
NO_ZONES = ("rules", "rigid", "none")
VOLUNTARY = ("rules", "compulsory: yes", "compulsory: no")
BY_ZONES = ("rules", "terrain: [city]", "terrain: [city], held by: zones")
DISRUPTS = ("tables", "defender retreats 1", "defender disrupted")


def lines_to(source):
    return phase("supply"), on(f"supply lines: {{*to: [{source}], length: 5}}")


# The reason, and the edits that bring it about.
CLASHES = [
    ("the result DR disrupts units, but `disruption` is off", DISRUPTS),
    ("a forced march disrupts units", on(march(last="D"))),
    ("disrupts slower units", on("retreat before combat: {*hexes: 1, slower: disrupted}")),
    ("`disruption` needs the `recovery` phase", on(DISRUPTION)),
    ("`new supply` needs the `new supply` phase", on(NEW_SUPPLY, SUPPLY)),
    ("`railways` needs the `railways` phase", on(RAILWAYS)),
    ("`supply lines` needs the `supply` phase", lines_to("cities")[1]),
    ("`replacements` needs the `arrivals` phase", on(pool()), ("rules", "arrivals, ", "")),
    ("the `recovery` phase is for `disruption`", phase("recovery")),
    ("compulsory only in a zone of control", NO_ZONES),
    ("no zone of control reaches into one", NO_ZONES, VOLUNTARY, BY_ZONES),
    ("no zone of control reaches into one", ("rules", "rigid", "rigid, not in: [city]"), BY_ZONES),
    ("a lone unit next to a stack in fort", on("separate attacks: {*terrain: [fort]}")),
    ("column 3-2 is between two", on(AIR), ("tables", "1-2 1-1", "1-1 3-2")),
    ("nobody would roll on 2-1", on("automatic victory: {*odds: 2-1}")),
    ("`air support` waits for clear", on(SNOW, AIR.replace("}", ", weather: [clear]}"))),
    ("`objectives` waits for clear", on(SNOW, objectives(weather="clear"))),
    (
        "`paradrops` waits for clear",
        on(SNOW, "paradrops: {*range: 3, drops: {B1: 1}, weather: [clear]}"),
    ),
    (
        "`combat supply` waits for snow",
        on(SNOW, "combat supply: {*units: [red], turns: {4: 1}, weather: [snow]}"),
    ),
    ("no table to roll on", on("weather each impulse: yes"), phase("movement, combat")),
    ("needs two impulses", on("weather each impulse: yes", SNOW)),
    ("no objective would ever be opened", on(objectives(turn=1))),
    ("trains keep to railways", on("rail movement: {*units: {blue: 1}}"), NO_RAILWAY),
    ("`railways` change hands, but the map", on(RAILWAYS), phase("railways"), NO_RAILWAY),
    ("must lead to an edge or a city", on(RAILWAYS), phase("railways"), NO_CITIES),
    ("`partisans` depends on cities", on(PARTISANS), NO_CITIES),
    ("depends on cities", on("combat supply: {*units: [red], turns: {2: 1}}"), NO_CITIES),
    ("lines lead to cities, but", *lines_to("cities"), NO_CITIES),
    ("lines lead to railways, but", *lines_to("railways"), NO_RAILWAY),
    ("lines lead to bases, but", *lines_to("bases")),
    ("lines lead to supply units, but", *lines_to("supply units"), NO_TRAINS),
    ("red has no source of supply", *lines_to("supply units")),
    ("no unit is of the kind `supply`", on(SUPPLY), NO_TRAINS),
    ("nothing would use the new supply", on(NEW_SUPPLY), phase("new supply")),
    ("red has no counter", on(SUPPLY, NEW_SUPPLY.replace("blue", "red")), phase("new supply")),
    ("no unit can embark", on("limited ports: {*hexes: {blue: 0203}}")),
    ("red has a second base but no first", on(BASES, "second base: {*hexes: {red: 0503}}")),
    ("could invade any coast", on(PORTS, SEAS)),
    (
        "return by the south edge",
        on(SEAS),
        ("map", "0105 0205", "0105 0205 0305 0405 0505 0605"),
        ("units", "home: east", "home: south"),
    ),
    ("a roll that B1 never makes", on("least drops: {B1: 2}")),
    ("blue has no bases to arrive at", ("scenarios", "at: west", "at: bases")),
    ("blue has no ports to arrive at", on(pool(at="ports"))),
    (
        "so B3 cannot come",
        ("scenarios", "at: west", "at: fort"),
        ("units", "Reserve, kind: infantry", "Reserve, kind: armor"),
    ),
    (
        "could fill every hex that is open to the armor",
        ("tables", "clear: {cost: 1}", "clear: {cost: 1, costs: {armor: no}}"),
        ("scenarios", "B2: 0202", "B2: 0203"),
    ),
]


@pytest.mark.parametrize("clash", CLASHES, ids=[clash[0] for clash in CLASHES])
def test_what_cannot_work_is_refused_for_that_one_reason(tmp_path, clash):
    reason, *edits = clash
    [(_, _, cause)] = faults(write(tmp_path, *edits))
    assert reason in cause


WORKABLE = {
    "a phase that waits for an option": [phase("recovery"), options(shock=[DISRUPTION])],
    "a chart that waits for an option's weather": [
        on("movement chart: {*rows: [{weather: [snow], points: 1}]}"),
        options(winter=[SNOW]),
    ],
    "partisans in cities alone": [on(PARTISANS), NO_RAILWAY],
    "retreat from a locking zone": [
        on("retreat before combat: {*hexes: 1, slower: free}"),
        ("rules", "rigid", "locking"),
    ],
    "separate attacks by choice": [on("separate attacks: {*terrain: [fort]}"), VOLUNTARY],
    "a base as a port": [on(BASES, pool(at="ports"))],
    "marches that disrupt nobody": [on(march())],
}


@pytest.mark.parametrize("edits", WORKABLE.values(), ids=WORKABLE)
def test_what_can_work_is_accepted_and_plays(tmp_path, edits):
    assert played_out(load_pack(write(tmp_path, *edits)))


def test_options_that_clash_are_named_once(tmp_path):
    also_ports = [PORTS.replace("0203", "0503")]
    edit = options(docks=[PORTS], odds=["lower odds: yes"], fleets=[SEAS], quays=also_ports)
    found = faults(write(tmp_path, edit))
    assert all("sea movement" in line for _, line, _ in found)
    assert [cause.partition(",")[0] for _, _, cause in found] == [
        "with the options docks and fleets",
        "with the options fleets and quays",
    ]


def test_an_option_must_work_without_any_other(tmp_path):
    edit = options(docks=[PORTS], coves=["limited ports: {*hexes: {blue: 0503}}"])
    [(_, line, cause)] = faults(write(tmp_path, edit))
    assert "limited ports" in line
    assert cause.startswith("with the option coves but without the option docks, no unit can")


def test_the_rules_must_work_without_any_option(tmp_path):
    edits = DISRUPTS, phase("recovery"), options(shock=[DISRUPTION])
    [(file, _, cause)] = faults(write(tmp_path, *edits))
    assert file == "tables"
    assert cause.startswith("without the option shock, the result DR disrupts")


def test_an_option_cannot_take_away_what_the_rules_need(tmp_path):
    edits = on(BASES, pool(at="bases")), options(swap=[BASES.replace("blue", "red")])
    [(_, line, cause)] = faults(write(tmp_path, *edits))
    assert "replacements" in line
    assert cause.startswith("with the option swap, blue has no bases")


def test_a_misprint_in_each_file_is_one_fault_in_each(tmp_path):
    edits = [
        ("map", "0101-0104", "0101-0104 0909"),
        ("rules", "[city]", "[citty]"),
        ("scenarios", "turn: 2", "turn: 9"),
        ("tables", "retreats 1", "runs"),
        ("units", "6-3-6", "six"),
    ]
    found = faults(write(tmp_path, on(PARTISANS), *edits))
    assert [file for file, _, _ in found] == [file for file, _, _ in edits]


def played_out(tree):
    """Whether a game with all options ends, when each side rushes at the other."""
    tree = {**tree, "scenarios": {**tree["scenarios"], "lessons": []}}
    rules = RULE_SET.rules(tree, RULE_SET.terms(tree, "", ["all"], "express"))

    def rush(sitting, seat):
        field = sitting.table
        foes = [field.hex_of(each) for each in field.units(field.pack.enemy[seat])]
        if sitting.decision.kind != "turn" or not foes:
            return []
        near = field.pack.grid.around[foes[0]]
        return [*(f"move army to {hex_}" for hex_ in near), f"attack {foes[0]} with army"]

    game = play_through(rules, dict.fromkeys(rules.seats, rush), "seed")
    return [*islice(game, 100)][-1].outcome.status.over


def test_random_damage_is_refused_or_plays(tmp_path):
    dice, refused = Random(1944), 0
    slips = ["", "0", "-1", "1", "9", "0909", "0105", "0303", "no", "sea", "R1", "red", "3-2"]
    _, _, mechanisms = on(AIR, BASES, PARTISANS, PORTS, SNOW, SUPPLY, march(), pool(), objectives())
    sound = BORDER | {"rules": BORDER["rules"] + mechanisms}
    for _ in range(150):
        file = dice.choice(["map", "units", "tables", "rules", "rules", "scenarios"])
        words = sound[file].split(" ")
        index = dice.choice([index for index, word in enumerate(words) if word[-1:] not in ":"])
        words[index] = dice.choice(slips) + "".join(c for c in words[index] if c in ",}]\n")
        for name, text in (sound | {file: " ".join(words)}).items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        try:
            tree = load_pack(str(tmp_path))
        except Refusal as refusal:
            assert ".yaml, line " in str(refusal)
            refused += 1
        else:
            assert played_out(json.loads(json.dumps(tree)))
    assert 0 < refused < 140


def test_a_copy_of_a_built_in_pack_is_a_pack_of_ones_own(tmp_path):
    folder = shutil.copytree(Path(loader.__file__).parent / "grande-armee", tmp_path / "mine")
    assert load_pack(str(folder)) == load_pack("grande-armee")
    rules = folder / "rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace(", recovery", ""), "utf-8")
    [(_, _, cause)] = faults(str(folder))
    assert cause.startswith("`disruption` needs the `recovery` phase")


@pytest.mark.parametrize("name", ["afrika-korps", "d-day"])
def test_the_results_table_is_the_printed_one(shared, name):
    with (shared / "data" / "classic-results-table.csv").open(encoding="utf-8") as file:
        (_, *columns), *rows = csv.reader(file)
    table = load_pack(name)["tables"]["combat"]
    assert (table["source"], table["columns"].split()) == ("printed", columns)
    assert [[roll, *row.split()] for roll, row in table["rows"].items()] == rows


def test_grande_armee_has_the_articles_cities_on_their_hexes():
    places = load_pack("grande-armee")["map"]["places"]
    printed = {
        "4306": "Posen",
        "3220": "Prague",
        "2412": "Leipzig",
        "1230": "Ulm",
        "4132": "Vienna",
        "2705": "Berlin",
        "0114": "Köln",
    }
    assert {hex_: places.get(hex_) for hex_ in printed} == printed
