"""`make bench`, or `make bench ONLY=page` for one part."""

import sys
from importlib import import_module

from bench.yardstick import yardstick

PARTS = ("library", "commands", "review", "fifteen", "loading", "page")

print(f"B = {yardstick(5):.3f} s")
for part in sys.argv[1:] or PARTS:
    for figure in import_module(f"bench.{part}").figures():
        print(f"{figure.work:<68}{figure.value:>9.3g} {figure.unit:<5}{figure.verdict}", flush=True)
