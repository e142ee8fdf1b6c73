"""What the commands cost, each as a whole process."""

import sys
import tempfile
from pathlib import Path

from benchmarks.processes import PBM, once, show

RUNS = 7


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        show("demo", [once(PBM, "demo", folder / f"morning-{n}") for n in range(3)])
        show("demo --scenario grand", [once(PBM, "demo", folder / "grand", "--scenario", "grand")])

        record, last_turn = folder / "grand" / "record.jsonl", folder / "last-turn.jsonl"
        last_turn.write_bytes(b"".join(record.read_bytes().splitlines(keepends=True)[:-1]))
        sheet = folder / "orders.txt"
        commands = {
            "bare Python": (sys.executable, "-c", "pass"),
            "--help": (PBM, "--help"),
            "idle tick": (PBM, "--club", folder / "grand" / "club", "tick"),
            "staff, the Grand Battle's last turn": (
                PBM,
                "staff",
                last_turn,
                "--seat",
                "austria",
                "-o",
                sheet,
            ),
            "check, that sheet": (PBM, "check", sheet, "--record", last_turn),
            "report as HTML, that turn": (PBM, "report", record, "-o", folder / "report.html"),
            "verify, the Grand Battle": (PBM, "verify", record),
        }
        for title, command in commands.items():
            show(title, [once(*command) for _ in range(RUNS)])


if __name__ == "__main__":
    main()
