"""Reading a file of rule cases, each in the shape that its rule set gives it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from pbm.errors import Refusal
from pbm.game.cases.blood_and_iron import shapes as blood_and_iron
from pbm.game.cases.case import Case, Keys
from pbm.game.cases.classic import shapes as classic
from pbm.packs.loader import built_in, load_pack
from pbm.text import yamlfile
from pbm.text.fitting import fit, tidy
from pbm.text.yamlfile import loose

MAX_CASES = 2000

_USUAL = "blood-and-iron"


class _Heading(msgspec.Struct):
    """A case that names a pack is a classic one, and `rules` may name the pack instead."""

    rules: str = ""
    pack: str = ""


def read_cases(text: str, place: str) -> Iterator[Case[Keys]]:
    documents = yamlfile.load_all(text, place)
    if not documents:
        raise Refusal(f"{place} holds no case. Check that it is the right file, and was saved.")
    if len(documents) > MAX_CASES:
        raise Refusal(f"{place} holds more than {MAX_CASES:,} cases. Split it into several files.")
    packs = {loose(name): name for name in built_in() if name not in (_USUAL, "open-table")}
    return (_case(document, packs) for document in documents)


def pack_of(case: Case[Keys]) -> dict[str, Any]:
    """The tree of the pack that a case names."""
    if not case.pack:
        case.refuse(("rules",), "a classic case names its pack. Add a line such as: pack: d-day")
    try:
        return load_pack(case.pack)
    except Refusal as refusal:
        case.refuse(("pack",), str(refusal))


def _case(document: yamlfile.Document, packs: dict[str, str]) -> Case[Keys]:
    heading = msgspec.convert(tidy(document, _Heading), _Heading)
    rules = loose(heading.rules or ("classic" if heading.pack else _USUAL))
    if rules == loose(_USUAL):
        return Case(fit(document, blood_and_iron.Written), document, _USUAL, _USUAL)
    if rules != "classic" and rules not in packs:
        raise Refusal(
            f"{document.place}, line {document.line('rules')}: `rules` must be {_USUAL}, classic "
            f"or a classic pack ({', '.join(packs.values())}), but it is `{heading.rules[:60]}`."
        )
    pack = packs.get(loose(heading.pack) or rules, heading.pack)
    return Case(fit(document, classic.Written), document, "classic", pack)
