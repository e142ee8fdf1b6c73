"""What every pack says of itself, and choosing among its scenarios and their options."""

from collections.abc import Collection, Sequence

from pbm.errors import Refusal, did_you_mean
from pbm.text.shape import Shape


class About(Shape):
    """`pack.yaml`."""

    name: str
    title: str
    rules: str
    note: str = ""


def scenario_named(name: str, scenarios: Collection[str]) -> str:
    """With no name, the first."""
    if (name := name or next(iter(scenarios))) not in scenarios:
        known = ", ".join(scenarios)
        raise Refusal(
            f"The pack has no scenario {name!r}; it has {known}.{did_you_mean(name, scenarios)}"
        )
    return name


def options_chosen(
    scenario: str, asked: Collection[str], offered: Sequence[str], all_: Collection[str]
) -> tuple[str, ...]:
    """In the order in which they are offered. The word `all` stands for `all_`."""
    wanted = set(asked) - {"none", "all"} | set(all_ if "all" in asked else ())
    for option in sorted(wanted.difference(offered)):
        raise Refusal(
            f"The scenario {scenario} has no option {option!r}; it has "
            f"{', '.join(offered) or 'none'}.{did_you_mean(option, offered)}"
        )
    return tuple(each for each in offered if each in wanted)
