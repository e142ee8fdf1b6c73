"""What the first and last reports of a lesson say."""

from copy import deepcopy
from html import unescape

import pytest

from pbm.packs.loader import load_pack
from pbm.report.lesson import lesson_page
from pbm.report.render import for_mail, pdf, render
from pbm.rules.lessons import course_in
from tests.report.campaigns import after, campaign, opening
from tests.report.test_printing import pages

COURSE = course_in(load_pack("blood-and-iron"))
HOSTILE = '<script>alert("&")</script>'


def flat(text):
    return " ".join(unescape(text).split())


def explained(report):
    """The lessons of which a report holds every explanation, and those of which it holds any."""
    found = {e.scenario: [text in flat(report) for text in e.explains.values()] for e in COURSE}
    return [[name for name in found if test(found[name])] for test in (all, any)]


def conceded_by(seat, scenario):
    game = after(opening(scenario), "concede" if seat == "austria" else "pass")
    return render(game if seat == "austria" else after(game, "concede"), None, "txt")


@pytest.mark.parametrize("lesson", COURSE, ids=lambda each: each.scenario)
def test_the_first_report_begins_with_the_task_and_just_the_new_rules(lesson):
    report = render(opening(lesson.scenario), lesson.seat, "txt")
    head = report.partition("WHAT HAPPENED")[0]
    assert lesson.task in flat(head)
    assert explained(head) == explained(report) == [[lesson.scenario]] * 2


def test_the_web_page_and_the_mail_explain_it_too():
    game = opening("lesson-3")
    for page in (render(game, "prussia", "html"), for_mail(game, "prussia")[0], lesson_page(game)):
        assert "Lesson 3 of 5" in page
        assert explained(page) == [["lesson-3"]] * 2


def test_the_pdf_has_the_lesson_on_its_first_page():
    first, *_ = pages(pdf(opening("lesson-2"), "prussia"))
    assert all(heading in first for heading in COURSE[1].explains)


def test_only_the_last_report_names_the_next_lesson():
    _, *middle, last = (render(game, None, "txt") for game in campaign("lesson-1"))
    assert not any("lesson" in report.lower() for report in middle)
    assert "Lesson 2 is The Edge of the Swiepwald" in last
    assert "pbm play --scenario blood-and-iron/lesson-2\n" in last


def test_a_pupil_who_loses_is_told_how_to_try_again():
    again = "pbm play --scenario blood-and-iron/lesson-2\n"
    assert again in conceded_by("prussia", "lesson-2")
    assert again not in conceded_by("austria", "lesson-2")


def test_the_last_lesson_leads_to_the_first_battle():
    command = "pbm play --scenario blood-and-iron/morning --options all"
    assert command in conceded_by("prussia", "lesson-5")


def test_a_battle_says_nothing_of_lessons():
    reports = render(opening(), None, "txt") + conceded_by("austria", "morning")
    assert "lesson" not in reports.lower()


def test_a_packs_lesson_stays_text():
    pack = deepcopy(load_pack("blood-and-iron"))
    pack["scenarios"]["lessons"][0] |= {"task": HOSTILE, "explains": {HOSTILE: HOSTILE}}
    pack["scenarios"]["scenarios"]["lesson-1"]["title"] = HOSTILE
    page = lesson_page(opening("lesson-1", pack=pack))
    assert "<script" not in page
    assert unescape(page).count(HOSTILE) == 5
