"""What is put in a hex, and is chosen by that alone: partisans and new supply."""

from pbm.pad.classic.wording import say
from pbm.pad.shapes import Marks
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms.new_supply import sites, spare
from pbm.rules.classic.mechanisms.partisans import cannot_hide


def partisans(field: Field, seat: str) -> list[Marks]:
    """Their line goes before the moves, so that these hexes are exactly the open ones."""
    settings = field.pack.has.partisans
    if not settings or settings.side != seat:
        return []
    area = field.pack.hexes(settings.in_)
    hexes = [hex_ for hex_ in area if not cannot_hide(field, settings, hex_)]
    tool = Marks(
        title=say("partisans"),
        hint=say("partisans-hint" if hexes else "nowhere-to-hide", most=settings.most),
        phrase="partisans at {hexes}",
        label=say("partisans"),
        hexes=hexes,
        perhaps=[],
        most=settings.most,
    )
    return [tool]


def new_supply(field: Field, seat: str) -> list[Marks]:
    settings = field.pack.has.new_supply
    if not settings or seat not in settings.at:
        return []
    tool = Marks(
        title=say("new-supply"),
        hint=say("new-supply-hint", most=settings.each_turn, spare=len(spare(field, seat))),
        phrase="create supply at {hex}",
        label=say("new-supply"),
        hexes=sites(field, seat),
        perhaps=list(field.pack.hexes(settings.at[seat])),
        most=settings.each_turn,
    )
    return [tool]
