"""Methods side by side."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from solver.puzzle.board import Shape
from solver.search.choosing import choose_settings
from solver.search.result import result_of
from solver.search.settings import OPTIONS, Settings, one_of
from solver.search.trace import Trace

USUAL_METHODS = "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:weight=3,greedy"


def read_method(text: str, shape: Shape) -> Settings:
    """An algorithm and its options, joined by colons: `astar:misplaced:weight=2`."""
    algorithm, *parts = text.split(":")
    options = {name or "heuristic": value for name, _, value in (p.rpartition("=") for p in parts)}
    for name in options:
        one_of("an option", name, OPTIONS)
    return choose_settings(shape, algorithm, options)


def branching_factor(nodes: int, depth: int) -> float:
    """The b of a uniform tree with `nodes` below its root: b + b² + ... + b^depth = nodes."""
    low, high = 0.0, float(nodes ** (1 / depth))
    while high - low > 1e-9:
        b = (low + high) / 2
        total = depth if b == 1 else b * (b**depth - 1) / (b - 1)
        low, high = (b, high) if total < nodes else (low, b)
    return high


class Run(NamedTuple):
    """What is kept of one search, once its trace is let go."""

    moves: int | None
    is_guaranteed: bool
    expanded: int
    generated: int


def run_of(trace: Trace) -> Run:
    result = result_of(trace)
    return Run(result.length, result.shortest, result.expanded, result.generated)


class Summary(NamedTuple):
    """One method over some boards. The means are over those that it solved."""

    boards: int
    solved: int
    shortest: int | None
    """None if some board's shortest length is unknown."""
    moves: float | None
    expanded: float | None
    generated: float | None
    branching: float | None


def summarise(runs: Sequence[Run], shortest_lengths: Sequence[int | None]) -> Summary:
    solved = [
        (run, best)
        for run, best in zip(runs, shortest_lengths, strict=True)
        if run.moves is not None
    ]
    is_checked = all(best is not None for _, best in solved)
    return Summary(
        boards=len(runs),
        solved=len(solved),
        shortest=sum(run.moves == best for run, best in solved) if is_checked else None,
        moves=_mean([run.moves or 0 for run, _ in solved]),
        expanded=_mean([run.expanded for run, _ in solved]),
        generated=_mean([run.generated for run, _ in solved]),
        branching=_mean(
            [branching_factor(run.generated - 1, run.moves) for run, _ in solved if run.moves]
        ),
    )


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
