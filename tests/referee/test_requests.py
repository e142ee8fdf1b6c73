"""The mail commands that anybody may send."""

from dataclasses import replace

import pytest

from pbm.game.verify import verify
from pbm.record.chain import record_lines
from pbm.referee import timesheet
from pbm.referee.status import statuses
from pbm.signing import keys
from tests.clubs import AUSTRIA, PRUSSIA, STRANGER, code_in, files_of, text_of, to

CREATE = """Dear referee,

Create Lipa blood-and-iron/grand
seat prussia: me
seat austria open
pace postal
options weather, cavalry
deadline 7 days
cooling off 2 hours

Thank you!
"""


@pytest.fixture
def open_house(hobby):
    hobby.club.settings = replace(hobby.club.settings, creators=(PRUSSIA,))
    return hobby


@pytest.mark.parametrize(
    ("body", "subject", "says"),
    [
        ("HELP!", "", "TO PLAY A TURN"),
        ("", "list", "sadowa: report 0-"),
        ("Hello,\n\n  status  Sadowa\n\nthanks", "", "waiting for austria"),
        ("status", "Re: [pbm sadowa] Report", "waiting for austria"),
        ("status", "", "Write the game's name"),
        ("status sadova", "", "Did you mean sadowa?"),
        ("resend sadowa 7", "", "no report 7"),
        ("resend sadowa last", "", "Give the report's number"),
        ("join sadowa", "", "no open seat"),
        ("unobserve sadowa", "", "You do not observe"),
        ("confirm 2222-2222-2222-2222", "", "did nothing"),
        ("> status sadowa", "", "found no sheet and no command"),
        (CREATE, "", "does not let"),
    ],
)
def test_each_request_gets_one_answer(hobby, body, subject, says):
    (answer,) = hobby.mail(STRANGER, body, subject=subject)
    assert says in text_of(answer)


def test_resend_gives_a_seat_s_view_only_to_its_own_address(hobby):
    hobby.play(1)
    (own,) = hobby.mail(PRUSSIA.upper(), "resend")
    (public,) = hobby.mail(STRANGER, "resend sadowa 0")
    assert hobby.game().code in files_of(own)["orders.txt"].decode()
    assert "orders.txt" not in files_of(public)
    assert "Report 0-" in public["Subject"]


def test_history_lists_every_entry_and_encloses_a_record_that_verifies(hobby):
    hobby.play(3)
    hobby.send("austria", "draw")
    (answer,) = hobby.mail(STRANGER, "history sadowa")
    assert f"Report {hobby.game().code}: Prussia's sheet" in text_of(answer)
    assert "Austria is willing to draw." in text_of(answer)
    assert verify(record_lines(files_of(answer)["sadowa.jsonl.gz"], "")).game == hobby.game()


def test_an_observer_must_confirm_and_then_gets_public_reports_until_they_stop(hobby):
    def reports():
        hobby.play(1)
        return to(STRANGER, hobby.post())

    (asked,) = hobby.mail(STRANGER, "observe sadowa")
    hobby.mail(STRANGER, f"I am away.\n\n> confirm {code_in(asked)}")
    assert reports() == []
    hobby.mail(STRANGER, f"confirm {code_in(asked)}")
    assert "public view" in text_of(*reports())
    hobby.mail(STRANGER, code_in(*hobby.mail(STRANGER, "unobserve sadowa")))
    assert reports() == []


def test_a_code_lapses_after_a_week(hobby):
    (asked,) = hobby.mail(STRANGER, "observe sadowa")
    hobby.time += 8 * 86400
    assert "did nothing" in text_of(*hobby.mail(STRANGER, f"confirm {code_in(asked)}"))


def test_a_game_is_created_and_joined_by_mail_alone(open_house):
    hobby = open_house
    (asked,) = hobby.mail(PRUSSIA, CREATE)
    assert len(statuses(hobby.club)) == 1
    letters = hobby.mail(PRUSSIA, f"confirm {code_in(asked)}")
    assert any("reply.txt" in files_of(each) for each in letters)
    terms = hobby.game("lipa").start.terms
    assert (terms.scenario, terms.pace, terms.options) == (
        "grand",
        "postal",
        ("weather", "cavalry"),
    )
    timing = timesheet.timing_of(hobby.club, "lipa")
    assert (str(timing.period), str(timing.cooling_off)) == ("7 days", "2 hours")

    assert "join lipa austria" in text_of(*hobby.mail(AUSTRIA, "list"))
    assert "no public key" in text_of(*hobby.mail(AUSTRIA, "join lipa"))
    key = ("my.key.pub", keys.public_of(hobby.keys["austria"]).encode())
    assert "only as austria" in text_of(*hobby.mail(AUSTRIA, "join lipa prussia", key))
    (first,), (late,) = (hobby.mail(each, "join lipa", key) for each in (AUSTRIA, STRANGER))
    assert not hobby.game("lipa").seats["austria"].taken
    hobby.mail(AUSTRIA, f"confirm {code_in(first)}")
    assert [each["To"] for each in hobby.mail(STRANGER, code_in(late))] == [STRANGER]
    hobby.send("austria", "pass", "go", name="lipa")
    hobby.tick()
    assert hobby.proof("lipa").game.step.step == 1


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("Lipa", "sadowa", "already has a game"),
        ("blood-and-iron/grand", "../../pbm/packs/blood-and-iron", "has no game ../"),
        ("blood-and-iron/grand", "blood-and-iron/noon", "noon"),
        ("postal", "slow", "pace: choose"),
        ("austria open", "austria", "give each seat once"),
        ("austria open", "saxony open", "seats are prussia and austria"),
        ("austria open", "austria open\nvouch austria", "not a seat with a player's address"),
        ("7 days", "whenever", "whenever"),
    ],
)
def test_a_faulty_game_is_refused_before_anybody_confirms(open_house, old, new, says):
    (answer,) = open_house.mail(PRUSSIA, CREATE.replace(old, new))
    assert "NOT done" in answer["Subject"]
    assert says in text_of(answer)


@pytest.mark.parametrize(
    ("typed", "subject"),
    [
        ("Status please", "How the game stands"),
        ("Please resend the last report.", "your orders are needed"),
        ("I resign", "[pbm sadowa] That needs a sheet"),
        ("Unsubscribe", "NOT done: unobserve"),
    ],
)
def test_commands_may_be_put_as_people_put_them(hobby, typed, subject):
    (answer,) = hobby.mail(AUSTRIA, typed)
    assert subject in answer["Subject"]


def test_a_bare_yes_is_told_to_copy_the_code(hobby):
    (asked,) = hobby.mail(STRANGER, "observe sadowa")
    (answer,) = hobby.mail(STRANGER, f"Yes\n\n> confirm {code_in(asked)}")
    assert "copy the whole line" in text_of(answer)


def test_an_earlier_report_asks_for_no_orders(hobby):
    hobby.play(1)
    (answer,) = hobby.mail(AUSTRIA, "resend sadowa 0")
    assert "an earlier report" in answer["Subject"]
    assert "orders.txt" not in files_of(answer)
