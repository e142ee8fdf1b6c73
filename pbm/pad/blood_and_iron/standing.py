"""Standing orders, as subjects and a menu of instructions."""

from collections.abc import Sequence
from itertools import combinations

from pbm.pad.blood_and_iron.wording import say
from pbm.pad.general import waits
from pbm.pad.shapes import Instruction, Option, Standing
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.pack import Pack
from pbm.rules.blood_and_iron.pieces import ARTILLERY, AUSTRIA, CAVALRY, INFANTRY, Piece

# For each topic, the option that it needs, the tag that its subject needs, and its instructions.
_MENU = {
    "losses": (
        "",
        "troops",
        [
            "hold",
            "retreat if a unit would be lost",
            "retreat if the loss is 2 or more",
            "retreat if disrupted",
            "retreat at 3:1 or worse",
            "retreat when attacking, hold when defending",
        ],
    ),
    "victim": (
        "",
        "troops",
        ["disrupt the weakest", "disrupt the strongest", "disrupt first", "disrupt last"],
    ),
    "way": (
        "",
        "",
        [
            "retreat toward {hex}",
            *(f"retreat {way}" for way in ("north", "east", "south", "west")),
        ],
    ),
    "advance": ("", "troops", ["advance", "advance if steady", "never advance"]),
    "fire": (
        ARTILLERY,
        ARTILLERY,
        [
            "fire at {target}",
            "fire at the nearest",
            "fire at the nearest steady infantry",
            "fire at the strongest",
            "fire at the weakest",
            "hold fire",
        ],
    ),
    "withdrawal": (
        CAVALRY,
        CAVALRY,
        [*(f"withdraw at {odds}:1 or worse" for odds in (1, 2, 3)), "never withdraw"],
    ),
    "other": ("", "", ["ask me", "cancel"]),
}


def tool(field: Field, seat: str, in_play: Sequence[Piece]) -> Standing:
    pack, own = field.pack, [each for each in in_play if each.side == seat]
    subjects: dict[str, set[str]] = {}
    arms = {INFANTRY: INFANTRY, CAVALRY: CAVALRY, ARTILLERY: "guns"}
    named = [
        *(("army", piece) for piece in own),
        *((arms[piece.kind], piece) for piece in own if piece.kind in arms),
        *((piece.corps, piece) for piece in own),
        *((piece.id, piece) for piece in own),
    ]
    for name, piece in named:
        subjects.setdefault(name, set()).update([piece.kind, *["troops"] * piece.troops])
    return Standing(
        title=say("standing"),
        hint=say("standing-hint"),
        subjects={name: sorted(tags) for name, tags in subjects.items()},
        instructions=[
            Instruction(topic=say(f"topic-{topic}"), words=words, needs=needs)
            for topic, (option, needs, menu) in _MENU.items()
            for words in menu
            if not option or option in pack.options
        ],
        general=waits()
        | {say(topic): _as_options(lines) for topic, lines in _general(pack, seat, own)},
    )


def _general(pack: Pack, seat: str, own: Sequence[Piece]) -> list[tuple[str, list[str]]]:
    topics = []
    if "command" in pack.options and seat == AUSTRIA:
        corps = list(dict.fromkeys(each.corps for each in own if each.role != "headquarters"))
        chosen = ["none", *corps, *map(", ".join, combinations(corps, 2))]
        topics.append(("topic-reserve", [f"reserve {each}" for each in chosen]))
    elif "command" in pack.options:
        ways = ("staff", "stay", "ask me")
        topics.append(("topic-errant", [f"insubordinate corps: {way}" for way in ways]))
    return topics


def _as_options(lines: list[str]) -> list[Option]:
    return [Option(label=line, line=line) for line in lines]
