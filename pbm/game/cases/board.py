"""The bare board on which a rule case draws its own map."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pbm.board.layout import Extent, Layout
from pbm.board.soundness import Trail, layout_faults
from pbm.game.cases.case import Case, Keys, Several, padded, unknown
from pbm.text.yamlfile import loose

# The name of the scenario that is played on it.
BARE = "case"
_BOARD = Extent("0101", "5034")


class Parts(NamedTuple):
    """What a rule set's map can have. A `one_sided` hexside has an inside."""

    terrain: Collection[str]
    levels: Mapping[str, int]
    hexsides: Collection[str]
    routes: Collection[str]
    one_sided: Collection[str] = ()


def layout(case: Case[Keys], parts: Parts) -> Layout:
    drawn = Layout(_BOARD)
    known = [*parts.terrain, *parts.levels, *parts.hexsides, *parts.routes]
    for key, written in case.written.map.items():
        name = next((each for each in known if loose(each) == loose(key)), "")
        lists = [padded(text) for text in _lists(written)]
        if name in parts.terrain:
            drawn.terrain[name] = " ".join(lists)
        elif name in parts.levels:
            drawn.levels[parts.levels[name]] = " ".join(lists)
        elif name in parts.hexsides:
            drawn.hexsides[name] = "/".join(map(str.strip, " ".join(lists).split("/")))
        elif name in parts.routes:
            one_chain = lists and all(text.isdecimal() for text in lists)
            drawn.routes[name] = [" ".join(lists)] if one_chain else lists
        else:
            case.refuse(("map", key), unknown(key, "a map", known))
    faults = layout_faults(drawn, parts.one_sided)
    case.refuse_any((_in_the_case(trail), cause) for trail, cause in faults)
    return drawn


def _lists(written: list[Several] | str) -> Iterator[str]:
    for item in [written] if isinstance(written, str) else written:
        if item:
            yield item if isinstance(item, str) else " ".join(item)


def _in_the_case(trail: Trail) -> Trail:
    if trail[:1] == ("levels",):
        return "map", f"level {trail[1]}"
    return "map", *trail[1:]
