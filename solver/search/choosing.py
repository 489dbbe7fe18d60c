"""From what a user asked for to the settings of a search."""

from collections.abc import Mapping
from dataclasses import replace

from solver.heuristics.patterns.partitions import MAX_PATTERN_CELLS
from solver.messages import InputError, say
from solver.puzzle.board import Shape
from solver.puzzle.distances import can_be_listed
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import Settings, one_of, read_settings


def read_algorithm(name: object) -> str:
    return one_of("algorithm", str(name).strip().lower(), tuple(ALGORITHMS))


def usual_method(shape: Shape) -> dict[str, str]:
    """The fastest way to a shortest path, for a size."""
    if can_be_listed(shape):
        return {"algorithm": "astar", "heuristic": "manhattan"}
    has_patterns = shape.cells <= MAX_PATTERN_CELLS
    return {
        "algorithm": "idastar",
        "heuristic": "pattern-database" if has_patterns else "manhattan",
    }


def way_on(settings: Settings, shape: Shape) -> dict[str, str] | None:
    """What to try after the node limit: the usual method, or else one that gives up on shortest.

    Past about 8x8 that too runs out.
    """
    usual = usual_method(shape)
    rougher = {"algorithm": "astar", "heuristic": usual["heuristic"], "weight": "3"}
    if shape.cells > MAX_PATTERN_CELLS:
        rougher |= {"heuristic": "linear-conflict", "weight": "10"}
    if settings.weight > 1 and not can_be_listed(shape):
        return None if _is_method(settings, rougher) else rougher
    if not _is_method(settings, usual | {"weight": "1"}):
        return usual
    return None if can_be_listed(shape) else rougher


def _is_method(settings: Settings, method: dict[str, str]) -> bool:
    """Either set of pattern tables counts as the same method."""
    own = {name: str(settings.option(name)) for name in method}
    return method == {k: v.removesuffix(".0").removesuffix("-large") for k, v in own.items()}


def choose_settings(shape: Shape, algorithm: str | None, options: Mapping[str, object]) -> Settings:
    """Refuses options that do not apply, and fills in what is usual for the size."""
    given = {name: value for name, value in options.items() if value is not None}
    usual = usual_method(shape)
    # A weight asks for a quick path, and A* gets there sooner than IDA* does.
    fits = given.keys() <= set(ALGORITHMS[usual["algorithm"]].options) - {"weight"}
    is_usual = algorithm is None and given.keys() <= {"order", "max-nodes"}
    if algorithm is None:
        algorithm = usual["algorithm"] if fits else "astar"
    algorithm = read_algorithm(algorithm)
    if "heuristic" in ALGORITHMS[algorithm].options:
        has_costs = str(given.get("cost")).strip().lower() == "tile"  # which only Manhattan weighs
        given.setdefault("heuristic", "manhattan" if has_costs else usual["heuristic"])
    for name in given:
        if name not in ALGORITHMS[algorithm].options:
            takers = [other for other, row in ALGORITHMS.items() if name in row.options]
            message = say("setting.not-for", name=name, algorithm=algorithm, takers=takers)
            raise InputError(message, name)
    return replace(read_settings(algorithm, given), is_usual=is_usual)
