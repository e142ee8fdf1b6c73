"""Run every benchmark, or those named: python -m benchmarks [NAME...]."""

import os
import platform
import sys
from importlib import import_module

NAMES = ("commands", "mail", "pad", "reports", "staff")

if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    names, sys.argv[1:] = sys.argv[1:] or NAMES, []
    for name in names:
        print(f"\n== {name}", flush=True)
        import_module(f"benchmarks.{name}").main()
