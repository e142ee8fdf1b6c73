"""Invitations, passphrases, paper, and seats that change hands."""

import pytest

from pbm.errors import Refusal
from pbm.game.against import hold_against
from pbm.game.signed import sign_sheet
from pbm.referee import seating
from pbm.referee.intake import Delivery, take_vouched
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.seating import Player
from pbm.referee.status import status_of
from pbm.report.render import render
from pbm.sheets.sheet import read_sheet
from pbm.signing import armour, keys
from tests import gnupg
from tests.clubs import AUSTRIA, PRUSSIA, STRANGER, Hobbyists, code_in, files_of, text_of, to


@pytest.fixture
def club(tmp_path):
    with Hobbyists(tmp_path) as people:
        yield people


def begin(club, austria):
    """Returns the first letters."""
    prussia = Player(PRUSSIA, keys.public_of(club.keys["prussia"]))
    players = {"prussia": prussia, "austria": austria}
    start_game(club.club, "sadowa", choose_game("blood-and-iron/morning"), players)
    club.tick()
    return club.post()


def test_the_first_signed_reply_binds_the_key_and_the_code_is_then_spent(club):
    (invitation,) = to(AUSTRIA, begin(club, Player(AUSTRIA)))
    form = files_of(invitation)["reply.txt"].decode()
    letters = club.mail(STRANGER, sign_sheet(form, club.keys["austria"]))
    assert {each["To"] for each in letters} == {AUSTRIA, PRUSSIA}
    assert any("orders.txt" in files_of(each) for each in to(AUSTRIA, letters))
    assert "has taken the seat of Austria" in text_of(*to(PRUSSIA, letters))
    assert club.game().step.step == 0

    (refusal,) = club.mail(STRANGER, sign_sheet(form, keys.generate()))
    assert "an unknown key" in text_of(refusal)
    club.play(3)
    proof = club.proof(austria=keys.public_of(club.keys["austria"]))
    assert proof.pinned == ["austria"]
    assert code_in(invitation).encode() not in b"".join(club.record())


def test_a_code_signed_alone_or_quoted_beside_orders_binds_too(club):
    (invitation,) = to(AUSTRIA, begin(club, Player(AUSTRIA)))
    club.mail(AUSTRIA, f"{club.signed('austria', 'pass')}\n> code {code_in(invitation)}\n")
    assert club.proof().game.step.step == 1

    seating.replace(club.club, club.game(), "prussia", Player(PRUSSIA))
    club.tick()
    code = code_in(next(each for each in club.post() if "invited" in each["Subject"]))
    club.mail(PRUSSIA, armour.signed_text(code.upper(), key := keys.generate()))
    assert club.game().seats["prussia"].key == keys.public_of(key)


def test_an_unsigned_reply_or_the_other_seat_s_key_binds_nothing(club):
    (invitation,) = to(AUSTRIA, begin(club, Player(AUSTRIA)))
    form = files_of(invitation)["reply.txt"].decode()
    public = ("my.key.pub", keys.public_of(club.keys["austria"]).encode())
    assert "NOT SIGNED" in club.mail(AUSTRIA, form, public)[0]["Subject"]
    (answer,) = club.mail(AUSTRIA, sign_sheet(form, club.keys["prussia"]))
    assert "already the key of prussia" in text_of(answer)
    assert not club.game().seats["austria"].taken


def test_a_mail_program_s_own_openpgp_button_is_enough(club):
    (invitation,) = to(AUSTRIA, begin(club, Player(AUSTRIA)))
    with gnupg.keyring() as gpg:
        gpg.new_key("anna")
        key = ("key.asc", "application/pgp-keys", gpg.export("anna"))
        club.deliver(gpg.mime_signed("anna", files_of(invitation)["reply.txt"].decode(), key))
        secret = club.sheet("austria", f"salt {'7' * 20}", "standing orders", "army: hold")
        club.mail(AUSTRIA, gpg.clearsign("anna", secret).decode())
        club.deliver(gpg.mime_signed("anna", f"Hello,\n\n{club.sheet('austria', 'pass')}"))
        assert b"army: hold" not in b"".join(club.record())
        club.mail(PRUSSIA, club.signed("prussia", "concede"))
        proof = club.proof(austria=gpg.public("anna"))
    assert proof.game.step.status.winner == "austria"
    assert len(proof.game.step.opened) == 1


def test_a_passphrase_vouches_for_a_sheet_and_all_can_see_that_it_did(club):
    letters = begin(club, Player(AUSTRIA, vouched=True))
    assert "Austria plays without a key" in text_of(*to(PRUSSIA, letters))
    passphrase = code_in(to(AUSTRIA, letters)[0])
    sheet = club.sheet("austria", "pass", "standing orders", "army: hold")
    for wrong in ("", "passphrase 2222-2222-2222-2222\n"):
        assert "does not have the passphrase" in text_of(*club.mail(AUSTRIA, sheet + wrong))

    letters = club.mail(STRANGER, f"{sheet}Passphrase: {passphrase.upper()}\n")
    assert not to(STRANGER, letters)
    assert "The referee vouches for it" in text_of(*to(PRUSSIA, letters))
    assert b"army: hold" not in b"".join(club.record())
    club.mail(PRUSSIA, club.signed("prussia", "concede"))
    assert passphrase.encode() not in b"".join(club.record()).lower()
    assert "The referee vouched for the sheet of austria in step 1." in club.proof().trusted


@pytest.fixture
def vouched(club):
    """Mails words, then the passphrase, then more words. Returns Austria's first answer."""
    welcome, report = to(AUSTRIA, begin(club, Player(AUSTRIA, vouched=True)))
    club.form = files_of(report)["orders.txt"]

    def send(above, *files, below=""):
        body = f"{above}\npassphrase {code_in(welcome)}\n{below}"
        return text_of(to(AUSTRIA, club.mail(AUSTRIA, body, *files))[0])

    return send


@pytest.mark.parametrize("typed", ["place BXB at 2523", "Place XYZ at 2523", "I resign"])
def test_an_empty_form_is_refused_if_orders_are_typed_beside_it(club, vouched, typed):
    assert "some outside it" in vouched(typed, ("orders.txt", club.form))
    assert club.game().step.step == 0
    assert "Accepted" in vouched("Move attached. Sent: 10:15", ("orders.txt", club.form))
    assert club.game().step.step == 1


def test_an_order_that_was_changed_but_left_as_a_comment_is_refused(club, vouched):
    edited = club.form + b"# place BXB at 2523\n"
    assert "still begins with #" in vouched("", ("orders.txt", edited))
    assert club.game().step.step == 0


def test_a_name_below_the_passphrase_is_no_order(club, vouched):
    header = "game sadowa\nseat austria\n"
    assert "on its way to Prussia" in vouched(header + "press Hello", below="\nBen Smith")
    assert "line 4: to you" in vouched(header + "press Good luck\nto you")
    assert "Accepted" in vouched(club.form.decode(), below="Resign")
    assert club.game().step.status.winner == "prussia"


@pytest.mark.parametrize("typed", ["go", "place BXB at 2523"])
def test_a_vouched_player_is_never_told_to_sign(vouched, typed):
    answer = vouched(typed)
    assert "game sadowa seat austria" in answer
    assert "YOUR-PASSPHRASE" in answer
    assert "sign" not in answer


def test_an_openpgp_reply_without_its_key_is_told_so(club):
    (invitation,) = to(AUSTRIA, begin(club, Player(AUSTRIA)))
    with gnupg.keyring() as gpg:
        gpg.new_key("anna")
        signed = gpg.clearsign("anna", files_of(invitation)["reply.txt"].decode())
    (answer,) = club.mail(AUSTRIA, signed.decode())
    assert "public key is MISSING" in answer["Subject"]
    assert "--packed" not in text_of(answer)


def test_only_the_referee_enters_paper_sheets_and_only_for_a_vouched_seat(club):
    begin(club, Player(vouched=True))
    sheet = club.sheet("austria", "pass")
    assert "plays on paper" in text_of(*club.mail(STRANGER, sheet))
    forged = read_sheet(club.sheet("prussia", "concede"))
    assert not take_vouched(club.club, forged, None, Delivery(club.time)).accepted
    assert take_vouched(club.club, read_sheet(sheet), None, Delivery(club.time)).accepted
    club.tick()
    assert [each.by for each in club.proof().game.step.sheets] == ["vouched"]


def test_a_replaced_key_s_sheets_are_void_and_the_new_player_inherits_the_secrets(hobby):
    hobby.send("austria", "pass", "standing orders", "army: hold")
    hobby.tick()
    hobby.play(2)
    assert hobby.game().step.waiting_for == ("austria",)
    receipt = hobby.send("austria", "pass").text
    hobby.post()
    old, new = hobby.keys["austria"], keys.generate()
    seating.replace(
        hobby.club, hobby.game(), "austria", Player(STRANGER, keys.public_of(new)), "<i>"
    )
    hobby.tick()
    letters = hobby.post()
    assert {each["To"] for each in letters} == {AUSTRIA, PRUSSIA, STRANGER}
    assert [each["To"] for each in letters if "army: hold" in text_of(each)] == [STRANGER]
    assert status_of(hobby.club, "sadowa")["waiting_for"] == ["austria"]
    assert not hobby.submit(hobby.signed("austria", "pass")).accepted

    hobby.keys["austria"] = new
    hobby.play(1)
    assert "&lt;i&gt;" in render(hobby.game(), None, "html")
    proof = hobby.proof(austria=keys.public_of(old))
    assert proof.pinned == []
    assert any("replaced without the old key" in each for each in proof.trusted)
    assert "changed hands" in hold_against(proof, receipt.encode(), "receipt")[0]


def test_the_staff_can_take_over_a_seat_but_the_opponent_cannot(hobby):
    with pytest.raises(Refusal, match="already the key of prussia"):
        seating.replace(
            hobby.club, hobby.game(), "austria", Player(AUSTRIA, hobby.game().seats["prussia"].key)
        )
    seating.replace(hobby.club, hobby.game(), "austria", Player(staff=True))
    hobby.tick()
    hobby.play(2)
    assert "The referee's staff wrote the sheets of austria." in hobby.proof().trusted


def test_two_seats_cannot_share_a_key(club):
    with pytest.raises(Refusal, match="Two seats have the same key"):
        begin(club, Player(AUSTRIA, keys.public_of(club.keys["prussia"])))
