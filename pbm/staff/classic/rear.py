"""Behind the lines: replacements, supply units and partisans."""

from collections.abc import Iterable

from pbm.board import Hex
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import new_supply, partisans, replacements
from pbm.rules.classic.pieces import Piece
from pbm.staff.classic.appreciation import Appreciation
from pbm.staff.classic.draft import Draft
from pbm.staff.classic.goals import turns_to


def _from_the_front(view: Appreciation, hex_: Hex) -> int:
    field = view.field
    return min((field.pack.grid.distance(hex_, field.hex_of(p)) for p in view.foes()), default=0)


def take_replacements(draft: Draft, view: Appreciation) -> None:
    """The strongest first, each as near to the enemy as it can be without touching him."""
    field, zone = draft.field, draft.march.zone
    while offered := replacements.on_offer(field, draft.side):
        piece = max(offered, key=lambda each: each.attack + each.defence)
        sites = replacements.sites(field, piece)
        hex_ = min(sites, key=lambda each: (each in zone, _from_the_front(view, each)))
        draft.write(f"replace {piece.id} at {hex_}")


def bring_up_supply(draft: Draft, view: Appreciation) -> None:
    """Each supply unit follows the strongest troops that have none yet, and keeps out of harm."""
    field, settings = draft.field, draft.field.pack.has.supply_units
    wanting = [each for each in field.units(draft.side) if each.fights]
    for wagon in (each for each in draft.free() if not each.fights):
        troops = wanting or [each for each in field.units(draft.side) if each.fights]
        if not (ends := draft.ends(wagon)):
            continue
        far = settings.range if settings else 0
        goal = _neediest(view, wagon, ends[0], troops, far) or ends[0]

        def drawback(hex_: Hex, wagon: Piece = wagon, goal: Hex = goal) -> float:
            unguarded = bool(view.threat[hex_]) and not draft.staying(hex_)
            return turns_to(field, wagon, hex_, goal) + unguarded

        draft.send(wagon, min(ends, key=drawback))
        wanting = [p for p in wanting if field.pack.grid.distance(field.hex_of(p), goal) > far]


def _neediest(
    view: Appreciation, wagon: Piece, start: Hex, troops: Iterable[Piece], far: int
) -> Hex:
    """The stack from which the most strength near the enemy could soonest be served."""
    field, distance = view.field, view.field.pack.grid.distance
    need = dict[Hex, float]()
    for piece in troops:
        hex_ = field.hex_of(piece)
        need[hex_] = need.get(hex_, 0) + piece.attack / (3 + _from_the_front(view, hex_))

    def pull(hex_: Hex) -> float:
        served = sum(each for near, each in need.items() if distance(near, hex_) <= far)
        return (served + need[hex_]) / max(1, distance(start, hex_) / max(wagon.movement, 1))

    return max(need, key=pull, default="")


def place_partisans(draft: Draft, view: Appreciation) -> None:
    """On the enemy's lines, as near to the front as they can hide."""
    field, settings = draft.field, draft.field.pack.has.partisans
    if not settings or settings.side != draft.side:
        return
    rear = sorted({*field.pack.going.railways, *field.pack.cities})
    open_ = [hex_ for hex_ in rear if not partisans.cannot_hide(field, settings, hex_)]
    open_.sort(key=lambda hex_: (hex_ not in field.pack.cities, _from_the_front(view, hex_)))
    if (chosen := open_[: settings.most]) and chosen != field.position.partisans:
        draft.write(f"partisans at {' '.join(chosen)}")


def create_supply(field: Field, side: str) -> list[str]:
    """Where it is nearest to the army, but not within the enemy's reach and unguarded."""
    settings, view = field.pack.has.new_supply, Appreciation(field, side)
    if not (settings and (sites := new_supply.sites(field, side))):
        return []
    troops = [each for each in field.units(side) if each.fights]

    def pull(hex_: Hex) -> float:
        near = sum(p.attack / (2 + field.pack.grid.distance(field.hex_of(p), hex_)) for p in troops)
        return near / (4 if view.threat[hex_] and hex_ not in field.stacks else 1)

    counters = min(settings.each_turn, len(new_supply.spare(field, side)))
    return [f"create supply at {max(sites, key=pull)}"] * counters
