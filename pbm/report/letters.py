"""The referee's short letters, from `templates/letters/`."""

from pbm.report.environment import environment
from pbm.report.typesetting import wrapped


def letter(name: str, /, **facts: object) -> str:
    return environment().get_template(f"letters/{name}.txt.j2").render(facts)


def said(name: str, /, **facts: object) -> str:
    """One paragraph, from the macro of that name in `templates/letters/sentences.j2`."""
    macro = getattr(environment().get_template("letters/sentences.j2").module, name)
    return wrapped(macro(**facts))
