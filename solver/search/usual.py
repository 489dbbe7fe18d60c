"""The search that runs when no method is named. It alone may change its method as it goes."""

from dataclasses import replace

from solver.heuristics import HEURISTICS, estimate_for
from solver.messages.work import Work
from solver.puzzle.board import Puzzle
from solver.puzzle.distances import MOST_CELLS_FOR_SHORTEST
from solver.search.choosing import choose_settings, way_on
from solver.search.driver import drive, node_limit
from solver.search.settings import Settings
from solver.search.trace import Trace

_LARGE_TABLES = "pattern-database-large"
_NODES_WORTH_LARGE_TABLES = 8_000_000
_LONG_SHOT = 3_000_000


def is_settled(used: Settings) -> bool:
    """Whether the next search for the same goal can be expected to keep to this method."""
    return not used.is_usual or used.heuristic == _LARGE_TABLES


def search(
    puzzle: Puzzle,
    settings: Settings,
    *,
    record: int | None = None,
    trust_parity: bool = True,
    others_waiting: int = 0,
    accepts_longer: bool = True,
    is_watched: bool = False,
) -> Work[Trace]:
    """The trace's own settings say which method it was in the end.

    With other boards waiting, the large tables pay for themselves sooner. A search that
    `is_watched` soon gives up on a shortest path, at a size where that is seldom within reach.
    """

    def attempt(settings: Settings) -> Work[Trace]:
        return drive(puzzle, settings, record=record, trust_parity=trust_parity)

    if settings.is_usual and HEURISTICS[_LARGE_TABLES].suits(puzzle.shape):
        if not estimate_for(_LARGE_TABLES, puzzle.goal, puzzle.shape).is_ready():
            patience = _NODES_WORTH_LARGE_TABLES // (1 + others_waiting // 4)
            if node_limit(settings) <= patience:
                return (yield from attempt(settings))
            trace = yield from attempt(replace(settings, max_nodes=patience))
            if trace.outcome != "node-limit":
                return replace(trace, settings=settings)
        settings = replace(settings, heuristic=_LARGE_TABLES)
    if not (accepts_longer and settings.is_usual and settings.max_nodes is None):
        return (yield from attempt(settings))
    is_long_shot = is_watched and puzzle.shape.cells > MOST_CELLS_FOR_SHORTEST
    trace = yield from attempt(replace(settings, max_nodes=_LONG_SHOT if is_long_shot else None))
    if trace.outcome == "node-limit" and (rougher := way_on(settings, puzzle.shape)):
        algorithm = rougher.pop("algorithm")
        method = choose_settings(puzzle.shape, algorithm, rougher | {"order": settings.order})
        return (yield from attempt(replace(method, is_usual=True, room=settings.room)))
    return replace(trace, settings=settings)
