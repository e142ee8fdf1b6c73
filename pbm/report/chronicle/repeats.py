"""Storing once each group of SVG that many maps repeat, such as a counter."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from markupsafe import Markup

_EDGE = re.compile(r"(<g[ >]|</g>)")
# A shorter group would gain nothing by it.
_SHORTEST = 120


def shared_out(leaves: Sequence[str]) -> tuple[list[Markup], Markup]:
    """The leaves with a `<use>` for each repeated group, and those groups, for a `<defs>`."""
    seen: Counter[str] = Counter()
    stored: dict[str, str] = {}

    def count(group: str, inner: str) -> str:
        seen[group] += 1
        return inner

    def store(group: str, inner: str) -> str:
        if seen[group] < 2 or len(inner) < _SHORTEST or ' id="' in inner:
            return inner
        return f'<use href="#{stored.setdefault(inner, f"g{len(stored)}")}"/>'

    for leaf in leaves:
        _rewritten(leaf, count)
    shorter = [Markup(_rewritten(leaf, store)) for leaf in leaves]
    return shorter, Markup("".join(f'<g id="{name}"{group[2:]}' for group, name in stored.items()))


def _rewritten(text: str, rewrite: Callable[[str, str], str]) -> str:
    """Innermost first, `rewrite` gets each group as it was, and with those inside it rewritten."""
    open_ = [["", ""]]
    for piece in _EDGE.split(text):
        if piece in ("<g ", "<g>"):
            open_.append(["", ""])
        was = now = piece
        if piece == "</g>" and len(open_) > 1:
            was, now = (each + piece for each in open_.pop())
            now = rewrite(was, now)
        open_[-1][0] += was
        open_[-1][1] += now
    return "".join(now for _, now in open_)
