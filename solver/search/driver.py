"""The one driver of searches: it turns their pauses into progress, limits and cancelling."""

from collections.abc import Iterator

from solver.messages import Message, say
from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS
from solver.search.settings import Settings
from solver.search.trace import Trace

STORED_NODE_LIMIT = 2_000_000
DEEPENING_NODE_LIMIT = 50_000_000
_NODES_BETWEEN_PAUSES = 4096


def node_limit(settings: Settings) -> int:
    stores_nodes = ALGORITHMS[settings.algorithm].family != "rounds"
    return settings.max_nodes or (STORED_NODE_LIMIT if stores_nodes else DEEPENING_NODE_LIMIT)


def drive(trace: Trace, *, trust_parity: bool = True) -> Iterator[Trace]:
    """Runs a search, giving the trace so far at each pause. To cancel, stop iterating."""
    if trust_parity and not is_solvable(trace.puzzle):
        trace.outcome = "unsolvable"
        return
    limit = node_limit(trace.settings)
    trace.pause_at = min(limit, _NODES_BETWEEN_PAUSES)
    for _ in ALGORITHMS[trace.settings.algorithm].search(trace):
        if trace.generated > limit:
            trace.outcome = "node-limit"
            return
        trace.pause_at = min(limit, trace.generated + _NODES_BETWEEN_PAUSES)
        yield trace
    if trace.solution is not None:
        trace.outcome = "solved"
    else:
        trace.outcome = "depth-limit" if trace.unexpanded else "exhausted"


def progress_of(trace: Trace) -> Message:
    if trace.rounds:
        return say("search.progress-in-round", count=trace.generated, bound=trace.rounds[-1].bound)
    return say("search.progress", count=trace.generated)


def run(trace: Trace) -> Trace:
    for _ in drive(trace):
        pass
    return trace
