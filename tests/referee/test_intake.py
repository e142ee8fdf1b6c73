import pytest

from pbm.game.signed import sign_sheet
from pbm.record.receipts import find_receipts
from pbm.referee.status import status_of
from pbm.signing import armour, keys
from pbm.timing.timing import timing_from


def test_a_sheet_gets_a_receipt_signed_by_the_referee(hobby):
    verdict = hobby.send("austria", "accept default set-up")
    ((receipt, key),) = find_receipts(verdict.text.encode(), "the answer")
    assert key == hobby.game().start.referee
    assert (receipt.seat, receipt.answers) == ("austria", hobby.game().code)
    assert receipt.time == "2027-01-15T08:00:00Z"


@pytest.mark.parametrize(
    ("change", "signer", "says"),
    [
        (lambda text: text, "prussia", "signed with the key of prussia"),
        (lambda text: text.replace("sadowa", "sadova"), "austria", "Did you mean sadowa?"),
        (lambda text: text.replace("seat austria", "seat saxony"), "austria", "no seat 'saxony'"),
        (lambda text: text.replace("answers 0-", "answers 4-"), "austria", "newest report here"),
        (lambda text: text + f"after {'0' * 64}\n", "austria", "not the hash of report"),
        (lambda text: text + "place BRA at 1010\n", "austria", "(rule 17.1)"),
        (lambda text: text + "place BRAA at 3513\n", "austria", "Did you mean BRA?"),
        (lambda text: text + "concede\nplace BRA at 3513\n", "austria", "no other orders"),
        (lambda text: text + "pass\nstanding orders\nJAN: hold\n", "austria", "not one of your"),
        (lambda text: text.replace("austria", "prussia"), "prussia", "waiting for austria"),
    ],
)
def test_a_refused_sheet_changes_nothing(hobby, change, signer, says):
    before = hobby.dump()
    verdict = hobby.submit(sign_sheet(change(hobby.sheet("austria")), hobby.keys[signer]))
    assert not verdict.accepted
    assert says in verdict.text
    assert hobby.dump() == before


def test_a_stranger_learns_nothing_about_the_orders(hobby):
    verdict = hobby.submit(sign_sheet(hobby.sheet("austria", "place XYZ at 1010"), keys.generate()))
    assert "an unknown key" in verdict.text
    assert "XYZ" not in verdict.text
    assert verdict.seat == ""


def test_a_sheet_for_an_old_report_is_refused(hobby):
    signed = hobby.signed("austria", "pass")
    hobby.submit(signed)
    hobby.tick()
    assert f"moved on to report {hobby.game().code}" in hobby.submit(signed).text


def test_a_sheet_sent_twice_counts_once_and_keeps_its_time(hobby):
    signed = hobby.signed("austria", "pass")
    first = hobby.submit(signed)
    before = hobby.dump()
    hobby.time += 600
    second = hobby.submit(signed)
    assert second.accepted
    assert "counts once" in second.text
    assert hobby.dump() == before
    assert find_receipts(second.text.encode(), "") == find_receipts(first.text.encode(), "")


def test_the_highest_revision_counts_whatever_the_order_of_arrival(hobby):
    hobby.send("austria", "revision 1", "place 3B1 at 2910")
    assert "replaces revision 1" in hobby.send("austria", "revision 3", "place 3B1 at 2911").text
    assert "does NOT count" in hobby.send("austria", "revision 2", "place 3B1 at 2912").text
    hobby.tick()
    assert hobby.game().step.saved.position["at"]["3B1"] == "2911"


def test_another_sheet_with_the_same_revision_is_refused(hobby):
    hobby.send("austria", "revision 5", "pass")
    verdict = hobby.submit(hobby.signed("austria", "revision 5", "concede"))
    assert not verdict.accepted
    assert "revision 5 is already in" in verdict.text


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (["pass", "salt 0123456789abcdef", "standing orders", "army: hold"], "under one signature"),
        (["standing orders", "army: hold"], "need a salt"),
    ],
)
def test_secrets_signed_by_hand_must_be_apart_and_salted(hobby, lines, says):
    verdict = hobby.submit(
        armour.signed_text(hobby.sheet("austria", *lines), hobby.keys["austria"])
    )
    assert not verdict.accepted
    assert says in verdict.text


@pytest.mark.parametrize("lines", [["standing orders", "army: hold"], ["go"]])
def test_standing_orders_or_go_alone_do_not_pass_the_turn(hobby, lines):
    assert "still waiting for" in hobby.send("austria", *lines).text
    hobby.tick()
    assert status_of(hobby.club, "sadowa")["waiting_for"] == ["austria"]


def test_a_player_can_concede_out_of_turn(hobby):
    hobby.send("prussia", "concede")
    hobby.tick()
    status = status_of(hobby.club, "sadowa")
    assert (status["over"], status["winner"], status["waiting_for"]) == (True, "austria", [])
    assert "is over" in hobby.submit(hobby.signed("austria", "pass")).text


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("move JNA to 2209", "Did you mean JAN?"),
        ("move JAM to 2209", "Did you mean JAN?"),
        ("bombard WIMM with 2A1", "Did you mean WIM?"),
        ("move JAN to Chlum", "movement points to reach 3313"),
    ],
)
def test_a_slip_is_answered_with_what_the_player_meant(hobby, line, says):
    hobby.play(2)
    assert says in hobby.submit(hobby.signed("prussia", line)).text


def test_a_receipt_tells_of_the_cooling_off(hobby):
    hobby.start("slow", timing=timing_from({"cooling_off": ["2 hours"]}, "UTC"))
    assert "You have 2 hours" in hobby.send("austria", "pass", name="slow").text
    assert "You have" not in hobby.send("austria", "pass").text
