"""Standing orders, as subjects and a menu of instructions."""

from pbm.pad import general
from pbm.pad.classic.wording import heading, say
from pbm.pad.shapes import Instruction, Standing
from pbm.rules.classic import tables
from pbm.rules.classic.field import Field
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.standing import DIRECTIONS


def tool(field: Field, seat: str) -> Standing:
    own = [each for each in field.pack.forces[seat] if each.id not in field.position.gone]
    groups = sorted({name for each in own for name in each.groups} - {"army", seat})
    return Standing(
        *heading("standing"),
        subjects={name: [] for name in ("army", *groups, *(each.id for each in own))},
        instructions=[
            Instruction(say(f"topic-{topic}"), words)
            for topic, menu in _menus(field.pack).items()
            for words in menu
        ],
        general=general.waits(),
    )


def _menus(pack: Pack) -> dict[str, list[str]]:
    """Only the topics on which the game will ever ask."""
    combat = pack.rulebook.combat
    aims = ("toward {hex}", *DIRECTIONS)
    odds = (f"withdraw at {tables.in_words(each)} or worse" for each in pack.columns if each >= 1)
    menus = {
        "withdraw": (pack.has.retreat_before_combat, ["withdraw", *odds, "never withdraw"]),
        "supply": (pack.supplies_defence, ["use supply", "never use supply"]),
        "losses": (True, ["lose first", "lose last"]),
        "way": (
            combat.retreats_moved_by != "winner" or pack.has.retreat_before_combat,
            [f"retreat {aim}" for aim in aims],
        ),
        "drive": (combat.retreats_moved_by != "owner", [f"drive the enemy {aim}" for aim in aims]),
        "advance": (combat.advance_into or pack.has.terrain_by_kind, ["advance", "never advance"]),
        "other": (True, ["ask me", "cancel"]),
    }
    return {topic: menu for topic, (asked, menu) in menus.items() if asked}
