"""The one driver of searches: it turns their pauses into progress, limits and cancelling."""

from solver.messages import InputError, Message, say
from solver.messages.work import Work, finish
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


def drive(trace: Trace, *, trust_parity: bool = True) -> Work[None]:
    """Runs a search, and says how far it is at each pause. To cancel, send True."""
    if trust_parity and not is_solvable(trace.puzzle):
        trace.outcome = "unsolvable"
        return
    algorithm, limit = ALGORITHMS[trace.settings.algorithm], node_limit(trace.settings)
    if "heuristic" in algorithm.options:
        for news in trace.settings.estimate(trace.puzzle).get_ready():
            if (yield news):
                raise InputError(say("patterns.cancelled"), "heuristic")
    trace.stop_at = limit
    trace.pause_at = min(limit, _NODES_BETWEEN_PAUSES)
    for _ in algorithm.search(trace):
        if trace.generated > limit:
            trace.outcome = "node-limit"
            return
        trace.pause_at = min(limit, trace.generated + _NODES_BETWEEN_PAUSES)
        if (yield progress_of(trace)):
            return
    if trace.solution is not None:
        trace.outcome = "solved"
    else:
        trace.outcome = "depth-limit" if trace.unexpanded else "exhausted"


def progress_of(trace: Trace) -> Message:
    if trace.rounds:
        return say("search.progress-in-round", count=trace.generated, bound=trace.rounds[-1].bound)
    return say("search.progress", count=trace.generated)


def run(trace: Trace) -> Trace:
    finish(drive(trace))
    return trace
