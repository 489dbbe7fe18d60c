"""From what a user asked for to the settings of a search."""

from collections.abc import Mapping

from solver.messages import InputError, say
from solver.puzzle.board import Shape
from solver.puzzle.distances import can_be_listed
from solver.search import ALGORITHMS
from solver.search.settings import Settings, one_of, read_settings


def read_algorithm(name: str) -> str:
    return one_of("algorithm", name.strip().lower(), tuple(ALGORITHMS))


def choose_settings(shape: Shape, algorithm: str | None, options: Mapping[str, object]) -> Settings:
    """Refuses options that do not apply. With no algorithm, takes the fastest for the size."""
    given = {name: value for name, value in options.items() if value is not None}
    if algorithm is None:
        algorithm = "astar"
        if not can_be_listed(shape):
            given.setdefault("heuristic", "linear-conflict")
            if given.keys() <= set(ALGORITHMS["idastar"].options):
                algorithm = "idastar"
    algorithm = read_algorithm(algorithm)
    for name in given:
        if name not in ALGORITHMS[algorithm].options:
            takers = [other for other, row in ALGORITHMS.items() if name in row.options]
            message = say("setting.not-for", name=name, algorithm=algorithm, takers=takers)
            raise InputError(message, name)
    return read_settings(algorithm, given)
