"""A heuristic in a .py file."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

from solver.heuristics import Heuristic, from_function
from solver.heuristics.user_code import load


def heuristic_in(name: str | None) -> Heuristic | None:
    """None if the name is not a Python file's."""
    if name is None or not name.endswith(".py"):
        return None
    sys.path.append(str(Path(name).parent))  # for the files beside it, as Python itself would
    with redirect_stdout(sys.stderr):
        return from_function(load(Path(name).read_bytes(), name))
