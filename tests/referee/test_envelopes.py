"""Envelopes and secret rolls, in a game that knows nothing of them."""

import hashlib
import json

import pytest

from pbm.dice.rolls import roll
from pbm.errors import Refusal
from pbm.game.envelopes import closed_in
from pbm.game.verify import verify
from pbm.referee import rulings
from pbm.report.proof import rolls_in
from pbm.signing import armour, keys
from tests.commands import run
from tests.game.test_verify import resigned
from tests.tables import Tables


@pytest.fixture
def club(tmp_path):
    with Tables(tmp_path) as people:
        people.begin("prussia", "austria", scenario="blood-and-iron/morning")
        people.post()
        yield people


def closed(club):
    return [each.name for each in closed_in(club.now)]


def test_an_envelope_is_shown_only_to_its_owner_until_one_part_is_opened(club):
    club.write(
        "austria", "1. seal plan/left: hold Problus # and more", "seal plan/right: Swiepwald"
    )
    mail = club.all_mailed()
    assert "hold Problus # and more" in mail["austria"]
    assert "plan/left" in mail["prussia"]
    assert "hold Problus" not in mail["prussia"] + club.public()

    assert "Opened: plan/left" in club.write("austria", "open plan/left", "go")
    assert club.now.step.step == 1
    assert "hold Problus # and more" in club.all_mailed()["prussia"]
    assert (
        "plan/right of austria, sealed at report 0, has not been opened" in club.proof().trusted[0]
    )
    (opening,) = club.now.acts[-1].openings
    hashed = f"{opening.salt} sadowa austria plan/left: hold Problus # and more"
    assert hashlib.sha256(hashed.encode()).hexdigest() == opening.envelope.digest


def test_the_same_short_text_never_has_the_same_digest_or_salt(club):
    club.write("austria", "seal a: yes", "seal a: yes", "seal b: yes")
    assert closed(club) == ["a", "a/2", "b"]
    club.write("prussia", "seal a: yes", "open a")
    club.write("austria", "open a")
    assert closed(club) == ["b"]
    assert len({each.salt for each in (*club.now.step.openings, *club.now.acts[-1].openings)}) == 3


def test_envelopes_open_at_their_turn_or_at_the_end_and_private_ones_are_listed(club):
    club.write(
        "austria", "seal soon until turn 5: one", "seal late: two", "seal own privately: 3rd"
    )
    assert not any("3rd" in row for row in club.dump() if "entries" not in row)
    while club.now.step.status.turn < 5:
        assert closed(club) == ["soon", "late", "own"]
        club.play(1)
    assert [(each.text, each.why) for each in club.now.step.openings] == [("one", "turn")]
    club.write("prussia", "concede")
    assert [(each.text, each.why) for each in club.now.step.openings] == [("two", "end")]
    assert club.proof().trusted == [
        "The envelope own of austria, sealed at report 0, was never opened."
    ]
    club.write("austria", "open own")
    assert club.proof().trusted == []


def test_a_seat_may_seal_while_another_has_the_turn(club):
    assert "Sealed: bet" in club.write("prussia", "seal bet: Austria will hold Chlum")
    assert (club.now.step.step, closed(club)) == (0, ["bet"])
    assert "Send it with your next turn" in club.refused("prussia", "secret roll x d6: luck")
    club.write("austria", "pass")
    assert closed(club) == ["bet"]
    assert "Chlum" not in club.proof().trusted[0]


def test_a_revised_sheet_seals_only_its_own_envelopes(club):
    for text in ("first", "second"):
        assert club.submit(club.sealed("austria", f"seal plan: {text}")).accepted
    club.tick()
    club.write("austria", "concede")
    assert [each.text for each in club.now.step.openings] == ["second"]


def test_a_secret_roll_is_told_to_its_owner_and_proved_when_opened(club):
    club.write("austria", "secret roll fuel 2d6+1: when the fuel runs out")
    step, mail = club.now.step, club.all_mailed()
    club.write("austria", "open fuel")
    (opening,) = club.proof().game.acts[-1].openings
    labels = [f"sadowa/0/austria/secret-fuel/die-{n}/{opening.salt}" for n in (1, 2)]
    assert opening.total == 1 + sum(roll(step.seed, step.orders, each, 6) for each in labels)
    assert f"which makes {opening.total}" in mail["austria"]
    assert "which makes" not in mail["prussia"]
    assert [each["label"] for each in rolls_in([step], club.now.acts)] == labels


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("seal plan: again", "closed envelope called plan already"),
        ("open plot", "no closed envelope called plot. Those that you have: plan, own"),
        ("open OWN", "only you can open it"),
        (f"open own {'0' * 32}: forged", "not what was sealed as own"),
        (f"sealed other {'0' * 64}", "its contents did not come"),
    ],
)
def test_a_bad_line_about_an_envelope_changes_nothing(club, line, cause):
    club.write("austria", "seal plan: x", "seal own privately: y")
    before = club.public()
    assert cause in club.refused("austria", line)
    assert club.public() == before


@pytest.mark.parametrize(
    "line",
    [
        "seal plan attack Chlum",
        "secret roll d6 for fuel",
        "Secretly I attack",
        "seal x: " + "y" * 900,
    ],
)
def test_a_secret_that_cannot_be_sealed_is_never_signed(club, line):
    with pytest.raises(Refusal, match="line 4"):
        club.sealed("austria", line)


def test_an_envelope_that_was_signed_unsealed_is_refused_and_not_published(club):
    sheet = armour.signed_text(club.sheet("austria", "seal plan: Chlum"), club.keys["austria"])
    assert "where everyone would read it" in club.submit(sheet).text
    club.tick()
    assert club.now.step.step == 0


def test_a_rollback_leaves_later_envelopes_listed_as_unopened(club):
    club.write("austria", "seal early: x")
    club.write("prussia", "seal later: y")
    with club.club.transaction():
        rulings.roll_back(club.club, club.now, 1)
    assert closed(club) == ["early"]
    assert any("later of prussia" in each for each in club.proof().trusted)


@pytest.mark.parametrize(
    "forge",
    [
        lambda entry: entry["openings"][0].update(text="other"),
        lambda entry: entry["openings"][0].update(total=99),
        lambda entry: entry["openings"][0]["envelope"].update(seed="0" * 64),
        lambda entry: entry.update(openings=entry["openings"] * 2),
    ],
)
@pytest.mark.parametrize("opener", [["open fuel"], ["concede"]], ids=["by act", "in a step"])
def test_a_referee_cannot_forge_an_opening(club, opener, forge):
    club.write("austria", "secret roll fuel d6: x")
    club.write("austria", *opener)
    entries = [json.loads(line) for line in club.record()]
    verify(resigned(entries, club.club.key))
    forge(entries[-1])
    with pytest.raises(Refusal, match=f"entry {len(entries)}"):
        verify(resigned(entries, club.club.key))


def test_a_private_envelope_is_kept_in_a_file_from_which_it_is_read_and_opened(club, tmp_path):
    keys.write_pair(tmp_path / "my.key", club.keys["austria"], None)

    def send(*lines):
        (tmp_path / "orders.txt").write_text(club.sheet("austria", *lines), encoding="utf-16")
        run(tmp_path, "sign", "orders.txt", "--key", "my.key", "-o", "signed.txt")
        run(tmp_path, "--club", "club", "submit", "signed.txt")

    send("secret roll fuel d6 privately: first thoughts")
    send("secret roll fuel d6 privately: Čistěves’ fuel")
    club.tick()
    (tmp_path / "game.jsonl").write_text(club.public())
    listing = run(tmp_path, "envelopes", "game.jsonl", "sadowa-austria-envelopes.txt")
    assert "first thoughts" not in listing
    send(listing.strip().splitlines()[-1])
    (opening,) = club.proof().game.acts[-1].openings
    assert f"It holds: “Čistěves' fuel” (d6 rolled {opening.total}," in listing
