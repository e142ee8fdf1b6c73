"""The Jinja2 environments in which templates are rendered."""

from functools import cache
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from pbm.report import typesetting
from pbm.signing.signatures import fingerprint
from pbm.text.templates import FOLDER

Layout = Literal["txt", "html", "mail", "pdf"]


@cache
def environment(layout: Layout = "txt") -> Environment:
    """A page's wording is written once, and calls the macros of `templates/layouts/LAYOUT.j2`.

    HTML and SVG templates always escape what they are given. The others do so except in text.
    """
    made = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=layout != "txt" or select_autoescape(["html.j2", "svg.j2"]),
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    made.globals["layout"] = f"layouts/{layout}.j2"
    made.filters.update(typesetting.FILTERS, fingerprint=fingerprint)
    return made


def page(template: str, layout: Layout = "txt", /, **view: object) -> str:
    return typesetting.tidy(environment(layout).get_template(template).render(view))
