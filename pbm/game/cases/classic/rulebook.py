"""The rules of a classic case: its pack's, freed of the pack's map, with its own laid over."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from pbm.game.cases.case import Case, unknown
from pbm.game.cases.classic.shapes import Written
from pbm.rules.classic.mechanisms.settings import Mechanisms
from pbm.rules.classic.pack import switched_on
from pbm.rules.classic.shapes import Rulebook
from pbm.text.fitting import fit
from pbm.text.shape import Shape
from pbm.text.yamlfile import loose

_HEXES = re.compile(r"\b\d{4}(-\d{4})?\b")
_OPEN_TO_CHANGE = ("sequence", "stacking", "zones", "combat", "cities")
# Those that have no settings, or only a list of units, and so no `source`.
_PLAIN = {
    each.encode_name for each in msgspec.structs.fields(Mechanisms) if each.default is not None
}


class _Merged(Shape):
    """It has the case's own keys, so that a fault is given the case's line."""

    rulebook: Rulebook
    mechanisms: Mechanisms


def rulebook(case: Case[Written], usual: Rulebook, units: Collection[str]) -> Rulebook:
    """Its mechanisms are all that are on, so it has no options left."""
    written = case.written
    for key in (each for each in written.rulebook if loose(each) not in _OPEN_TO_CHANGE):
        case.refuse(("rulebook", key), unknown(key, "`rulebook`", _OPEN_TO_CHANGE))
    switched = _for_these_units(switched_on(usual, case.options(usual.options)), units)
    bare = msgspec.structs.replace(usual, mechanisms=None, options={})
    mechanisms = _laid_over(_without_hexes(_as_written(switched)), written.mechanisms)
    tree = {
        "rulebook": _laid_over(_as_written(bare), written.rulebook),
        "mechanisms": {name: _sourced(name, each) for name, each in mechanisms.items()},
    }
    merged = fit(replace(case.document, data=tree), _Merged)
    return msgspec.structs.replace(merged.rulebook, mechanisms=merged.mechanisms)


def _as_written(value: Any) -> Any:
    """A shape as YAML would give it: mappings, lists and strings."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.to_builtins(value)
    if isinstance(value, dict):
        return {str(key): _as_written(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_as_written(each) for each in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


def _without_hexes(tree: Any) -> Any:
    """The names of areas stay, and mean whatever hexes the case gives them."""
    if isinstance(tree, dict):
        return {key: _without_hexes(each) for key, each in tree.items()}
    if isinstance(tree, list):
        return [each for each in map(_without_hexes, tree) if each != ""]
    return _HEXES.sub("", tree).strip(", ")


def _for_these_units(has: Mechanisms, units: Collection[str]) -> Mechanisms:
    """Paradrops alone name units that have to exist."""
    least = {unit: drops for unit, drops in has.least_drops.items() if unit in units}
    paradrops = has.paradrops and msgspec.structs.replace(
        has.paradrops,
        drops={unit: drops for unit, drops in has.paradrops.drops.items() if unit in units},
        rolled=[unit for unit in has.paradrops.rolled if unit in units],
    )
    return msgspec.structs.replace(has, paradrops=paradrops, least_drops=least)


def _laid_over(usual: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Each setting that the case gives replaces the pack's whole. `no` removes all of a part's."""
    merged = dict(usual)
    for key, value in own.items():
        name = loose(key)
        if isinstance(value, str) and loose(value) in ("no", "off"):
            merged[name] = ""
        elif isinstance(value, dict) and isinstance(usual.get(name), dict) and name not in _PLAIN:
            merged[name] = usual[name] | {loose(each): value[each] for each in value}
        else:
            merged[name] = value
    return merged


def _sourced(name: str, settings: Any) -> Any:
    if name in _PLAIN:
        return settings or ({} if name == "least drops" else "no")
    return {"source": "reconstructed", **settings} if isinstance(settings, dict) else settings
