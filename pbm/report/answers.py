"""What `pbm ask` prints."""

from functools import partial

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.report.environment import environment, whole
from pbm.rules.blood_and_iron.field import Field
from pbm.rules.blood_and_iron.questions import QUESTIONS
from pbm.sheets.faults import Unreadable, reason


def answer(game: Game, question: str, text: str) -> str:
    book = game.start.rules
    if not isinstance(table := game.sitting().table, Field):
        raise Refusal(
            f"{game.name} is played under {book}, where the referee knows no odds, sight, range "
            "or reach. Look them up in the rules of your game."
        )
    try:
        facts = QUESTIONS[question](table, text)
    except Unreadable as unreadable:
        raise Refusal("\n".join(reason(each, book) for each in unreadable.faults)) from None
    name, view = f"{book}/ask-{question}.txt.j2", {**facts, "reason": partial(reason, book=book)}
    return whole(lambda: environment().get_template(name).render(view))
