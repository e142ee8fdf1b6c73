"""A lesson on a page of its own, for a pupil who plays at once and sees no first report."""

from pbm.game.game import Game
from pbm.report.environment import page
from pbm.rules.lessons import course_in, up_to


def taught_in(game: Game) -> bool:
    return bool(up_to(course_in(game.start.pack), game.start.terms.scenario))


def lesson_page(game: Game) -> str:
    return page("report/lesson-page.j2", "html", game=game, lessons=course_in(game.start.pack))
