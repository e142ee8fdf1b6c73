"""The rule sets by name. Each is imported only when a game needs it."""

from importlib import import_module

from pbm.errors import Refusal, did_you_mean
from pbm.rules.protocol import RuleSet

_MODULES = {
    "blood-and-iron": "pbm.rules.blood_and_iron.rule_set",
    "classic": "pbm.rules.classic.rule_set",
    "open-table": "pbm.rules.open_table.rule_set",
}


def rule_set(name: str) -> RuleSet:
    if name not in _MODULES:
        known = ", ".join(_MODULES)
        raise Refusal(
            f"There is no rule set {name!r}; pbm has {known}.{did_you_mean(name, _MODULES)}"
        )
    found: RuleSet = import_module(_MODULES[name]).RULE_SET
    return found
