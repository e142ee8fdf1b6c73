"""The text of an HTML mail, line for line, with `>` before what it quotes."""

import re

from lxml import etree  # type: ignore[import-untyped]

_BLOCKS = frozenset(
    ("address", "blockquote", "div", "dd", "dt", "hr", "li", "p", "pre", "table", "tr", "textarea")
) | {f"h{level}" for level in range(1, 7)}
_UNSEEN = ("script", "style", "title")
_QUOTE_CLASS = re.compile(r"\b(?:yahoo_quoted|protonmail_quote|zmail_extra)\b")
_KEEPS_LINES = re.compile(r"white-space: *(?:pre|break-spaces)", re.I)


class _Lines:
    """A target for lxml's parser."""

    def __init__(self, keep_lines: bool) -> None:
        self.lines: list[str] = []
        self.pieces: list[str] = []
        # For each open element: how deeply it is quoted, whether it keeps lines, whether it shows.
        self.open = [(0, keep_lines, True)]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _BLOCKS or tag == "br":
            self._end_line(even_if_empty=tag == "br")
        depth, keeps, shows = self.open[-1]
        style = attributes.get("style", "")
        # Gmail indents with a blockquote that has no border.
        quotes = tag == "blockquote" and not re.search(r"border: *none", style)
        depth += bool(quotes or _QUOTE_CLASS.search(attributes.get("class", "")))
        keeps = keeps or tag in ("pre", "textarea") or bool(_KEEPS_LINES.search(style))
        self.open.append((min(depth, 10), keeps, shows and tag not in _UNSEEN))

    def end(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_line()
        elif tag in ("td", "th"):
            self.pieces.append(" ")
        if len(self.open) > 1:
            self.open.pop()

    def data(self, text: str) -> None:
        _, keeps, shows = self.open[-1]
        if shows and keeps:
            *whole, rest = text.split("\n")
            for line in whole:
                self.pieces.append(line.replace(" ", "\xa0"))
                self._end_line(even_if_empty=True)
            self.pieces.append(rest.replace(" ", "\xa0"))
        elif shows:
            self.pieces.append(text)

    def close(self) -> str:
        self._end_line()
        return "\n".join(self.lines) + "\n"

    def _end_line(self, even_if_empty: bool = False) -> None:
        line = re.sub(r"[ \n]+", " ", "".join(self.pieces)).strip(" ")
        if line or even_if_empty:
            self.lines.append("> " * self.open[-1][0] + line.replace("\xa0", " "))
        self.pieces = []


def text_of(html: str, keep_lines: bool = False) -> str:
    """`keep_lines` serves programs that put plain text into HTML with no tags for its lines."""
    target = _Lines(keep_lines)
    parser = etree.HTMLParser(target=target, encoding="utf-8", no_network=True, huge_tree=True)
    try:
        return str(etree.fromstring(html.encode(errors="replace") or b" ", parser))
    except etree.LxmlError:
        return target.close()
