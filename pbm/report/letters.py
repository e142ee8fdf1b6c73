"""The referee's short letters, from `templates/letters/`."""

from pbm.report.environment import environment


def letter(name: str, /, **facts: object) -> str:
    return environment().get_template(f"letters/{name}.txt.j2").render(facts)
