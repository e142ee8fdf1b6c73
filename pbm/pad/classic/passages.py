"""The ways to go that are no march, each with the hexes that are open as the phase begins."""

from collections.abc import Iterator

from pbm.board import Hex
from pbm.pad.classic.wording import heading, say
from pbm.pad.shapes import Passage
from pbm.rules.classic import reinforcements
from pbm.rules.classic.field import Field
from pbm.rules.classic.march import March
from pbm.rules.classic.mechanisms import (
    paradrops,
    patrol,
    ports,
    rail_movement,
    replacements,
    sea_movement,
)
from pbm.rules.classic.mechanisms.settings import Ports
from pbm.rules.classic.pack import BASES, PORTS
from pbm.rules.classic.pieces import Piece
from pbm.sheets.faults import Fault

# The pad sees for itself who stands where when a line is carried out.
_SEEN_BY_THE_PAD = ("hex-full", "enemy-hex", "drop-too-far")


def of(march: March, piece: Piece) -> list[Passage]:
    field = march.field
    found = [*_replacement(field, piece)]
    if not march.cannot_travel(piece):
        for way in (_by_rail, _by_sea, _by_air, _by_patrol):
            found += way(march, piece)
    if found or piece.id in field.position.at or piece.id in field.position.waiting:
        found += _embarking(field, piece)
    return found


def funds(field: Field, side: str) -> dict[str, int]:
    has, pools = field.pack.has, field.position.pools
    return {
        "rail": has.rail_movement.units.get(side, 0) if has.rail_movement else 0,
        "patrol": 1,
        **{f"sea {name}": 1 for name in (has.sea_movement.seas if has.sea_movement else ())},
        **{f"pool {name}": pools.get(name, 0) for name in replacements.pools(field, side)},
    }


def _harbours(field: Field, side: str, *settings: Ports | None) -> list[Hex]:
    return [h for each in settings if each for h in field.pack.hexes(each.hexes.get(side, ""))]


def limited_ports(field: Field, side: str) -> list[Hex]:
    has = field.pack.has
    full = _harbours(field, side, has.ports)
    return [hex_ for hex_ in _harbours(field, side, has.limited_ports) if hex_ not in full]


def _is_open(verdict: object) -> bool:
    return not isinstance(verdict, Fault) or verdict.code in _SEEN_BY_THE_PAD


def _replacement(field: Field, piece: Piece) -> Iterator[Passage]:
    pack, side, able = field.pack, piece.side, replacements.payers(field, piece)
    for name in [] if isinstance(able, Fault) else able:
        pool = replacements.pools(field, side)[name]
        price, words = replacements.cost(pool, piece), map(str.strip, pool.at.split(","))
        named = {
            BASES: [e.hexes.get(side, "") for e in (pack.has.bases, pack.has.second_base) if e],
            PORTS: _harbours(field, side, pack.has.ports, pack.has.limited_ports),
        }
        yield Passage(
            label=say("replace"),
            note=say("replace-hint", pool=name, has=field.position.pools[name], price=price),
            phrase="replace {unit} at {hex}",
            hexes=tuple(reinforcements.open_hexes(field, piece, pool.at)),
            perhaps=(*pack.hexes(pool.at), *(h for word in words for h in named.get(word, ()))),
            when="before",
            fund=f"pool {name}",
            price=price,
            ships=True,
        )


def _by_rail(march: March, piece: Piece) -> Iterator[Passage]:
    field, settings = march.field, march.field.pack.has.rail_movement
    if not settings:
        return
    cause = rail_movement.cannot_entrain(march, settings, piece)
    if cause and cause.code != "rail-in-zone":
        return
    pack, origin = field.pack, field.position.at.get(piece.id, "")
    far = rail_movement.reach(march, settings, piece).cost
    hexes = [h for h in sorted(far) if h != origin and not 0 < settings.hexes < far[h]]
    if settings.along == "railways":
        line = [*pack.going.railways] if not origin or origin in pack.going.railways else []
    else:
        near = pack.grid.within(origin, settings.hexes) if origin and settings.hexes else pack.grid
        line = [hex_ for hex_ in near if pack.going.is_land(hex_)]
    if hexes or line:
        yield Passage(
            label=say("rail"),
            note=say("rail-hint", most=settings.units[piece.side]),
            phrase="rail {unit} to {hex}",
            hexes=tuple(hexes),
            perhaps=tuple(sorted({*line} - {*hexes})),
            fund="rail" if origin else "",
            spends=say("came-by-rail"),
        )


def _by_sea(march: March, piece: Piece) -> Iterator[Passage]:
    field, pack = march.field, march.field.pack
    origin = field.position.at.get(piece.id, "")
    for name, sea in pack.has.sea_movement.seas.items() if pack.has.sea_movement else ():
        harbours = pack.hexes(sea.ports)
        shore = sorted({*pack.hexes(sea.coast), *harbours})
        if origin and origin not in shore:
            continue
        faces = min(6, sea.safe_on + len(field.holds(piece.side, harbours)))
        note = say("sea-hint", sea=name, faces=faces)
        yield Passage(
            label=say("sea"),
            note=note,
            phrase="sail {unit} to {hex}",
            hexes=tuple(h for h in shore if _is_open(sea_movement.plan(field, piece, h))),
            perhaps=harbours,
            fund=f"sea {name}",
            gamble=True,
        )
        if origin:
            off = "sail {unit} off"
            yield Passage(say("sail-off"), note, off, (origin,), leaves=True, fund=f"sea {name}")


def _by_air(march: March, piece: Piece) -> Iterator[Passage]:
    field, settings = march.field, march.field.pack.has.paradrops
    if settings and not paradrops.cannot_drop(field, piece):
        hexes = (h for h in field.pack.grid if _is_open(paradrops.cannot_land(field, piece, h)))
        yield Passage(
            label=say("drop"),
            note=say("drop-hint", range=settings.range),
            phrase="drop {unit} at {hex}",
            hexes=tuple(hexes),
            near=settings.range,
        )


def _by_patrol(march: March, piece: Piece) -> Iterator[Passage]:
    if not (settings := march.field.pack.has.patrol):
        return
    ends = march.field.pack.hexes(settings.to)
    if hexes := tuple(h for h in ends if _is_open(patrol.cannot_set_out(march, piece, h))):
        yield Passage(
            label=say("patrol"),
            note=say("patrol-hint", table=settings.table),
            phrase="patrol {unit} to {hex}",
            hexes=hexes,
            when="before",
            fund="patrol",
            gamble=True,
        )


def _embarking(field: Field, piece: Piece) -> Iterator[Passage]:
    """A port that is not yet held may be, once the unit has marched into it."""
    has, side = field.pack.has, piece.side
    if has.ports and (open_ := ports.open_to(field, side)):
        harbours = _harbours(field, side, has.ports, has.limited_ports)
        yield Passage(
            *heading("embark"),
            phrase="embark {unit}",
            hexes=tuple(open_),
            perhaps=tuple(hex_ for hex_ in harbours if hex_ not in open_),
            when="after",
            leaves=True,
            ships=True,
        )
