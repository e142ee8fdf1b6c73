"""The templates' filters: lists in words, and plain text set to the width of a letter."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from pbm.text.decoding import unaccented

WIDTH = 72
# A table's last column wraps, and goes on a line of its own if it would be narrower than this.
_NARROWEST = 16
_PLAIN_NAME = re.compile(r"[\w/'+-]+( [\w/'+-]+){0,2}")
_QUOTATION_MARKS = re.compile("[\"“”„‟″‶ʺˮ〝〞＂❝❞]|['‘’]{2,}")


def series(words: Iterable[object], last: str = "and") -> str:
    """`A, B and C`."""
    spelt = [str(word) for word in words]
    return f"{', '.join(spelt[:-1])} {last} {spelt[-1]}" if len(spelt) > 1 else "".join(spelt)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraphs(text: str) -> list[str]:
    return [part.strip() for part in text.split("\n\n") if part.strip()]


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def wrapped(text: str, first: str = "", rest: str | None = None, width: int = WIDTH) -> str:
    """One paragraph. Long words stay whole, so that a hash can be copied."""
    text = " ".join(text.split())
    if len(first) + len(text) <= width:
        return first + text
    return textwrap.fill(
        text,
        width,
        initial_indent=first,
        subsequent_indent=" " * len(first) if rest is None else rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def columns(rows: Sequence[Sequence[object]], indent: str = "  ", width: int = WIDTH) -> str:
    cells = [[" ".join(str(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    table = []
    for *fixed, last in cells:
        start = indent + "".join(
            cell.ljust(room + 2) for cell, room in zip(fixed, widths, strict=False)
        )
        if len(start) + min(len(last), _NARROWEST) > width:
            table.append(start)
            start = indent + "    "
        table.append(wrapped(last, start, width=width))
    return "\n".join(line.rstrip() for line in table if line.strip())


def commented(text: str, mark: str) -> str:
    """Every line behind a mark, so that no name in a pack can put an order into a form."""
    return "".join(f"{mark} {line}\n" for line in text.splitlines())


def legible(text: str) -> str:
    """One line, with no characters that hide text or turn it round."""
    kept = (c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cf"))
    return "".join(kept)


def quoted(text: str) -> str:
    """A player's words between quotation marks, which nothing in them can close."""
    inside = _QUOTATION_MARKS.sub("'", legible(str(text)))
    return f"“{inside}”"


def named(name: str) -> str:
    """A player's name for a thing. One that could be read as a sentence is quoted."""
    return name if _PLAIN_NAME.fullmatch(name) else quoted(name)


def tidy(text: str) -> str:
    """No blanks at the ends of lines, and never two empty lines together."""
    trimmed = "\n".join(line.rstrip() for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", trimmed).strip("\n") + "\n"


FILTERS: dict[str, Callable[..., object]] = {
    "series": series,
    "counted": counted,
    "sentence": sentence,
    "paragraphs": paragraphs,
    "lines": lines,
    "wrapped": wrapped,
    "columns": columns,
    "commented": commented,
    "legible": legible,
    "quoted": quoted,
    "named": named,
    "unaccented": unaccented,
}
