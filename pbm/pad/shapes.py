"""What a turn file holds. The pad evaluates these, and knows no game.

A phrase is an order with slots: `{unit}`, `{units}`, `{hex}`, `{hexes}`, `{target}` (a unit or a
hex) and `{targets}`. The pad both writes and reads its lines by them.
"""

from typing import Any, Literal

import msgspec

from pbm.board import Hex

FORMAT = 2

# A test of a battle, as nested lists: ["and", ...], ["or", ...], ["not", test], ["variant", name],
# ["is", tag] of the unit in question, and ["any" or "all", group, tag]. The groups are
# "attackers", "defenders", the unit's "enemies", and the "pairs" of an attacker and a defender.
Test = tuple[Any, ...]
# The states of a unit that is moved freely.
Before = Literal["new", "seen", "hidden"]
After = Literal["seen", "hidden", "gone"]


class Shape(msgspec.Struct, frozen=True):
    pass


class Spot(Shape, frozen=True, omit_defaults=True):
    """Any place. Unless it is a flat-topped hex, it has the number of one of the map's outlines."""

    hex: Hex
    x: float
    y: float
    around: tuple[Hex, ...]
    about: str
    outline: int | None = None


class Map(Shape, frozen=True):
    """`picture` is an SVG document that covers `box`. The pad shows it only as an image."""

    picture: str
    box: tuple[float, ...]
    side: float
    hexes: list[Spot]
    prizes: dict[Hex, str]
    # The corners of convex shapes, about their centres.
    outlines: list[tuple[tuple[float, float], ...]] = []


class Unit(Shape, frozen=True, omit_defaults=True):
    """A unit off the map has no `hex`. One of `size` 0 takes no room, and is drawn as a tab."""

    id: str
    side: str
    hex: Hex
    about: str
    values: str
    # An SVG path, 20 wide and 12 high, round the origin.
    symbol: str
    face: str
    ink: str
    letters: str
    size: int
    company: int
    escorts: bool
    # What its counter says, if not its id.
    label: str = ""
    style: Literal["plain", "round", "striped", "cut"] = "plain"
    mark: str = ""
    state: Literal["", "seen", "hidden"] = ""


class Stacking(Shape, frozen=True):
    """`apart` lists, for each unit's `company`, the others with which it may not share a hex."""

    capacity: int
    apart: list[list[int]]


class Option(Shape, frozen=True):
    """A whole line. It takes the place of any moves of its `units`."""

    label: str
    line: str
    units: tuple[str, ...] = ()


class Sending(Shape, frozen=True):
    """The hexes to which one phrase can put a unit, with no path."""

    phrase: str
    hexes: tuple[Hex, ...]


class Tool(Shape, frozen=True, tag_field="kind", tag=str.lower):
    title: str
    hint: str


class Gait(Shape, frozen=True):
    """How the map looks to some units, whatever their friends do.

    `costs` has, for each hex of the map in turn, the cost of a step to each hex `around` it, or 0.
    """

    costs: list[list[int]]
    stops: list[Hex]
    closed: dict[Hex, str]
    # Hexes that can be entered only where a friend that `escorts` stands.
    escorted: list[Hex]


class Entry(Shape, frozen=True):
    """Each unit that `queues` makes its entry hex `dearer` for the next.

    A `party` enters by one hex, on which it lays its `load`.
    """

    dearer: dict[Hex, int]
    queues: bool
    party: str
    load: int


class Mover(Shape, frozen=True):
    """`first` has the cost of each first step. A unit that is not `onward` takes no second.

    The lines of a `group` stay together. Those of `rank` 1 end their group, and rank 2 ends all.
    """

    gait: int
    allowance: int
    first: dict[Hex, int]
    onward: bool
    note: str
    group: str
    rank: int
    entry: Entry | None
    leap: Sending | None
    options: list[Option]


class Tether(Shape, frozen=True):
    """The `units` must end `within` so many hexes of the unit that they are tied `to`."""

    units: list[str]
    to: str
    within: int
    note: str


class Quota(Shape, frozen=True):
    """At `most` so many of the `units` may move."""

    units: list[str]
    most: int
    note: str


class March(Tool, frozen=True):
    """A movement point costs `scale`. `idle` says why a unit cannot move."""

    # By "to" and "via" the cheapest way, and by "path" each hex. The first of each is written.
    phrases: dict[str, list[str]]
    scale: int
    gaits: list[Gait]
    movers: dict[str, Mover]
    idle: dict[str, str]
    # Moves that will be made before the sheet's own.
    before: dict[str, tuple[Hex, ...]]
    # What an entry hex bears in a turn, and what it has on it already.
    bears: int
    loads: dict[Hex, dict[str, int]]
    options: list[Option]
    tethers: tuple[Tether, ...] = ()
    quotas: tuple[Quota, ...] = ()


class Gun(Shape, frozen=True):
    """`shots` describes each legal target, and `barred` says what is wrong with others."""

    sees: list[Hex]
    shots: dict[str, str]
    barred: dict[str, str]


class Fire(Tool, frozen=True):
    phrases: list[str]
    guns: dict[str, Gun]
    idle: dict[str, str]
    most_at_a_hex: int
    options: list[Option]


class Fighter(Shape, frozen=True):
    strength: int
    tags: list[str]


class Duty(Shape, frozen=True):
    """Whether a unit in some hex `must` attack, and the `hexes` that must then be attacked."""

    must: bool
    hexes: list[Hex]


class Factor(Shape, frozen=True):
    """Multiplies a unit's strength, rounding up."""

    when: Test
    times: int
    over: int
    note: str


class Effect(Shape, frozen=True):
    when: Test
    note: str


class Variant(Shape, frozen=True):
    """`words` go at the end of the battle's line."""

    name: str
    words: str
    label: str
    when: Test


class Attack(Tool, frozen=True):
    """Of each list of `effects`, the first that holds applies.

    `outcomes` is keyed by the index of the column and of each effect (-1 for none), as `3 -1 0`.
    """

    phrase: str
    fighters: dict[str, Fighter]
    # For each unit that may attack, its index in `duties`.
    attackers: dict[str, int]
    idle: dict[str, str]
    defenders: dict[Hex, list[str]]
    # From each hex, those that can be attacked, with the tags of that pair.
    fronts: dict[Hex, dict[Hex, list[str]]]
    duties: list[dict[Hex, Duty]]
    factors: list[Factor]
    effects: list[list[Effect]]
    columns: list[tuple[int, int]]
    heads: list[str]
    outcomes: dict[str, list[list[str]]]
    variants: list[Variant]
    # Lines that go with a battle, of which it may have one. `{hex}` is its first hex.
    plans: list[Option]


class Cover(Shape, frozen=True):
    """Some units must stand in at least so many different hexes."""

    units: list[str]
    least: int
    note: str


class Question(Tool, frozen=True):
    """Answered by up to `most` options, or else by sending units to hexes.

    When `placing`, the units stand where they are sent. Otherwise arrows show it.
    """

    hexes: tuple[Hex, ...] = ()
    options: list[Option] = []
    most: int = 1
    sendings: dict[str, Sending] = {}
    placing: bool = False
    covers: list[Cover] = []


class Instruction(Shape, frozen=True):
    """`words` may have one slot, to be clicked. It is for subjects that have the tag it `needs`."""

    topic: str
    words: str
    needs: str = ""


class Standing(Tool, frozen=True):
    """`subjects` has the tags of each formation and unit. A hex is taken to have every tag."""

    subjects: dict[str, list[str]]
    instructions: list[Instruction]
    # Whole lines, of which a sheet takes one from each list.
    general: dict[str, list[Option]]


class Blank(Shape, frozen=True):
    """Fills the slot `name` with its `words`, in which `{}` is the answer. Empty, it gives none.

    A line of the draft that fits the phrase `learns` adds its slot `{it}` to the `choices`.
    """

    name: str
    label: str
    example: str = ""
    kind: Literal["text", "choice", "several", "switch", "date", "datetime-local"] = "text"
    words: str = "{}"
    required: bool = True
    # As HTML's attribute of that name.
    pattern: str = ""
    choices: tuple[str, ...] = ()
    learns: str = ""


class Form(Shape, frozen=True):
    title: str
    hint: str
    phrase: str
    fields: list[Blank]


class Thing(Shape, frozen=True):
    """Something that the seat holds. A sheet takes at most one of its `options`."""

    about: str
    options: list[Option]


class Forms(Tool, frozen=True):
    forms: list[Form]
    things: list[Thing] = []


class Closed(Shape, frozen=True):
    """An envelope of the seat's. It has a `salt` and a `text` if the referee has sent them."""

    name: str
    digest: str
    private: bool
    about: str
    salt: str
    text: str


class Envelopes(Tool, frozen=True):
    forms: list[Form]
    closed: list[Closed]


class Deed(Form, frozen=True):
    """It `needs` a unit in one state, and `leaves` it in another. A `{hex}` is clicked.

    Its slots take any words. The other `spellings` are only read, and may have the slots `{via}`,
    `{values}` and `{mark}`.
    """

    needs: Before
    leaves: After
    own: bool
    spellings: tuple[str, ...]


class Free(Tool, frozen=True):
    """A new unit looks like the `recruit`. Only hidden ones may be in the `barred` places."""

    deeds: list[Deed]
    recruit: Unit
    barred: list[Hex]
    # The mark that takes a mark away.
    unmarked: str


class Turn(Shape, frozen=True, kw_only=True):
    """With a `code` and no map, it is an invitation."""

    format: int = FORMAT
    game: str
    seat: str
    answers: str = ""
    after: str = ""
    code: str = ""
    title: str
    when: str = ""
    task: str
    awaited: bool = False
    deadline: str = ""
    address: str = ""
    # The seat's key if words can make it, and otherwise how its sheets are sent.
    key: str = ""
    signing: Literal["words", "openpgp", "vouched"] = "words"
    # Lines with which the sheet begins.
    draft: list[str] = []
    # Whether a line that no tool reads is nothing to remark on.
    free_text: bool = False
    map: Map | None = None
    units: list[Unit] = []
    stacking: Stacking | None = None
    tools: list[March | Fire | Attack | Question | Standing | Free | Forms | Envelopes] = []
