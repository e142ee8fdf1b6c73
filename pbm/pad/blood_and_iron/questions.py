"""Set-up and the other open decisions, as options and as hexes to which units may be sent."""

from collections.abc import Iterable
from string import capwords

from pbm.pad.blood_and_iron.wording import option, say
from pbm.pad.shapes import Cover, Option, Question, Sending
from pbm.rules.blood_and_iron import odds, setup
from pbm.rules.blood_and_iron.advance import Pursuit, cannot_advance
from pbm.rules.blood_and_iron.battle import Battle
from pbm.rules.blood_and_iron.combat import Reply
from pbm.rules.blood_and_iron.disengagement import Disengage
from pbm.rules.blood_and_iron.field import Field, ids, listed
from pbm.rules.blood_and_iron.leaders import Escape
from pbm.rules.blood_and_iron.losses import Loss
from pbm.rules.blood_and_iron.pieces import LEADER, Piece
from pbm.rules.blood_and_iron.reserves import Reserves
from pbm.rules.blood_and_iron.retreats import ways_back
from pbm.rules.blood_and_iron.withdrawal import Withdrawal, cannot_withdraw
from pbm.rules.protocol import Decision


def tools(field: Field, decision: Decision) -> list[Question]:
    match decision:
        case setup.SetUp():
            return [_set_up(field, decision.seat)]
        case Reserves():
            return [_reserves(field, decision)]
        case Reply():
            numbered = enumerate(decision.battles, 1)
            return [each for number, battle in numbered for each in _reply(field, number, battle)]
        case Withdrawal():
            return _withdrawal(field, say("withdraw"), decision.battle)
        case Loss():
            return [_loss(field, decision)]
        case Disengage():
            ways = _back(field, "retreat", decision.party)
            accept = option("by-default", decision.default()[0])
            hint = say("disengage-hint")
            return [Question(title=say("retreat"), hint=hint, options=[accept], sendings=ways)]
        case Pursuit():
            return [_advance(field, decision)]
        case Escape():
            refuges = Sending(phrase="retreat {unit} to {hex}", hexes=decision.refuges)
            ways = {decision.leader.id: refuges}
            return [Question(title=say("escape"), hint=say("escape-hint"), sendings=ways)]
    return []


def _set_up(field: Field, seat: str) -> Question:
    posts = setup.posts(field.pack, seat)
    taken = field.stacks.keys() | field.leaders.keys()
    covers = []
    for post in {id(post.deployment): post for post in posts.values()}.values():
        units = [p for p in posts if posts[p].deployment is post.deployment and p.kind != LEADER]
        if post.deployment.fills_every_hex:
            note = say("fill-every-hex", units=listed(units), hexes=" ".join(post.zone))
            least = min(len(units), len(post.zone))
            covers.append(Cover(units=list(ids(units)), least=least, note=note))
    return Question(
        title=say("set-up"),
        hint=say("set-up-hint" if posts else "nothing-to-set-up"),
        sendings={
            piece.id: Sending(
                phrase="place {unit} at {hex}", hexes=tuple(h for h in post.zone if h not in taken)
            )
            for piece, post in posts.items()
        },
        placing=True,
        covers=covers,
    )


def _reserves(field: Field, decision: Reserves) -> Question:
    options = [
        Option(label=capwords(corps), line=f"reserve {corps}") for corps in decision.eligible
    ]
    return Question(
        title=say("reserves"),
        hint=say("reserves-hint"),
        options=[*options, option("no-reserve", "reserve none")],
        most=field.pack.limits.corps_in_reserve,
    )


def _reply(field: Field, number: int, battle: Battle) -> list[Question]:
    at = f"losses at {battle.hexes[0]}:"
    plans = [
        option("plan-disrupt", f"{at} disrupt {each.id}, then retreat", unit=each.id)
        for each in battle.defenders
    ]
    losses = Question(
        title=say("battle-losses", number=number),
        hint=f"{_threat(field, battle)} {say('reply-hint')}",
        hexes=tuple(battle.hexes),
        options=[
            option("plan-hold", f"{at} hold"),
            *plans,
            option("plan-retreat", f"{at} retreat"),
        ],
        sendings=_back(field, "retreat", battle.party(battle.defender)),
    )
    return [*_withdrawal(field, say("battle-withdrawal", number=number), battle), losses]


def _withdrawal(field: Field, title: str, battle: Battle) -> list[Question]:
    """None, if nobody can withdraw."""
    riders = [each for each in battle.defenders if not cannot_withdraw(field, battle, each)]
    hexes = {field.hex_of(each) for each in riders}
    guns = [each for each in battle.escorted if field.hex_of(each) in hexes]
    question = Question(
        title=title,
        hint=f"{_threat(field, battle)} {say('withdraw-hint')}",
        hexes=tuple(battle.hexes),
        options=[option("stand", f"stand {listed(riders)}")],
        sendings=_back(field, "withdraw", [*riders, *guns]),
    )
    return [question] if riders else []


def _threat(field: Field, battle: Battle) -> str:
    return say(
        "threat",
        attackers=listed(battle.attackers),
        hexes=" ".join(battle.hexes),
        column=odds.reckon(field, battle).column,
    )


def _loss(field: Field, decision: Loss) -> Question:
    battle, party = decision.battle, decision.battle.party(decision.seat)
    victims = [
        option("disrupt" if p.troops and field.steady(p) else "lose", f"disrupt {p.id}", unit=p.id)
        for p in battle.fighters(decision.seat)
    ]
    trapped = listed(each for each in party if not ways_back(field, each))
    retreat = option(
        "retreat-trapped" if trapped else "retreat-all",
        f"retreat {', '.join(ids(party))}",
        units=trapped,
    )
    return Question(
        title=say("loss"),
        hint=say("loss-hint"),
        hexes=tuple(battle.hexes),
        options=[*victims, retreat],
        sendings=_back(field, "retreat", party),
    )


def _advance(field: Field, decision: Pursuit) -> Question:
    return Question(
        title=say("advance"),
        hint=say("advance-hint"),
        hexes=decision.open,
        options=[option("stay", f"stand {listed(decision.able)}")],
        sendings={
            piece.id: Sending(
                phrase="advance {unit} to {hex}",
                hexes=tuple(h for h in decision.open if not cannot_advance(field, piece, h)),
            )
            for piece in decision.able
        },
    )


def _back(field: Field, verb: str, party: Iterable[Piece]) -> dict[str, Sending]:
    phrase = f"{verb} {{unit}} to {{hex}}"
    ways = {piece.id: tuple(ways_back(field, piece)) for piece in party}
    return {unit: Sending(phrase=phrase, hexes=hexes) for unit, hexes in ways.items() if hexes}
