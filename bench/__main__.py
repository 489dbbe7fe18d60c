"""`make bench`, or `make bench ONLY=page` for one part."""

import sys
from importlib import import_module

from bench.yardstick import yardstick

PARTS = ("library", "commands", "fifteen", "page")

print(f"B = {yardstick(5):.3f} s")
for part in sys.argv[1:] or PARTS:
    for work, value, unit, target in import_module(f"bench.{part}").figures():
        verdict = "" if target is None else f"{'within' if value <= target else 'OVER'} {target:g}"
        print(f"{work:<68}{value:>9.3g} {unit:<5}{verdict}", flush=True)
