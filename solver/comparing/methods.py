"""A method as text: an algorithm and its options, as in `astar:misplaced:weight=2`."""

from collections.abc import Callable, Mapping

from solver.heuristics import Heuristic
from solver.puzzle.board import Shape
from solver.puzzle.distances import MOST_CELLS_FOR_SHORTEST, can_be_listed
from solver.search.algorithms import ALGORITHMS
from solver.search.choosing import choose_settings
from solver.search.settings import OPTIONS, Settings, one_of


def usual_methods(shape: Shape) -> str:
    """Those that can solve a random board of this size, as far as any can."""
    if can_be_listed(shape):
        return "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:weight=3,greedy"
    rough = "beam:linear-conflict:width=100,greedy:linear-conflict"
    if shape.cells > MOST_CELLS_FOR_SHORTEST:
        return f"astar:linear-conflict:weight=5,astar:linear-conflict:weight=10,{rough}"
    return (
        "idastar:pattern-database,astar:pattern-database:weight=1.5,"
        f"astar:linear-conflict:weight=2,astar:manhattan:weight=3,{rough}"
    )


def split_methods(text: str) -> list[str]:
    return [method.strip() for method in text.split(",")]


def parts_of(method: str) -> dict[str, str]:
    """The algorithm and the options, by name and not yet checked."""
    algorithm, *parts = method.split(":")
    options = {name or "heuristic": value for name, _, value in (p.rpartition("=") for p in parts)}
    return options | {"algorithm": algorithm}


def spell_method(parts: Mapping[str, str]) -> str:
    """It leaves out the options that do not apply."""
    algorithm = ALGORITHMS.get(parts["algorithm"].lower())
    own = ("repeats", "work") if parts.get("work") else ()  # a student's search, from Review
    known = dict.fromkeys([*(algorithm.options if algorithm else ()), *own])
    names = [name for name in known if parts.get(name)]
    values = {name: parts[name].translate(str.maketrans(",:=", "   ")) for name in names}
    options = [
        value if name == "heuristic" else f"{name}={value}" for name, value in values.items()
    ]
    return ":".join([parts["algorithm"], *options])


def read_method(method: str, shape: Shape, own: Callable[[str], Heuristic | None]) -> Settings:
    """`own` gives the user's own heuristic for a name that stands for one."""
    parts = parts_of(method)
    algorithm = parts.pop("algorithm")
    options: dict[str, object] = {one_of("option", name, OPTIONS): v for name, v in parts.items()}
    if "heuristic" in parts:
        options["heuristic"] = own(parts["heuristic"]) or parts["heuristic"]
    return choose_settings(shape, algorithm, options)
