"""Setting an audit as plain text, as one page of HTML, or as a PDF."""

from markupsafe import Markup

from pbm.report import printing
from pbm.report.audit import plots
from pbm.report.audit.findings import SUSPECT, UNUSUAL, findings_of
from pbm.report.audit.fortune import FEWEST_BATTLES
from pbm.report.audit.ledger import Ledger
from pbm.report.environment import Layout, page
from pbm.report.pictures import Layer, Picture
from pbm.report.printing import Paper


class _Plates(dict[str, Picture]):
    """The PDF's charts. The template adds each as it lays out its page, and gets its name."""

    def drawing(self, svg: Markup) -> str:
        self[name := f"chart-{len(self)}"] = Picture(Layer(plots.BOX, svg.strip()))
        return name


def written(ledger: Ledger, layout: Layout, plates: _Plates | None = None) -> str:
    return page(
        "audit/audit.j2",
        layout,
        games=ledger.games,
        findings=findings_of(ledger),
        dice=len(ledger.dice),
        draws=len(ledger.rolls) - len(ledger.dice),
        battles=len(ledger.battles),
        undone={
            "dice": int(ledger.dice["rolled_back"].sum()),
            "battles": int(ledger.battles["rolled_back"].sum()),
        },
        limits={"unusual": UNUSUAL, "suspect": SUSPECT, "battles": FEWEST_BATTLES},
        plots={"box": plots.BOX, "plot": plots.PLOT, "bars": plots.bars, "course": plots.course},
        plates=plates,
    )


def pdf(ledger: Ledger, paper: Paper = "a4") -> bytes:
    plates = _Plates()
    return printing.typeset(written(ledger, "pdf", plates), plates, paper)
