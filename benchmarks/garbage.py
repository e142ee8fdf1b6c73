"""A player whose lines can all be read, but are mostly illegal."""

import re
from random import Random

from pbm.game.sitting import Sitting
from pbm.game.table_top import Player
from pbm.rules.blood_and_iron.field import Choice, Field
from pbm.staff.random_player import random_player

# Each UNIT, NAME and HEX is filled in afresh.
_FORMS = (
    "place NAME at HEX",
    "reserve NAME, NAME",
    "bombard UNIT with NAME, NAME",
    "bombard HEX with NAME",
    "hold fire NAME",
    "move NAME HEX HEX",
    "move NAME to HEX via HEX",
    "move NAME except NAME toward HEX into contact",
    "move NAME to HEX if UNIT is disrupted and HEX is empty, else HEX",
    "move NAME by rail to HEX",
    "reroute NAME to F",
    "attack HEX with NAME, NAME as death ride",
    "attack UNIT HEX with NAME then advance",
    "withdraw UNIT to HEX or HEX, UNIT",
    "withdraw UNIT UNIT",
    "stand NAME",
    "disrupt UNIT",
    "retreat UNIT to HEX, UNIT",
    "losses at HEX: disrupt UNIT UNIT, then retreat UNIT to HEX",
    "losses at HEX: hold",
    "advance UNIT UNIT to HEX",
    "advance UNIT",
)


def garbage_player(seed: str) -> Player:
    """It spoils a legal sheet, so that the armies still meet and the nonsense is near a battle."""
    luck, legal = Random(seed), random_player(seed)

    def player(sitting: Sitting, seat: str) -> list[str]:
        lines = [line for line in legal(sitting, seat) if luck.random() < 0.85]
        if isinstance(choice := sitting.decision, Choice):
            for _ in range(luck.choice([0, 3, 12])):
                line = _nonsense(luck, choice.field, lines)
                lines.insert(luck.randint(0, len(lines)), line)
        return lines

    return player


def _nonsense(luck: Random, field: Field, lines: list[str]) -> str:
    pack, at = field.pack, field.position.at
    named = [word for line in lines[-8:] for word in line.split() if word in at]
    centre = at[luck.choice(named)] if named else luck.choice(list(pack.grid))
    hexes = list(pack.grid.within(centre, luck.choice([1, 2])))
    near = [unit for unit in pack.pieces if at.get(unit) in hexes]
    units = [*near, luck.choice(list(pack.pieces))]
    names = [*units, luck.choice(sorted(pack.formation_names))]
    words = {"HEX": hexes, "UNIT": units, "NAME": names}
    return re.sub("HEX|UNIT|NAME", lambda slot: luck.choice(words[slot[0]]), luck.choice(_FORMS))
