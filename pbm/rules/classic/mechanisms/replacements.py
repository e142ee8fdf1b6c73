"""Eliminated units come back, paid for out of pools that fill each turn (C9.2)."""

from pbm.board import Hex
from pbm.rules.classic import reinforcements
from pbm.rules.classic.events import Credited, Replaced
from pbm.rules.classic.field import Field
from pbm.rules.classic.mechanisms import ports
from pbm.rules.classic.mechanisms.settings import Pool
from pbm.rules.classic.orders import Replace
from pbm.rules.classic.pieces import SUPPLY, Piece
from pbm.sheets.faults import Fault, fault


def pools(field: Field, side: str) -> dict[str, Pool]:
    settings = field.pack.has.replacements
    return {n: pool for n, pool in settings.pools.items() if pool.side == side} if settings else {}


def credit(field: Field, side: str, forfeit: bool = False) -> None:
    """In a turn that is `forfeit`, only supply can be drawn."""
    pack, position = field.pack, field.position
    if forfeit:
        field.count("forfeit")
    for name, pool in pools(field, side).items():
        begun = [turn for turn in pool.rate if turn <= position.turn]
        gained = pool.rate[max(begun)] if begun and name not in position.ended else 0
        if pool.for_each:
            gained *= len(field.holds(side, pack.hexes(pool.for_each)))
        if pool.lost_with and not field.holds(side, [pool.lost_with]):
            gained = 0
        kept = position.pools.pop(name, 0) if pool.accumulates else 0
        position.pools[name] = kept + gained
        if gained:
            field.events.append(Credited(name, gained, kept + gained))


def note_losses(field: Field) -> None:
    """A pool ends with the fall of its hex, even if that is won back."""
    settings = field.pack.has.replacements
    for name, pool in settings.pools.items() if settings else ():
        if pool.lost_with and field.holds(field.pack.enemy[pool.side], [pool.lost_with]):
            field.position.ended.add(name)


def cost(pool: Pool, piece: Piece) -> int:
    return max(piece.attack, 1) if pool.counts == "factors" else 1


def _serves(field: Field, pool: Pool, piece: Piece) -> int:
    """1 if the pool is for such units, 2 if it takes them as none of its own is lost, or else 0."""
    named = field.pack.named
    own = named(pool.units) - named(pool.except_)
    if piece.id in own:
        return 1
    return 2 * (piece.id in named(pool.instead) and own.isdisjoint(field.position.eliminated))


def payers(field: Field, piece: Piece) -> list[str] | Fault:
    """The pools that could bring a unit back now, first those that are meant for it."""
    position, unit = field.position, piece.id
    if unit not in position.eliminated:
        return fault("gone" if unit in position.gone else "not-eliminated", "C9.2", unit=unit)
    if unit in position.shaken:
        return fault("just-lost", "C9.2", unit=unit)
    if field.used("forfeit") and piece.kind != SUPPLY:
        return fault("no-replacements", "C9.3")
    own = pools(field, piece.side)
    ranks = {name: rank for name, pool in own.items() if (rank := _serves(field, pool, piece))}
    if not ranks:
        return fault("never-replaced", "C9.2", unit=unit)
    fitting = sorted(ranks, key=ranks.__getitem__)
    if not (now := [name for name in fitting if own[name].impulse in (0, position.impulse)]):
        return fault("replace-impulse", "C9.2", unit=unit, impulse=own[fitting[0]].impulse)
    able = [name for name in now if position.pools.get(name, 0) >= cost(own[name], piece)]
    has, price = position.pools.get(now[0], 0), cost(own[now[0]], piece)
    return able or fault("pool-empty", "C9.2", unit=unit, pool=now[0], has=has, cost=price)


def sites(field: Field, piece: Piece) -> dict[Hex, str]:
    """Where a unit could come back now, and the pool that would pay for each hex."""
    able, found = payers(field, piece), dict[Hex, str]()
    for name in [] if isinstance(able, Fault) else able:
        for hex_ in reinforcements.open_hexes(field, piece, pools(field, piece.side)[name].at):
            if not field.no_room([piece], hex_):
                found.setdefault(hex_, name)
    return found


def on_offer(field: Field, side: str) -> list[Piece]:
    lost = field.pack.in_order(field.position.eliminated) if pools(field, side) else []
    return [each for each in lost if each.side == side and sites(field, each)]


def take(field: Field, side: str, order: Replace) -> None:
    """A unit that has been put back may then move."""
    position = field.position
    for piece in (field.pack.pieces[unit] for unit in order.names):
        able = field.missing(piece, side) if piece.side != side else payers(field, piece)
        open_ = {} if isinstance(able, Fault) else sites(field, piece)
        if isinstance(able, Fault):
            field.mend(side, order.line, able)
        elif (hex_ := order.hex or next(iter(open_), "")) not in open_:
            hexes = " ".join(open_) or "none"
            field.mend(side, order.line, fault("no-site", "C9.2", unit=piece.id, open=hexes))
        else:
            name = open_[hex_]
            position.pools[name] -= (price := cost(pools(field, side)[name], piece))
            position.eliminated.remove(piece.id)
            ports.pass_through(field, side, hex_)
            field.events.append(Replaced(piece.id, hex_, name, price, position.pools[name]))
            field.travel(piece, [hex_])
