"""A small classic pack that tests own, so that none depends on the built-in packs' numbers."""

from copy import deepcopy

import yaml

from pbm.game.play import counsel_from, open_game, play_step
from pbm.game.rehearsal import rehearse
from pbm.game.sitting import Sitting
from pbm.game.table_top import numbered
from pbm.record.entries import Die
from pbm.referee.dice_terms import choose_dice
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.seating import Player
from pbm.rules.classic.rule_set import RULE_SET
from pbm.sheets.faults import explain
from pbm.signing import keys
from tests.tables import Tables

RESULTS = ("DE", "DR", "DR", "DR", "D1", "EX", "AR", "AR", "AR", "AE")
OURS = {"source": "reconstructed"}


def counters(**units):
    return {
        unit: dict(zip(("name", "kind", "values"), (unit, *text.split()), strict=True))
        for unit, text in units.items()
    }


# Red stands on the left, two hexes from Blue, with Aston behind it and Bray behind Blue.
PACK = {
    "pack": {"name": "valley", "title": "The Valley", "rules": "classic"},
    "map": {
        "grid": {"first": "0101", "last": "1409"},
        "terrain": {"city": "0205 0905 0201 1309"},
        "places": {"0205": "Aston", "0905": "Bray", "0201": "Köln", "1309": "St. Anne"},
    },
    "units": {
        "red": OURS | {
            "title": "Red",
            "home": "west",
            "formations": {
                "1st Army": counters(R1="infantry 6-4", R2="infantry 4-4", RC="cavalry 2-6"),
                "Red trains": counters(RS1="supply 0-4", RS2="supply 0-4"),
            },
        },
        "blue": OURS | {
            "title": "Blue",
            "home": "east",
            "formations": {
                "Guard": counters(B1="infantry 4-4", B2="infantry 2-4", BC="cavalry 2-7"),
                "Blue trains": counters(BS1="supply 0-4"),
            },
        },
    },
    "tables": {
        "combat": OURS | {
            "dice": "digit",
            "columns": "1-2 1-1 2-1 3-1",
            "rows": {
                digit: " ".join([code] * 4)
                for digit, code in enumerate(RESULTS)
            },
            "results": {
                "DE": "defender eliminated",
                "DR": "defender retreats 2",
                "D1": "defender loses one",
                "EX": "exchange",
                "AR": "attacker retreats 1",
                "AE": "attacker eliminated",
            },
        },
        "terrain": OURS | {"hexes": {"clear": {"cost": "1"}, "city": {"cost": "1", "defence": 2}}},
    },
    "rules": OURS | {
        "pace": "postal",
        "sequence": ["movement", "combat", "new supply", "recovery"],
        "stacking": 3,
        "zones": {"kind": "rigid"},
        "combat": {"compulsory": False, "retreats moved by": "owner", "advance into": ["any"]},
        "cities": {"terrain": ["city"]},
        "mechanisms": {
            "third step": True,
            "disruption": OURS | {"movement": "1/2", "defence": "1/2"},
            "retreat before combat": OURS | {"hexes": 2, "slower": "disrupted"},
            "supply units": OURS | {"range": 2, "attack without": "1/2", "defence without": "1/2"},
            "new supply": OURS | {"each turn": 1, "at": {"red": "city", "blue": "city"}},
            "forced march": OURS | {
                "rows": dict(enumerate(["S S"] * 4 + ["OP1 OP2"] * 4 + ["F F"] * 2)),
                "straggling": dict(enumerate("------DDDDE")),
            },
        },
        "options": {
            "objectives": {
                "about": "Sealed objectives.",
                "mechanisms": {
                    "objectives": OURS | {
                        "years": {
                            "1": {
                                "turn": 2,
                                "choices": {"red": ["0201", "0905"], "blue": ["0205", "1309"]},
                            }
                        }
                    }
                },
            }
        },
    },
    "scenarios": OURS | {
        "scenarios": {
            "meeting": {
                "title": "A meeting",
                "last turn": 4,
                "set up": {
                    "red": [{"default": dict.fromkeys(["R1", "R2", "RC", "RS1"], "0505")}],
                    "blue": [{"default": dict.fromkeys(["B1", "B2", "BC", "BS1"], "0705")}],
                },
                "holds": {"red": "0205 0201", "blue": "0905 1309"},
                "spare": ["RS2"],
                "victory": {"eliminated": 1},
            }
        }
    },
}  # fmt: skip


def write_pack(folder):
    folder.mkdir()
    for name, tree in PACK.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(tree, sort_keys=False), "utf-8")
    return str(folder)


class Valley:
    """The pack played in memory, from Red's first turn, with the dice that a test gives."""

    def __init__(self, pace="express", standing=None, **combat):
        tree = deepcopy(PACK)
        tree["rules"]["combat"] |= {key.replace("_", " "): each for key, each in combat.items()}
        self.rules = RULE_SET.rules(tree, RULE_SET.terms(tree, "", None, pace))
        self.books = {
            seat: self.rules.read_standing(seat, [numbered(lines)])
            for seat, lines in (standing or {}).items()
        }
        self.outcome = open_game(self.rules)
        self.send()
        self.send()

    @property
    def sitting(self):
        return Sitting(self.rules, self.outcome.saved)

    @property
    def asked(self):
        return self.sitting.decision.seat, self.sitting.decision.kind

    @property
    def position(self):
        return self.sitting.table.position

    def judge(self, *lines):
        """The errors and the warnings of the awaited seat's sheet, in words."""
        judged = rehearse(self.rules, self.outcome.saved, self.asked[0], numbered(lines))
        return tuple(
            "\n".join(explain(each, "classic") for each in faults)
            for faults in (judged.errors, judged.warnings)
        )

    def send(self, *lines, dice=()):
        assert self.judge(*lines)[0] == ""
        faces, sheets = list(dice), {self.asked[0]: numbered(lines)}
        self.outcome = play_step(
            self.rules,
            self.outcome.saved,
            sheets,
            counsel_from(self.books),
            lambda label, sides: Die(label, sides, faces.pop(0)),
        )
        assert faces == []

    def events(self, kind):
        return [each for each in self.outcome.events if each["event"] == kind]


class Classics(Tables):
    """The pack played through a club."""

    def open(self, options=(), dice="", staff=()):
        self.name, self.kept = "sadowa", []
        self.keys = {seat: keys.generate() for seat in ("red", "blue")}
        players = {
            seat: Player(staff=True)
            if seat in staff
            else Player(f"{seat}@example.test", keys.public_of(key))
            for seat, key in self.keys.items()
        }
        chosen = choose_game(write_pack(self.folder.parent / "valley"), options=options)
        start_game(
            self.club, self.name, chosen, players, None, choose_dice(self.club.settings, dice)
        )

    def pass_the_turn(self):
        self.write("red", "pass")
        self.write("blue", "pass")
