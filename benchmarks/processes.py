"""Time and peak memory of a whole process. It needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

PBM = str(Path(sys.executable).with_name("pbm"))
# ru_maxrss is in bytes on macOS and in KiB elsewhere.
_MIB = 1 << (20 if sys.platform == "darwin" else 10)


def once(*command: object) -> tuple[float, float]:
    """Seconds and MiB. A command that fails ends the benchmark."""
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([*map(str, command)], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - began, usage.ru_maxrss / _MIB


def show(title: str, runs: list[tuple[float, float]]) -> None:
    seconds = [each for each, _ in runs]
    spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
    peak = max(memory for _, memory in runs)
    print(f"{title:<44} {statistics.median(seconds):6.2f} s ({spread}) {peak:4.0f} MiB", flush=True)
