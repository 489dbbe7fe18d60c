"""Imports in `solver` point one way."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1] / "solver"
LAYERS = [
    "messages csv_text",
    "puzzle",
    "heuristics",
    "search random_boards",
    "replay address",
    "handouts lessons judging comparing",
    "reviewing",
    "cli worker interface",
    "__init__ __main__",
]
HEIGHTS = {name: height for height, layer in enumerate(LAYERS) for name in layer.split()}


def test_a_module_imports_only_from_its_own_package_or_a_lower_one():
    for path in ROOT.rglob("*.py"):
        own = path.relative_to(ROOT).parts[0].removesuffix(".py")
        imported = set(re.findall(r"from solver\.(\w+)", path.read_text("utf-8"))) - {own}
        assert {name for name in imported if HEIGHTS[name] >= HEIGHTS[own]} == set(), path
