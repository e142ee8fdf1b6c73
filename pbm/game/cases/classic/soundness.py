"""Checking what a classic case lays over its pack, as the pack's own files are checked."""

from pbm.board.soundness import Faults, Trail
from pbm.game.cases.board import BARE
from pbm.game.cases.case import Case
from pbm.game.cases.classic.shapes import Written
from pbm.rules.classic.shapes import PackFiles
from pbm.rules.classic.soundness.glossary import Glossary, weathers
from pbm.rules.classic.soundness.rulebook import rulebook_faults
from pbm.rules.classic.soundness.scenarios import scenario_faults
from pbm.rules.soundness import unknown
from pbm.text.yamlfile import loose


def case_faults(case: Case[Written], files: PackFiles, usual: PackFiles) -> Faults:
    """The pack's own settings may name units and areas that a case has no need of."""
    written = case.written
    if not (written.rulebook or written.mechanisms or written.victory or written.weather):
        return
    known = Glossary(files)
    if chart := usual.rules.mechanisms and usual.rules.mechanisms.weather:
        known.weathers |= weathers(chart, chart.turns)
    if weather := written.weather.lower():
        yield from unknown(("weather",), weather, sorted(known.weathers), "weather in this game")
    for trail, cause in rulebook_faults(known):
        own = trail[1:] if trail[1] == "mechanisms" else ("rulebook", *trail[1:])
        if _is_written(case.document.data, own[:3]):
            yield own, cause
    for trail, cause in scenario_faults(known) if written.victory else ():
        if trail[2:4] == (BARE, "victory"):
            yield trail[3:], cause


def _is_written(tree: object, trail: Trail) -> bool:
    if not (trail and isinstance(tree, dict)):
        return True
    alike = (each for key, each in tree.items() if loose(key) == loose(str(trail[0])))
    return any(_is_written(each, trail[1:]) for each in alike)
