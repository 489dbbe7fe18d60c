"""Methods side by side."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from solver.heuristics import Heuristic
from solver.puzzle.board import Puzzle, Shape
from solver.puzzle.distances import can_be_listed
from solver.puzzle.space import space_of
from solver.search.choosing import choose_settings
from solver.search.result import result_of
from solver.search.settings import OPTIONS, Settings, one_of
from solver.search.trace import Trace

USUAL_METHODS = "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:weight=3,greedy"


def read_method(text: str, shape: Shape, own: Callable[[str], Heuristic | None]) -> Settings:
    """An algorithm and its options, joined by colons: `astar:misplaced:weight=2`.

    `own` gives the user's own heuristic for a name that stands for one.
    """
    algorithm, *parts = text.split(":")
    options: dict[str, object] = {}
    for name, _, value in (part.rpartition("=") for part in parts):
        name = one_of("option", name or "heuristic", OPTIONS)
        options[name] = (name == "heuristic" and own(value)) or value
    return choose_settings(shape, algorithm, options)


def true_length(puzzle: Puzzle) -> int | None:
    """The shortest length of a puzzle that has one, if it is small enough to look that up."""
    start, goal, shape = puzzle
    if not can_be_listed(shape):
        return None
    space = space_of(goal, shape)
    return space.distances[space.number[start]] if start in space.number else None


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
