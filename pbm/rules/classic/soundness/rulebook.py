"""Checks of `rules.yaml`: the skeleton, the sequence of play and the options."""

from collections import Counter

from msgspec import structs

from pbm.board.soundness import Faults, Trail
from pbm.rules.classic.mechanisms.settings import Mechanisms
from pbm.rules.classic.sequence import ORDINALS
from pbm.rules.classic.soundness.entries import (
    by,
    each,
    keys,
    number,
    spelt,
    terrain,
    terrain_or_any,
)
from pbm.rules.classic.soundness.glossary import Glossary
from pbm.rules.classic.soundness.settings import SETTINGS

MAX_OPTIONS = 24
MAX_STACKING = 99

_IMPULSE = ["movement", "combat"]
_MECHANISMS = keys(**SETTINGS)
_OPTION_NAME = spelt(
    r"(?!(all|none)$)[a-z0-9][a-z0-9_-]{0,39}",
    "Name an option in small letters, digits and hyphens, and neither `all` nor `none`.",
)


def rulebook_faults(known: Glossary) -> Faults:
    if (count := len(known.rulebook.options)) > MAX_OPTIONS:
        yield ("rules", "options"), f"there are {count} options. Keep to {MAX_OPTIONS}."
    check = keys(
        sequence=_sequence,
        stacking=number(1, MAX_STACKING),
        zones=keys(not_in=each(terrain)),
        combat=keys(advance_into=each(terrain_or_any)),
        cities=keys(terrain=each(terrain)),
        mechanisms=_MECHANISMS,
        options=by(_OPTION_NAME, keys(mechanisms=_switches)),
    )
    yield from check(known, ("rules",), known.rulebook)


def _sequence(_: Glossary, trail: Trail, phases: list[str]) -> Faults:
    fighting = [phase for phase in phases if phase in _IMPULSE]
    impulses = fighting.count("movement")
    if not impulses or fighting != _IMPULSE * impulses:
        yield trail, "an impulse is `movement` and then `combat`. List them in pairs, at least one."
        return
    if impulses > len(ORDINALS):
        yield trail, f"there are {impulses} impulses. Keep to {len(ORDINALS)}."
    for phase, times in Counter(phases).items():
        if times > 1 and phase not in _IMPULSE:
            yield trail, f"`{phase}` can come only once in a player turn. Remove the others."
    opening = phases[: phases.index("movement")]
    if "arrivals" in phases and "arrivals" not in opening:
        yield trail, "`arrivals` fills the pools that movement draws on. Put it before `movement`."
    if "new supply" in opening:
        yield trail, "`new supply` is ordered on an impulse's sheet. Put it after `movement`."


def _switches(known: Glossary, trail: Trail, mechanisms: Mechanisms) -> Faults:
    if not any(structs.astuple(mechanisms)):
        advice = "An option can add a mechanism or change its settings, but not switch it off."
        yield trail, f"this option switches nothing on. {advice}"
    yield from _MECHANISMS(known, trail, mechanisms)
