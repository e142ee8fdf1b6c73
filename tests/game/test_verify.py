"""A record is attacked twice: by an editor with no keys, and by a referee who signs afresh."""

import json
from types import SimpleNamespace

import msgspec
import pytest

from pbm.errors import Refusal
from pbm.game.against import hold_against
from pbm.game.signed import sign_sheet
from pbm.game.verify import verify
from pbm.record.chain import sealed
from pbm.record.entries import AnyEntry
from pbm.signing import keys, sshsig
from tests.clubs import Hobbyists


@pytest.fixture(scope="module")
def battle(tmp_path_factory):
    """A finished game with standing orders, and the number of a step with a battle in it."""
    with Hobbyists(tmp_path_factory.mktemp("battle")) as hobby:
        hobby.start(options=["all"])
        hobby.send("austria", "pass", "standing orders", "army: hold")
        hobby.tick()
        hobby.play(40)
        lines = hobby.record()
        fought = next(
            i for i, line in enumerate(lines) if b'"consulted":' in line and b"combat-1" in line
        )
        return SimpleNamespace(lines=lines, fought=fought, key=hobby.club.key, keys=hobby.keys)


def resigned(entries, key):
    link, lines = None, []
    for entry in entries:
        fields = {k: v for k, v in entry.items() if k not in ("previous", "hash", "signature")}
        link = sealed(
            msgspec.convert(fields, AnyEntry),
            link,
            lambda text: sshsig.sign(text, key, sshsig.REFEREE),
        )
        lines.append(link.line)
    return lines


def event(step, name):
    return next(each for each in step["events"] if each["event"] == name)


def other_face(die):
    die["value"] = die["value"] % 6 + 1


FORGERIES = {
    "a roll changed": (lambda s: other_face(s["rolls"][0]), "rolls differ"),
    "a roll dropped": (lambda s: s["rolls"].pop(), "rolls differ"),
    "rolls reordered": (lambda s: s["rolls"].reverse(), "rolls differ"),
    "the seed changed": (lambda s: s.update(seed="0" * 64), "its seed is not"),
    "the orders' hash changed": (lambda s: s.update(orders="1" * 64), "running hash"),
    "an order added": (
        lambda s: s["sheets"][0].update(text=s["sheets"][0]["text"] + "pass\n"),
        "signature",
    ),
    "a sheet dropped": (lambda s: s.update(sheets=[]), "needed a sheet"),
    "a sheet passed off as the staff's": (lambda s: s["sheets"][0].update(by="staff"), "signature"),
    "a result changed": (lambda s: event(s, "fought").update(losses="9/9"), "results differ"),
    "a result dropped": (lambda s: s["events"].remove(event(s, "fought")), "results differ"),
    "a unit moved": (lambda s: s["saved"]["position"]["at"].update(BEN="1001"), "its position"),
    "a winner declared": (lambda s: s["status"].update(over=True, winner="austria"), "status"),
    "the chain swapped": (lambda s: s["chain"].update(head="2" * 64), "chain"),
}


def test_an_honest_record_verifies_under_its_players_keys(battle):
    proof = verify(battle.lines, {seat: keys.public_of(key) for seat, key in battle.keys.items()})
    assert proof.game.step.status.over
    assert proof.trusted == []
    assert resigned(map(json.loads, battle.lines), battle.key) == battle.lines


def test_a_record_written_out_again_with_other_spacing_verifies(battle):
    respaced = [json.dumps(json.loads(line)).encode() for line in battle.lines]
    assert verify(respaced).game.code == verify(battle.lines).game.code


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_step_is_named(battle, forgery):
    forge, says = FORGERIES[forgery]
    entries = [json.loads(line) for line in battle.lines]
    forge(entries[battle.fought])
    place = rf"entry {battle.fought + 1} \(step {battle.fought - 1}\)"
    with pytest.raises(Refusal, match=f"{place}: it has been changed"):
        verify([json.dumps(entry).encode() for entry in entries])
    with pytest.raises(Refusal, match=f"{place}: .*{says}"):
        verify(resigned(entries, battle.key))
    with pytest.raises(Refusal, match="entry 1: it does not bear the referee's signature"):
        verify(resigned(entries, keys.generate()))


@pytest.mark.parametrize(
    "change", [lambda e: e.pop(5), lambda e: e.insert(4, e.pop(5)), lambda e: e.insert(5, e[4])]
)
def test_entries_dropped_reordered_or_repeated_are_named(battle, change):
    lines = list(battle.lines)
    change(lines)
    with pytest.raises(Refusal, match=r"entry [56] .*dropped or reordered"):
        verify(lines)
    with pytest.raises(Refusal, match=r"entry [56] .*its seed"):
        verify(resigned(map(json.loads, lines), battle.key))


def test_a_changed_pack_is_betrayed_by_the_first_sheet(battle):
    entries = [json.loads(line) for line in battle.lines]
    entries[0]["pack"]["units"]["prussia"]["rallies on"] = "6"
    with pytest.raises(Refusal, match=r"entry 3 .*does not belong here"):
        verify(resigned(entries, battle.key))


def test_opened_standing_orders_prove_the_answers_that_they_gave(battle):
    entries = [json.loads(line) for line in battle.lines]
    entries[battle.fought]["consulted"].pop()
    with pytest.raises(Refusal, match="standing orders' answers differ"):
        verify(resigned(entries, battle.key))


def test_other_standing_orders_cannot_be_opened(battle):
    entries = [json.loads(line) for line in battle.lines]
    entries[-1]["opened"][0]["text"] += "army: retreat\n"
    with pytest.raises(Refusal, match="not the ones opened at the end"):
        verify(resigned(entries, battle.key))


def test_a_swapped_key_is_exposed_by_pinning(battle):
    with pytest.raises(Refusal, match="entry 1: prussia has the key"):
        verify(battle.lines, {"prussia": keys.public_of(keys.generate())})


def test_a_cut_off_record_is_an_unfinished_game_until_held_against_a_longer(battle):
    proof = verify(battle.lines[:6])
    assert not proof.game.step.status.over
    assert "agrees" in hold_against(verify(battle.lines), b"".join(battle.lines[:6]), "mine")[0]
    with pytest.raises(Refusal, match=r"entry 7 \(step 5\) is missing"):
        hold_against(proof, b"".join(battle.lines), "mine")


def test_a_fork_is_exposed_by_an_earlier_record(battle):
    entries = [json.loads(line) for line in battle.lines[:5]]
    entries[-1]["time"] = "2030-01-01T00:00:00Z"
    with pytest.raises(Refusal, match=r"entry 5 .*has forked"):
        hold_against(verify(resigned(entries, battle.key)), b"".join(battle.lines[:5]), "mine")


@pytest.mark.parametrize("lines", [["pass"], ["standing orders", "army: hold"]])
def test_a_suppressed_sheet_is_exposed_by_its_receipt(hobby, lines):
    first = hobby.submit(sign_sheet(hobby.sheet("austria", "revision 1"), hobby.keys["austria"]))
    second = hobby.send("austria", "revision 2", *lines)
    assert "not been run yet" in hold_against(verify(hobby.record()), second.text.encode(), "r")[0]
    hobby.club.db.execute("DELETE FROM sheets WHERE revision = 2")
    hobby.tick()
    proof = verify(hobby.record())
    assert "it was played" in hold_against(proof, first.text.encode(), "r")[0]
    with pytest.raises(Refusal, match=r"entry 3 .*has been suppressed"):
        hold_against(proof, second.text.encode(), "r")


def test_a_receipt_is_content_with_a_later_revision(hobby):
    first = hobby.send("austria", "revision 1", "pass")
    hobby.send("austria", "revision 2", "pass")
    hobby.tick()
    assert "later revision" in hold_against(verify(hobby.record()), first.text.encode(), "r")[0]
