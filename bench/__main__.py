"""`make bench`, or `make bench ONLY=page` for one part."""

import sys
from importlib import import_module
from statistics import median

from bench.yardstick import seconds, textbook_bfs

PARTS = ("library", "commands", "page")

print(f"B = {median(seconds(textbook_bfs) for _ in range(5)):.3f} s")
for part in sys.argv[1:] or PARTS:
    for work, value, unit, target in import_module(f"bench.{part}").figures():
        verdict = "" if target is None else f"{'within' if value <= target else 'OVER'} {target:g}"
        print(f"{work:<68}{value:>9.3g} {unit:<5}{verdict}", flush=True)
