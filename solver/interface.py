"""The Python interface."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import islice
from math import factorial
from operator import index
from typing import TYPE_CHECKING, Any

from solver.heuristics import HEURISTICS, from_function
from solver.heuristics.audit import Audit, whole_audit
from solver.heuristics.user_code import Function
from solver.messages import InputError, say
from solver.messages.work import finish
from solver.puzzle import ranks
from solver.puzzle.board import MAX_SIDE, THREE_BY_THREE, Shape, blank_last
from solver.puzzle.reading import read_goal_alone, read_numbers, read_puzzle
from solver.replay.result import Result, result_of
from solver.search.algorithms import ALGORITHMS
from solver.search.choosing import choose_settings, read_algorithm
from solver.search.settings import OPTIONS, Settings, one_of, read_heuristic, whole_number
from solver.search.usual import search

if TYPE_CHECKING:
    from solver.reviewing.verdict import Verdict

BoardLike = str | Sequence[int | None] | Sequence[Sequence[int | None]]
Size = str | tuple[int, int] | None


class _ShownResult(Result):
    """In a notebook it shows as boards."""

    def _repr_html_(self) -> str:
        from solver.handouts.markup import result_as_html  # slow to import

        return result_as_html(self)


class _ShownAudit(Audit):
    shape: Shape

    def _repr_html_(self) -> str:
        from solver.handouts.markup import audit_as_html

        return audit_as_html(self, self.shape)


# Each prints under the name that the manual gives it.
_ShownResult.__qualname__, _ShownAudit.__name__ = "Result", "Audit"


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    size: Size = None,
    algorithm: str | None = None,
    heuristic: str | Function | None = None,
    weight: float | None = None,
    order: str | None = None,
    ties: str | None = None,
    goal_test: str | None = None,
    repeats: str | None = None,
    depth_limit: int | None = None,
    width: int | None = None,
    cost: str | None = None,
    visited: str | None = None,
    max_nodes: int | None = None,
) -> Result:
    """Searches for a path from `board` to `goal`. Raises InputError for what it cannot use."""
    puzzle = read_puzzle(_as_text(board), _as_text(goal), _as_text(size))
    options = {
        "heuristic": from_function(heuristic) if callable(heuristic) else heuristic,
        "weight": weight,
        "order": order,
        "ties": ties,
        "goal-test": goal_test,
        "repeats": repeats,
        "depth-limit": depth_limit,
        "width": width,
        "cost": cost,
        "visited": visited,
        "max-nodes": max_nodes,
    }
    if (
        algorithm is not None
    ):  # a default may be passed to any algorithm, so that one loop can try them all
        for name in options.keys() - ALGORITHMS[read_algorithm(algorithm)].options:
            if options[name] == Settings(heuristic="manhattan").option(name):
                del options[name]
    settings = choose_settings(puzzle.shape, algorithm, options)
    return _ShownResult(**vars(result_of(finish(search(puzzle, settings, record=0)))))


def review(
    work: str | int | Iterable[BoardLike] | Callable[[Any], object],
    board: BoardLike | None = None,
    goal: BoardLike | None = None,
    *,
    size: Size = None,
    reading: str | None = None,
    run: bool = False,
    typed: str = "",
    arguments: Sequence[str] = (),
    **method: object,
) -> Verdict:
    """Reviews a path, a count, a trace, a log or a program's source, or a list of boards.

    A function is called on many starts, each in the form of `board`, and gives a path or a length.
    `method` is what it was meant to be, in the keywords of `solve`. A program runs only with `run`,
    in a process that is no sandbox. It is given `typed` for `input()`, and `arguments`.
    `reading` picks one of the verdict's `readings`, for a text that has several.
    """
    from solver.reviewing import program_files, verdict, written  # slow to import

    puzzle = {"board": _as_text(board), "goal": _as_text(goal), "size": _as_text(size)}
    options = {name.replace("_", "-"): value for name, value in method.items()}
    for name in options:
        one_of("option", name, ("algorithm", *OPTIONS))
    brief = verdict.read_brief(puzzle | options | {"reading": reading})
    if callable(work):
        from solver.reviewing.outside.functions import Function as Subject
        from solver.reviewing.outside.trials import review_from_outside

        shape = brief.shape or THREE_BY_THREE
        sample = (*blank_last(shape),) if board is None else board
        return finish(review_from_outside(Subject(work, sample, shape), brief))
    text = str(work) if isinstance(work, str | int) else "\n".join(map(_as_text, work))
    if not program_files.is_program("", text):
        return finish(written.review_text(text, brief))
    if not run:
        return verdict.undecided("program", "library.needs-run")
    from solver.reviewing.running.events import Program
    from solver.reviewing.running.process import review_in_a_process

    program = Program({"main.py": text}, "main.py", typed, [*arguments])
    return finish(review_in_a_process(program, brief))


def check_heuristic(
    heuristic: str | Function, goal: BoardLike | None = None, *, size: Size = None
) -> Audit:
    """Checks a built-in, or a function `h(board, goal)`, on every board that can reach the goal."""
    row = from_function(heuristic) if callable(heuristic) else HEURISTICS[read_heuristic(heuristic)]
    estimate = row.prepare(*read_goal_alone(_as_text(goal), _as_text(size)))
    audit = _ShownAudit(*finish(whole_audit(estimate)))
    audit.shape = estimate.shape
    return audit


def rank(board: BoardLike) -> int:
    """The Cantor rank, from 0, of the numbers as they are written. An x counts as 0."""
    return ranks.rank(read_numbers(_as_text(board)))


def unrank(number: int, cells: int = 9) -> tuple[int, ...]:
    """The board, with the blank as 0, that has this Cantor rank."""
    cells = whole_number("cells", str(cells), 1, MAX_SIDE**2)
    return tuple(ranks.unrank(whole_number("rank", str(number), 0, factorial(cells) - 1), cells))


def _as_text(given: object) -> str:
    """Lists print in a form that the reader takes."""
    return "" if given is None else str(_as_lists(given))


def _as_lists(given: object, depth: int = 2) -> object:
    if isinstance(given, Set):
        raise InputError(say("library.set"))
    if depth and isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        return [_as_lists(item, depth - 1) for item in islice(given, MAX_SIDE**2 + 1)]
    return (
        index(given) if hasattr(given, "__index__") else given
    )  # NumPy's numbers print their type
