"""In some terrain, each defender must be attacked in a battle of its own (C7.3)."""

from pbm.board import Hex
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.pack import Pack
from pbm.sheets.faults import Fault, fault


def applies(pack: Pack, hex_: Hex) -> bool:
    settings = pack.has.separate_attacks
    return bool(settings and pack.board.terrain[hex_] in settings.terrain)


def together(field: Field, battle: Battle) -> Fault | None:
    """The fault of a battle that has such a defender and any other."""
    for hex_ in battle.hexes if len(battle.defenders) > 1 else ():
        if applies(field.pack, hex_):
            return fault("attack-separately", "C7.3", hex=hex_, unit=battle.defenders[0].id)
    return None


def enforce(field: Field, battles: list[Battle]) -> None:
    """Unless every unit in the hex is attacked, none is."""
    for battle in list(battles):
        if cause := together(field, battle):
            field.mend(battle.side, battle.line, cause)
            battles.remove(battle)
    attacked = {each for battle in battles for each in battle.defenders}
    for battle in [each for each in battles if applies(field.pack, each.hexes[0])]:
        garrison = field.enemies_in(hex_ := battle.hexes[0], battle.side)
        if spared := [each for each in garrison if each not in attacked]:
            cause = fault("garrison-spared", "C7.3", hex=hex_, units=listed(spared))
            field.mend(battle.side, battle.line, cause)
            battles.remove(battle)
