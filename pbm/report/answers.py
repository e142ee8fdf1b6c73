"""What `pbm ask` prints."""

from functools import partial
from importlib import import_module
from importlib.util import find_spec

from pbm.errors import Refusal
from pbm.game.game import Game
from pbm.report.environment import environment, whole
from pbm.rules.catalogue import rule_set
from pbm.sheets.faults import Unreadable, reason


def answer(game: Game, question: str, text: str) -> str:
    """The rule set `some-name` answers in `pbm.rules.some_name.questions`, if it can."""
    book = rule_set(game.start.rules).name
    if not find_spec(questions := f"pbm.rules.{book.replace('-', '_')}.questions"):
        raise Refusal(
            f"{game.name} is played under {book}, where the referee knows no odds, sight, range "
            "or reach. Look them up in the rules of your game."
        )
    try:
        facts = import_module(questions).QUESTIONS[question](game.sitting().table, text)
    except Unreadable as unreadable:
        raise Refusal("\n".join(reason(each, book) for each in unreadable.faults)) from None
    name, view = f"{book}/ask-{question}.txt.j2", {**facts, "reason": partial(reason, book=book)}
    return whole(lambda: environment().get_template(name).render(view))
