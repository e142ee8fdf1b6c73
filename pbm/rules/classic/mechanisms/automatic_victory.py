"""At overwhelming odds the defenders are eliminated with no roll, even during movement (C6.2)."""

from collections.abc import Sequence

from pbm.rules.classic import compulsion, odds
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.declaration import read_battle
from pbm.rules.classic.events import Overran
from pbm.rules.classic.field import Field, ids
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import air_support, separate_attacks, supply_units
from pbm.rules.classic.orders import Overrun
from pbm.sheets.faults import fault


def overrun(march: March, order: Overrun) -> None:
    """The attackers must have come up already. They stay where they are, and others may pass."""
    field, settings = march.field, march.field.pack.has.automatic_victory
    if not (settings and (battle := read_battle(field, march.side, order))):
        return
    battle.overrun = True
    supply_units.draw(field, battle, [])
    if (reckoned := odds.reckon(field, battle)).column != odds.VICTORY:
        code, rule = (
            ("overrun-unsupplied", "C8.1") if reckoned.lowered == "C8.1" else ("no-overrun", "C6.2")
        )
        march.mend(order.line, fault(code, rule, odds=reckoned.odds, needed=settings.odds))
    elif cause := separate_attacks.together(field, battle):
        march.mend(order.line, cause)
    else:
        field.events.append(Overran(reckoned))
        air_support.fly(field, battle)
        if battle.supply:
            field.position.serving.setdefault(battle.supply.id, "after movement")
        spend(field, battle)
        march.moved.update(ids(battle.attackers))
        for piece in battle.defenders:
            field.eliminate(piece, "C6.2", "overrun")
        march.enemy_lost()


def spend(field: Field, battle: Battle) -> None:
    field.position.spent.update(dict.fromkeys(ids(battle.attackers), "victory"))


def _lasts_the_turn(field: Field) -> bool:
    settings = field.pack.has.automatic_victory
    return bool(settings and settings.spent_for == "turn")


def rest(field: Field) -> None:
    """After an impulse's combat, units may attack again, unless they are spent for the turn."""
    spent = field.position.spent.items() if _lasts_the_turn(field) else ()
    field.position.spent = {unit: cause for unit, cause in spent if cause == "victory"}


def surrender_the_spent(field: Field, side: str, battles: Sequence[Battle]) -> None:
    """A victor that would have to attack an enemy, whom nobody else attacks, is lost."""
    if not (_lasts_the_turn(field) and field.pack.rulebook.combat.compulsory):
        return
    attacked = {hex_ for battle in battles for hex_ in battle.hexes}
    victors = (unit for unit, cause in field.position.spent.items() if cause == "victory")
    for piece in field.on_map(field.pack.in_order(victors)):
        if not attacked.issuperset(compulsion.opponents(field, side, field.hex_of(piece))):
            field.eliminate(piece, "C6.2", "caught spent")
