"""The bounds that are written for the rounds of IDA*."""

import re
from collections.abc import Iterator
from itertools import pairwise

from solver.messages import say
from solver.reviewing.written.checks.faults import Fault, Search
from solver.reviewing.written.reading.sheet import Sheet
from solver.search.settings import Settings

_BOUND = re.compile(
    r"(?:bound|threshold|f[-_ ]?limit|阈值|上界) ?(?:[=:为]|is|to)? ?(\d{1,3})\b", re.I | re.A
)
_MOST_THAT_F_RISES = 2
"""With one move, g rises by 1 and a consistent h by 1 at most."""


def wrong_bounds(search: Search, sheet: Sheet, settings: Settings) -> Iterator[Fault]:
    """A bound that leaps ahead may let a longer path through. A fixed rise of 1 or 2 cannot."""
    row = settings.heuristic_row
    is_steady = row and row.admissible and row.consistent and not settings.own
    if (
        settings.algorithm != "idastar"
        or not is_steady
        or (settings.weight, settings.cost) != (1, "unit")
    ):
        return
    bounds = [(int(n), line) for line, text, _ in sheet.passages for n in _BOUND.findall(text)]
    for (before, _), (bound, line) in pairwise(bounds):
        if bound > before + _MOST_THAT_F_RISES:
            step = 1 + sum(each.line < line for each in search.taken)
            yield Fault(step, say("review.bound", line=line, before=before, bound=bound))
            return
