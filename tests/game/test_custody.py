"""A referee who signs afresh cannot slip an act or a ruling past `verify`."""

import json
from types import SimpleNamespace

import pytest

from pbm.errors import Refusal
from pbm.game.verify import verify
from pbm.referee import acts, rulings
from pbm.signing import keys
from tests.clubs import Hobbyists
from tests.game.test_verify import resigned

OTHER_KEY = keys.public_of(keys.generate())


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    with Hobbyists(tmp_path_factory.mktemp("eventful")) as hobby:
        hobby.start()
        hobby.play(2)
        new = keys.generate()
        hobby.command("austria", f"key {keys.public_of(new)}")
        hobby.keys["austria"] = new
        acts.resolve(hobby.club, hobby.game())
        rulings.roll_back(hobby.club, hobby.game(), 2)
        for seat in ("austria", "prussia"):
            hobby.send(seat, "draw")
        assert hobby.proof().game.step.status.over
        return SimpleNamespace(lines=hobby.record(), key=hobby.club.key)


def first(entries, **wanted):
    return next(each for each in entries if wanted.items() <= each.items())


def swap_the_offers(entries):
    one, other = (each for each in entries if each.get("act") == "draw")
    other["command"] = one["command"]


FORGERIES = {
    "another key": (lambda e: first(e, act="rekey")["holder"].update(key=OTHER_KEY), "request"),
    "no request": (lambda e: first(e, act="rekey").pop("command"), "signature"),
    "a taken seat bound": (lambda e: first(e, act="rekey").update(act="bind"), "was taken"),
    "a key in a pause": (lambda e: first(e, act="rekey").update(act="pause"), "without saying"),
    "an act misdated": (lambda e: first(e, act="rekey").update(step=1), "was not done while"),
    "a silent stand-in": (lambda e: e.remove(first(e, act="resolve")), "signature"),
    "a stand-in with orders": (
        lambda e: (s := first(e, entry="step", step=3)["sheets"][0]).update(
            text=s["text"] + "resign\n"
        ),
        "gives orders",
    ),
    "a rollback elsewhere": (lambda e: first(e, take=1)["ruling"].update(to=1), "differs"),
    "a rollback forwards": (lambda e: first(e, take=1)["ruling"].update(to=5), "goes back to"),
    "a one-sided draw": (lambda e: e.remove(first(e, act="draw")), "not every seat"),
    "a borrowed offer": (swap_the_offers, "signature of prussia"),
    "a forfeit unearned": (
        lambda e: e[-1].update(ruling={"kind": "forfeit", "seat": "austria"}),
        "without having missed",
    ),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forged_act_is_caught(eventful, name):
    forge, says = FORGERIES[name]
    entries = [json.loads(line) for line in eventful.lines]
    forge(entries)
    with pytest.raises(Refusal, match=says):
        verify(resigned(entries, eventful.key))
