"""The one driver of searches: it turns their pauses into progress, limits and cancelling."""

from collections.abc import Iterator

from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS
from solver.search.settings import Settings
from solver.search.trace import Trace

STORED_NODE_LIMIT = 2_000_000
_NODES_BETWEEN_PAUSES = 4096


def node_limit(settings: Settings) -> int:
    return settings.max_nodes or STORED_NODE_LIMIT


def drive(trace: Trace, *, trust_parity: bool = True) -> Iterator[Trace]:
    """Runs a search, giving the trace so far at each pause. To cancel, close the iterator."""
    if trust_parity and not is_solvable(trace.puzzle):
        trace.add_root(trace.puzzle.start)
        trace.outcome = "unsolvable"
        return
    limit = node_limit(trace.settings)
    trace.pause_at = min(limit, _NODES_BETWEEN_PAUSES)
    for _ in ALGORITHMS[trace.settings.algorithm].search(trace):
        if trace.generated > limit:
            trace.outcome = "limit"
            return
        trace.pause_at = min(limit, trace.generated + _NODES_BETWEEN_PAUSES)
        yield trace
    trace.outcome = "exhausted" if trace.solution is None else "solved"
