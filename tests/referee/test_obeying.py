"""The commands that a seat must sign."""

import pytest

from pbm.game.signed import sign_sheet
from pbm.referee.receiving import receive
from pbm.referee.status import status_of
from pbm.signing import armour, keys
from tests.clubs import AUSTRIA, PRUSSIA, STRANGER, a_mail, code_in, files_of, text_of, to


def test_press_reaches_the_other_seat_word_for_word_and_stays_out_of_the_record(hobby):
    sheet = hobby.signed(
        "austria", "pass", "press Good luck, #1 <b>rival</b>!", "press prussia: Ha"
    )
    letters = hobby.mail(AUSTRIA, sheet)
    (press,) = (each for each in to(PRUSSIA, letters) if "message" in each["Subject"])
    assert "> Good luck, #1 <b>rival</b>! > Ha" in text_of(press)
    assert hobby.game().step.step == 1
    assert b"rival" not in b"".join(hobby.record())


def test_a_signed_command_is_obeyed_once(hobby):
    signed = sign_sheet("game sadowa\nseat prussia\npress Hello", hobby.keys["prussia"])
    assert len(to(AUSTRIA, hobby.mail(PRUSSIA, signed))) == 1
    (answer,) = hobby.mail(STRANGER, signed)
    assert "was obeyed then" in text_of(answer)


@pytest.mark.parametrize("line", ["resign", "draw", "leave", "wait", f"address {STRANGER}"])
def test_nothing_changes_a_game_unsigned(hobby, line):
    before = hobby.record()
    for body in (line, hobby.sheet("austria", line)):
        (answer,) = hobby.mail(AUSTRIA, body)
        assert "sign" in text_of(answer)
    assert hobby.record() == before
    assert status_of(hobby.club, "sadowa")["received"] == []


def test_a_private_command_may_not_share_a_signature_with_public_orders(hobby):
    sheet = hobby.sheet("austria", "pass", f"address {STRANGER}")
    verdict = hobby.submit(armour.signed_text(sheet, hobby.keys["austria"]))
    assert not verdict.accepted
    assert "a sheet of its own" in verdict.text


def test_a_bad_command_refuses_the_whole_sheet(hobby):
    before = hobby.dump()
    verdict = hobby.submit(hobby.signed("austria", "pass", "press Hello", "address nowhere"))
    assert "address nowhere\n  'nowhere' is not a mail address" in verdict.text
    assert hobby.dump() == before


def test_a_draw_needs_both_seats_and_opens_the_secrets(hobby):
    letters = hobby.mail(
        AUSTRIA, hobby.signed("austria", "pass", "draw", "standing orders", "army: hold")
    )
    assert any("offers a draw" in each["Subject"] for each in to(PRUSSIA, letters))
    letters = hobby.mail(PRUSSIA, hobby.signed("prussia", "I accept the draw"))
    assert "Every seat has agreed, so the game is drawn." in text_of(*to(AUSTRIA, letters))
    step = hobby.proof().game.step
    assert (step.status.over, step.status.winner, len(step.opened)) == (True, None, 1)
    assert to(AUSTRIA, hobby.command("prussia", "press Well played"))


def test_an_offer_of_a_draw_lapses_after_the_next_report(hobby):
    hobby.send("austria", "draw")
    hobby.play(2)
    assert "You have offered" in hobby.send("prussia", "draw").text
    assert not hobby.proof().game.step.status.over


def test_an_address_changes_only_when_the_new_one_answers(hobby):
    (asked,) = to(STRANGER, hobby.command("austria", f"address {STRANGER}"))
    assert to(AUSTRIA, hobby.command("prussia", "press Still there?"))
    letters = hobby.mail(STRANGER, f"confirm {code_in(asked)}")
    assert "now goes to" in text_of(*to(AUSTRIA, letters))
    assert any("orders.txt" in files_of(each) for each in to(STRANGER, letters))
    assert {each["To"] for each in hobby.command("prussia", "press Hello")} == {PRUSSIA, STRANGER}


@pytest.mark.parametrize("by_fingerprint", [False, True])
def test_the_old_key_names_the_new_and_a_pin_follows_it(hobby, by_fingerprint):
    old, new = hobby.keys["austria"], keys.generate()
    public = keys.public_of(new)
    hobby.send("austria", "pass")
    line = f"key {keys.fingerprint(public) if by_fingerprint else public}"
    signed = sign_sheet(f"game sadowa\nseat austria\n{line}", old)
    receive(hobby.club, a_mail(AUSTRIA, signed, ("new.pub", public.encode())), hobby.time)
    assert not hobby.submit(hobby.signed("austria", "pass")).accepted
    hobby.tick()
    hobby.keys["austria"] = new
    hobby.play(3)
    proof = hobby.proof(austria=keys.public_of(old))
    assert (proof.game.step.step, proof.pinned, proof.trusted) == (4, ["austria"], [])


def test_a_player_leaves_and_the_game_waits_until_another_joins(hobby):
    hobby.play(2)
    letters = hobby.command("prussia", "leave")
    assert "has left" in text_of(*to(AUSTRIA, letters))
    assert "You have left sadowa" in text_of(*to(PRUSSIA, letters))
    assert "has left sadowa" in hobby.troubles[0]
    assert status_of(hobby.club, "sadowa")["paused"] == "vacant"

    hobby.keys["prussia"] = keys.generate()
    (asked,) = hobby.mail(STRANGER, f"join sadowa\n{keys.public_of(hobby.keys['prussia'])}")
    hobby.mail(STRANGER, code_in(asked))
    assert status_of(hobby.club, "sadowa")["paused"] is None
    hobby.play(1)
    assert hobby.proof().game.step.step == 3
