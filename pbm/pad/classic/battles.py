"""Combat, as strengths, duties and tables.

The tests here restate `rules/classic/odds.py` as data. `tests/pad/test_classic.py` holds the two
together.
"""

from collections.abc import Iterator
from fractions import Fraction

from pbm.board import Hex
from pbm.pad import shapes
from pbm.pad.classic.wording import column_name, heading, say, why
from pbm.pad.shapes import Factor, Shift, Source, Test, Variant
from pbm.rules.classic import advance, compulsion, odds, tables
from pbm.rules.classic.declaration import cannot_attack
from pbm.rules.classic.field import Field, ids
from pbm.rules.classic.mechanisms import air_support, combat_supply, separate_attacks
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.pieces import SUPPLY, Piece

_ATTACKING: Test = "is", "attacking"
_DEFENDING: Test = "not", _ATTACKING
_THEIR_SUPPLY = "their supply"


def tool(field: Field, seat: str, moving: bool) -> shapes.Attack:
    """While units are still `moving`, those off the map are judged as if they had come on."""
    pack, entered = field.pack, field.copy()
    if moving:
        absent = [each.id for each in pack.forces[seat] if each.id not in field.position.at]
        entered.position.at.update(dict.fromkeys(absent, ""))
    causes = {piece: cannot_attack(entered, seat, piece) for piece in pack.forces[seat]}
    able = [piece for piece in causes if not causes[piece]]
    garrisons = {h: stack for h in sorted(field.stacks) if (stack := field.enemies_in(h, seat))}
    defenders = [each for stack in garrisons.values() for each in stack]
    fronts = _fronts(pack, list(garrisons))
    variants, columns = [*_variants(entered, seat)], _columns(pack)
    return shapes.Attack(
        *heading("attack"),
        phrase="attack {targets} with {units}",
        fighters={p.id: _attacker(field, p) for p in able}
        | {p.id: _defender(field, p) for p in defenders},
        attackers=dict.fromkeys(ids(able), 0),
        idle={piece.id: why(cause) for piece, cause in causes.items() if cause},
        defenders={hex_: list(ids(stack)) for hex_, stack in garrisons.items()},
        fronts=fronts,
        duties=[_duties(field, seat, list(fronts))],
        factors=[*_shares(pack, variants), *_ground(field, defenders)],
        effects=[],
        columns=[(each.numerator, each.denominator) for each in columns],
        heads=[say("result"), say("chance")],
        outcomes={str(n): _outcomes(pack, each) for n, each in enumerate(columns.values())},
        variants=variants,
        plans=[],
        names=[column_name(pack, each) for each in columns.values()],
        shifts=[*_shifts(pack, variants)],
        places=_far_from_cities(field, able, list(fronts)),
        replies=_replies(pack),
        doubts=_doubts(),
        splits=list(garrisons) if pack.rulebook.combat.split_stacks else [],
        singly=[hex_ for hex_ in garrisons if separate_attacks.applies(pack, hex_)],
        overrun=_overrun(field, seat),
        deferred=moving and pack.strict,
    )


def _attacker(field: Field, piece: Piece) -> shapes.Fighter:
    needs_line = combat_supply.length(field, piece) is not None
    return shapes.Fighter(piece.attack, ["needs line"] * needs_line)


def _defender(field: Field, piece: Piece) -> shapes.Fighter:
    """Its line to a supply unit depends on the moves, so any that is near may serve."""
    supply, hex_ = field.pack.has.supply_units, field.hex_of(piece)
    depots = (field.hex_of(each) for each in field.units(piece.side) if each.kind == SUPPLY)
    tags = {
        f"cover {odds.cover(field, piece)[0]}": True,
        "disrupted": piece.id in field.position.disrupted,
        "needs line": combat_supply.length(field, piece) is not None,
        "far": combat_supply.share(field, piece) != "1",
        "near supply": supply
        and any(field.pack.grid.distance(each, hex_) <= supply.range for each in depots),
    }
    return shapes.Fighter(piece.defence, [tag for tag in tags if tags[tag]])


def _far_from_cities(field: Field, able: list[Piece], hexes: list[Hex]) -> dict[Hex, list[str]]:
    lengths = ((p.side, n) for p in able if (n := combat_supply.length(field, p)) is not None)
    if not (needed := next(lengths, None)):
        return {}
    side, length = needed
    return {hex_: ["far"] for hex_ in hexes if not combat_supply.reaches(field, side, hex_, length)}


def _fronts(pack: Pack, held: list[Hex]) -> dict[Hex, dict[Hex, list[str]]]:
    """A pair is `behind` each multiplier up to that of its best hexside."""
    fronts: dict[Hex, dict[Hex, list[str]]] = {}
    for hex_ in held:
        for near in (h for h in pack.grid.around[hex_] if hex_ in pack.going.touching(h)):
            best = max((each.defence for each in pack.going.hexsides(near, hex_)), default=1)
            fronts.setdefault(near, {})[hex_] = [f"behind {n}" for n in range(2, best + 1)]
    return fronts


def _duties(field: Field, seat: str, hexes: list[Hex]) -> dict[Hex, shapes.Duty]:
    facing = {hex_: compulsion.opponents(field, seat, hex_) for hex_ in hexes}
    compulsory = field.pack.rulebook.combat.compulsory
    return {hex_: shapes.Duty(True, near) for hex_, near in facing.items() if near and compulsory}


def _any_of(variants: list[Variant], group: str) -> Test:
    return "or", *(("variant", v.name) for v in variants if v.group == group and v.source)


def _shares(pack: Pack, variants: list[Variant]) -> Iterator[Factor]:
    """In the order in which they are taken, since each is rounded (C4.5)."""
    shares: list[tuple[Test, str, str]] = []
    if disruption := pack.has.disruption:
        shares.append((("is", "disrupted"), disruption.defence, "share-disrupted"))
    if supply := pack.has.supply_units:
        ours = "and", _ATTACKING, ("not", _any_of(variants, SUPPLY))
        theirs = "and", _DEFENDING, ("not", ("variant", _THEIR_SUPPLY))
        shares.append((ours, supply.attack_without, "share-unsupplied"))
        shares.append((theirs, supply.defence_without, "share-unsupplied"))
    shares.append((("and", ("is", "needs line"), ("is", "far")), "1/2", "share-far"))
    for when, share, code in shares:
        if (part := tables.share(share)) != 1:
            yield Factor(when, part.numerator, part.denominator, say(code, share=share))


def _ground(field: Field, defenders: list[Piece]) -> Iterator[Factor]:
    """The better of a defender's hex, and of the hexsides that every attacker must cross (C4.6)."""

    def behind(times: int) -> Test:
        return "all", "approaches", f"behind {times}"

    hexsides = {each.defence for each in field.pack.files.tables.terrain.hexsides.values()}
    for own in sorted({odds.cover(field, each)[0] for each in defenders}):
        covered = "and", ("is", f"cover {own}")
        if own != 1:
            yield Factor((*covered, ("not", behind(own + 1))), own, 1, say("cover", times=own))
        for times in sorted(each for each in hexsides if each > own):
            when = *covered, behind(times), ("not", behind(times + 1))
            yield Factor(when, times, 1, say("hexside", times=times))


def _columns(pack: Pack) -> dict[Fraction, str]:
    """The odds from which each column applies, with those that need no roll."""
    automatic = pack.has.automatic_victory
    starts = {Fraction(0), *pack.columns, *([tables.ratio(automatic.odds)] if automatic else [])}
    first = {odds.column(pack, each): each for each in sorted(starts, reverse=True)}
    return {start: column for column, start in reversed(first.items())}


def _outcomes(pack: Pack, column: str) -> list[list[str]]:
    chances = odds.chances(pack, column)

    def result(code: str) -> str:
        effects = ", ".join(map(str, odds.effects(pack, code))) or say("no-effect")
        return f"{code or say('automatic')}: {effects}"

    return [[result(code), f"{ways / chances.total():.0%}"] for code, ways in chances.items()]


def _variants(field: Field, seat: str) -> Iterator[Variant]:
    pack = field.pack

    def helped(piece: Piece, words: str, group: str, range_: int) -> Variant:
        source = Source(piece.id, range_, supplies=group == SUPPLY)
        words, label = f"{words} {piece.id}", say(f"by-{group}", unit=piece.id)
        return Variant(words, words, label, group=group, source=source)

    if supply := pack.has.supply_units:
        for piece in (each for each in field.units(seat) if each.kind == SUPPLY):
            yield helped(piece, "supplied by", SUPPLY, supply.range)
        yield Variant("unsupplied", "without supply", say("unsupplied"), group=SUPPLY)
    if air := pack.has.air_support:
        for piece in air_support.airfields(field, seat):
            yield helped(piece, "supported by", "air", air.range)
    for column in pack.columns if pack.has.lower_odds else ():
        name, ratio = tables.in_words(column), (column.numerator, column.denominator)
        yield Variant(name, f"at {name}", say("lower", odds=name), group="odds", needs=ratio)
    if any(advance.allowed(field, hex_) for hex_ in field.stacks):
        yield Variant("advance", "then advance", say("follow"))


def _shifts(pack: Pack, variants: list[Variant]) -> Iterator[Shift]:
    if air := pack.has.air_support:
        yield Shift(_any_of(variants, "air"), say("raised", levels=air.levels), levels=air.levels)
    if (supply := pack.has.supply_units) and supply.best_odds_without:
        best = tables.ratio(supply.best_odds_without)
        yield Shift(
            ("not", _any_of(variants, SUPPLY)),
            say("held-down", odds=supply.best_odds_without),
            ceiling=(best.numerator, best.denominator),
        )
    for each in (variant for variant in variants if variant.needs):
        yield Shift(("variant", each.name), say("lowered", odds=each.name), ceiling=each.needs)


def _replies(pack: Pack) -> list[Variant]:
    reply = Variant(_THEIR_SUPPLY, "", say("their-supply"), ("all", "defenders", "near supply"))
    return [reply] if pack.supplies_defence else []


def _doubts() -> list[shapes.Effect]:
    when = "or", ("any", "attackers", "needs line"), ("any", "defenders", "needs line")
    return [shapes.Effect(when, say("lines-may-change"))]


def _overrun(field: Field, seat: str) -> shapes.Overrun | None:
    if not (settings := field.pack.has.automatic_victory):
        return None
    exposed = settings.spent_for == "turn" and field.pack.rulebook.combat.compulsory
    return shapes.Overrun(
        phrase="overrun {targets} with {units}",
        label=say("overrun"),
        spends=say("spent-victor"),
        peril=say("caught-spent") * exposed,
        victors=[p.id for p in field.units(seat) if field.position.spent.get(p.id) == "victory"],
    )
