"""Set-up and the other open decisions, as options and as hexes to which units may be sent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from pbm.board import Hex
from pbm.pad.classic.wording import column_name, heading, option, say
from pbm.pad.shapes import Forms, Option, Question, Sending, Thing, Tool
from pbm.rules.classic import advance, odds, retreats, setup
from pbm.rules.classic.battle import Battle
from pbm.rules.classic.combat import Reply, ThirdStep
from pbm.rules.classic.field import Field, listed
from pbm.rules.classic.mechanisms import retreat_before_combat, supply_units
from pbm.rules.classic.pieces import Piece
from pbm.rules.classic.results import Loss
from pbm.rules.classic.tables import ATTACKER, DEFENDER
from pbm.rules.protocol import Decision
from pbm.sheets.faults import reason

_Hexes = Mapping[Piece, Iterable[Hex]]


def tools(field: Field, decision: Decision) -> list[Tool]:
    seat = decision.seat
    match decision:
        case setup.Ready():
            return [Question(*heading("ready"))]
        case setup.SetUp():
            return [_set_up(field, seat), *_objectives(field, decision.seals())]
        case Reply():
            battles = decision.battles
            before = [*_withdrawals(field, battles), *_rations(field, battles)]
            return [*before, *_plans(field, seat, battles)]
        case ThirdStep():
            fought = [each for each in decision.battles if each.defenders]
            return [*_advances(field, decision.battles), *_plans(field, seat, fought)]
        case retreat_before_combat.Withdrawal():
            return [*_withdrawals(field, [decision.battle])]
        case supply_units.Rations():
            return [*_rations(field, [decision.battle])]
        case Loss():
            return [_loss(decision)]
        case retreats.WayBack():
            ways = {each: decision.ways(each) for each in decision.party}
            usual = option("by-default", decision.default()[0])
            return [_sending("retreat", "retreat", [decision.battle], ways, usual)]
        case advance.Pursuit():
            hexes = {each: _open(field, each, decision.open) for each in decision.able}
            stay = option("stay", f"stand {listed(decision.able)}")
            return [_sending("advance", "advance", [], hexes, stay)]
    return []


def _set_up(field: Field, seat: str) -> Question:
    posts = setup.posts(field.pack, seat)
    sendings = {
        piece.id: Sending(
            "place {unit} at {hex}", tuple(h for h in post.zone if not field.closed(piece, h))
        )
        for piece, post in posts.items()
    }
    hint = say("set-up-hint" if posts else "nothing-to-set-up")
    return Question(say("set-up"), hint, sendings=sendings, placing=True)


def _objectives(field: Field, seals: Mapping[str, Sequence[str]]) -> list[Forms]:
    """An envelope may name a place or its hex. Only one of the two is offered."""
    places = field.pack.board.places
    things = [
        Thing(
            about=name,
            options=[
                Option(say(code, text=text), f"seal {name}{terms}: {text}")
                for code, terms in (("objective", ""), ("private-objective", " privately"))
                for text in texts
                if places.get(text) not in texts
            ],
            lacking=say("no-objective", name=name),
        )
        for name, texts in seals.items()
    ]
    return [Forms(*heading("objectives"), forms=[], things=things)] if things else []


def _fought_over(battles: Iterable[Battle]) -> tuple[Hex, ...]:
    return tuple(dict.fromkeys(hex_ for battle in battles for hex_ in battle.hexes))


def _sending(
    code: str, verb: str, battles: Sequence[Battle], hexes: _Hexes, *options: Option
) -> Question:
    """Other units' moves can open a hex or fill it, so the referee has the last word."""
    phrase = f"{verb} {{unit}} to {{hex}}"
    return Question(
        *heading(code),
        hexes=_fought_over(battles),
        options=list(options),
        sendings={p.id: Sending(phrase, tuple(ends)) for p, ends in hexes.items() if ends},
        tentative=True,
    )


def _column(field: Field, battle: Battle) -> str:
    return column_name(field.pack, odds.reckon(field, battle).column)


def _threat(field: Field, battle: Battle, settled: bool = False) -> str:
    """Until the defender's supply is `settled`, with the odds that it would give."""
    threat = say(
        "threat",
        attackers=listed(battle.attackers),
        defenders=listed(battle.defenders),
        hexes=" ".join(battle.hexes),
        column=_column(field, battle),
    )
    if settled or not (near := _depots(field, battle)):
        return threat
    supplied = _column(field, replace(battle, their_supply=near[0]))
    return f"{threat} {say('if-supplied', column=supplied)}"


def _depots(field: Field, battle: Battle) -> list[Piece]:
    return supply_units.in_range(field, battle.defenders) if field.pack.supplies_defence else []


def _withdrawals(field: Field, battles: Sequence[Battle]) -> list[Question]:
    """None, if nobody can withdraw."""
    if not (settings := field.pack.has.retreat_before_combat):
        return []
    able = [
        piece
        for battle in battles
        for piece in battle.defenders
        if not retreat_before_combat.cannot_withdraw(field, battle, piece)
    ]
    if not able:
        return []
    things = []
    for battle in battles:
        own = [each for each in battle.defenders if each in able]
        slow = [each for each in own if retreat_before_combat.is_slower(battle, each)]
        risk = [say("too-slow", units=listed(slow))] * bool(slow and settings.slower == "disrupted")
        causes = (retreat_before_combat.cannot_withdraw(field, battle, p) for p in battle.defenders)
        barred = [reason(cause, "classic") for cause in causes if cause]
        things.append(Thing(" ".join([_threat(field, battle), *risk, *barred]), []))
    ways = {piece: retreat_before_combat.ways(field, piece) for piece in able}
    stand = option("stand", f"stand {listed(able)}")
    return [structs.replace(_sending("withdraw", "withdraw", battles, ways, stand), things=things)]


def _rations(field: Field, battles: Sequence[Battle]) -> list[Question]:
    """None, if no supply unit is in range. A line is for a hex, so each has one question."""
    things = {}
    for battle in battles:
        at = battle.hexes[0]
        near = _depots(field, battle)
        if options := [option("by-supply", f"supply {at} with {p.id}", unit=p.id) for p in near]:
            none = option("unsupplied", f"no supply at {at}")
            things[at] = Thing(_threat(field, battle), [*options, none])
    question = Question(*heading("rations"), hexes=tuple(things), things=list(things.values()))
    return [question] if things else []


def _plans(field: Field, seat: str, battles: Sequence[Battle]) -> list[Question]:
    """For the losses and the retreats that the dice may bring."""
    things, ways = [], {}
    for battle in battles:
        party = battle.party(seat)
        victims = [option("lose", f"lose {each.id}", unit=each.id) for each in party]
        threat = _threat(field, battle, settled=seat == battle.side)
        things.append(Thing(threat, victims if len(party) > 1 else [], most=len(party)))
        for piece in retreats.moved_by(field, battle, seat):
            who = ATTACKER if piece.side == battle.side else DEFENDER
            lengths = retreats.lengths(field.pack, who)
            ways[piece] = [h for n in lengths for h in retreats.ways_back(field, piece, n, n)]
    losses = Question(*heading("losses"), hexes=_fought_over(battles), things=things)
    back = Question(
        *heading("retreats"),
        sendings={
            piece.id: Sending("retreat {unit} to {hexes}", tuple(sorted(hexes)))
            for piece, hexes in ways.items()
            if hexes
        },
        tentative=True,
        joiner="or",
    )
    return [losses] * bool(things) + [back] * bool(back.sendings)


def _open(field: Field, piece: Piece, hexes: Sequence[Hex]) -> list[Hex]:
    return [hex_ for hex_ in hexes if not advance.never(field, piece, hex_, hexes)]


def _advances(field: Field, battles: Sequence[Battle]) -> list[Question]:
    hexes = {p: _open(field, p, battle.hexes) for battle in battles for p in battle.attackers}
    if not (able := [piece for piece in hexes if hexes[piece]]):
        return []
    stay = option("stay", f"stand {listed(able)}")
    return [_sending("advances", "advance", battles, hexes, stay)]


def _loss(decision: Loss) -> Question:
    code = "lose-worth" if decision.exchange else "lose"
    return Question(
        title=say("loss"),
        hint=say("exchange-hint" if decision.exchange else "loss-hint", owed=decision.owed),
        hexes=tuple(decision.battle.hexes),
        options=[
            option(code, f"lose {piece.id}", unit=piece.id, worth=worth)
            for piece, worth in decision.worth.items()
        ],
        most=len(decision.worth) if decision.exchange else 1,
    )
