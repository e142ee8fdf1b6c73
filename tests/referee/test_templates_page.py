"""docs/templates.md, held against what the templates are given and the limits that they have."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from jinja2 import Template, meta, nodes

from pbm.referee import records
from pbm.referee.trial import GAME, trial
from pbm.report import limits, typesetting
from pbm.report.chronicle.binding import web_page
from pbm.report.environment import environment
from pbm.text.templates import FOLDER, built_in
from tests.clubs import AUSTRIA, Hobbyists, text_of
from tests.referee.test_wording import override

PAGE = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
REPORT = "blood-and-iron/report.j2"


def quoted(text):
    return re.findall("`([^`]+)`", text)


def table_under(heading):
    """Its head and its rows, each as what is quoted in its first cell and in its last."""
    section = PAGE.partition(f"### {heading}\n")[2].partition("\n#")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| ")]
    return [(quoted(row[0]), set(quoted(row[-1]))) for row in rows]


def used_by(name):
    tree = environment().parse((FOLDER / name).read_text(encoding="utf-8"))
    own = {each.name for each in tree.find_all(nodes.Name) if each.ctx != "load"}
    return meta.find_undeclared_variables(tree) - own


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    """The names that each template is given in doctor's trial game, and in its chronicle."""
    found, render = defaultdict(set), Template.render

    def noted(template, *view, **more):
        found[template.name].update(dict(*view, **more))
        return render(template, *view, **more)

    with pytest.MonkeyPatch.context() as patch, Hobbyists(tmp_path_factory.mktemp("club")) as hobby:
        patch.setattr(Template, "render", noted)
        with trial(hobby.club) as example:
            example.open()
            example.correspond()
            web_page(records.links_of(example.club, GAME))
    return found


def test_a_reports_names_are_all_explained(given):
    assert {name for names, _ in table_under("A report")[1:] for name in names} == given[REPORT]


def test_the_chronicles_names_are_listed(given):
    ((folder,), _), *rows = table_under("The chronicle")
    assert len(rows) == 2
    shared = given[REPORT] - {"seat", "post", "proof", "closed", "attached"}
    for (file,), names in rows:
        assert given[folder + file] == names | shared


@pytest.mark.parametrize("heading", ["Forms and answers", "Letters"])
def test_the_other_templates_names_are_listed(given, heading):
    """Of a template that the trial never renders, the page lists the names that it uses."""
    ((folder,), _), *rows = table_under(heading)
    for files, names in rows:
        found = (given[folder + file] | used_by(folder + file) for file in files)
        assert names == set().union(*found), files
    texts = {name for name in built_in() if name.startswith(folder) and name.endswith(".txt.j2")}
    assert texts <= {folder + file for files, _ in rows for file in files}


def test_the_filters_and_limits_are_as_stated():
    assert set(typesetting.FILTERS) <= set(quoted(PAGE.rpartition("```")[2]))
    for limit in (limits.MOST_STEPS, limits.MOST_CHARACTERS, limits.WIDEST):
        assert f"| {limit:,} |" in PAGE
    assert f"| {limits.MOST_SECONDS} seconds |" in PAGE


def test_the_example_is_a_report(hobby):
    override(hobby, REPORT, PAGE.partition("```jinja\n")[2].partition("```")[0])
    (report,) = hobby.mail(AUSTRIA, "resend")
    assert hobby.troubles == []
    assert re.match("THE SADOWA SOCIETY -+ Turn 4. Answer by return. Prussia 0", text_of(report))
