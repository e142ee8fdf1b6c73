"""Trying each combination against every choice of options that could bear on it."""

from collections.abc import Collection
from itertools import combinations

from pbm.board.soundness import Faults, Trail
from pbm.rules.classic.mechanisms.settings import Mechanisms
from pbm.rules.classic.pack import switched_on
from pbm.rules.classic.soundness.combinations import COMBINATIONS, Combination, skeleton_faults
from pbm.rules.classic.soundness.glossary import Glossary
from pbm.rules.classic.soundness.rulebook import MAX_OPTIONS


def combination_faults(known: Glossary) -> Faults:
    yield from skeleton_faults(known)
    for combination in COMBINATIONS:
        yield from _clashes(known, combination)


def _clashes(known: Glossary, combination: Combination) -> Faults:
    """Each is told once, with the fewest options that bring it about."""
    offered, reads = list(known.rulebook.options)[:MAX_OPTIONS], combination.reads
    options = [name for name in offered if any(getattr(known.layers[name], m) for m in reads)]
    told: dict[tuple[Trail, str], list[set[str]]] = {}
    # An option replaces a mechanism whole, so no clash takes more options than it has mechanisms.
    for choice in (each for size in range(len(reads) + 1) for each in combinations(options, size)):
        for fault in _under(known, combination, choice):
            if any(fewer.issubset(choice) for fewer in told.setdefault(fault, [])):
                continue
            told[fault].append(set(choice))
            cures = [n for n in options if fault not in _under(known, combination, {*choice, n})]
            yield fault[0], _circumstances(choice, cures) + fault[1]


def _under(known: Glossary, combination: Combination, choice: Collection[str]) -> Faults:
    chosen = [name for name in known.rulebook.options if name in choice]
    for trail, cause in combination.judge(known, switched_on(known.rulebook, chosen)):
        yield _in_the_file(known, trail, chosen), cause


def _in_the_file(known: Glossary, trail: Trail, chosen: list[str]) -> Trail:
    """A trail that starts at a mechanism leads to the last option that sets it, if any does."""
    if (mechanism := str(trail[0])) not in Mechanisms.__struct_fields__:
        return trail
    setters = [name for name in chosen if getattr(known.layers[name], mechanism)]
    option = ("options", setters[-1]) if setters else ()
    return ("rules", *option, "mechanisms", *trail)


def _circumstances(choice: Collection[str], cures: Collection[str]) -> str:
    """`cures` are the options that would mend it, which players need not choose."""
    clauses = []
    if choice:
        clauses.append(f"with the option{'s' * (len(choice) > 1)} {' and '.join(choice)}")
    if cures:
        clauses.append(f"without the option {' or '.join(cures)}")
    return f"{' but '.join(clauses)}, " if clauses else ""
