"""A search for the page: run once, sent as columns, and explained a step at a time."""

from array import array
from collections.abc import Generator

from solver.doors.worker.address import Address, puzzle_at, settings_at
from solver.puzzle.board import NAMED_GOALS, Puzzle, spell
from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS
from solver.search.driver import drive, node_limit
from solver.search.result import result_of
from solver.search.settings import CHOICES, OPTIONS, Settings
from solver.search.trace import Trace
from solver.teaching.examples import EXAMPLES
from solver.teaching.explain import Explanation, explain
from solver.teaching.pseudocode import pseudocode
from solver.teaching.timeline import NEVER, Timeline, integers
from solver.teaching.unsolvable import best_swap, reachable_goal, why_unsolvable

_ROW_COLUMNS = ("g", "h", "f", "added", "taken", "dropped", "queue")
_STEP_COLUMNS = ("expanded", "generated", "duplicates")

_latest: dict[int, Timeline] = {}
"""The last search, under the page's number for it. Only one is kept: a trace can be large."""


def menus() -> dict[str, object]:
    """What the page offers. The build asks for this, so that menus show before Python is up."""
    return {
        "algorithms": {name: algorithm.options for name, algorithm in ALGORITHMS.items()},
        "choices": {"algorithm": [*ALGORITHMS], **CHOICES},
        "defaults": {name: Settings().option(name) for name in ("algorithm", *OPTIONS)},
        "goals": [*NAMED_GOALS],
        "examples": EXAMPLES,
    }


def describe(address: Address) -> dict[str, object]:
    puzzle = puzzle_at(address)
    start, goal, shape = puzzle
    return {
        **puzzle._asdict(),
        "text": {"board": spell(start, shape), "goal": spell(goal, shape)},
        "unsolvable": None if is_solvable(puzzle) else _unsolvable(puzzle),
    }


def search(address: Address, number: int) -> Generator[object, bool, dict[str, object]]:
    _latest.clear()
    trace = Trace(puzzle_at(address), settings_at(address))
    limit = node_limit(trace.settings)
    for _ in drive(trace, trust_parity=address.get("anyway") != "1"):
        if (yield {"generated": trace.generated, "limit": limit}):
            break
    timeline = Timeline(trace)
    columns: dict[str, object] = {}
    for name in (*_ROW_COLUMNS, *_STEP_COLUMNS):
        columns[name] = getattr(timeline, name)
        yield {"generated": trace.generated, "limit": limit}
    _latest[number] = timeline
    result = result_of(trace)
    return {
        **columns,
        "number": number,
        "shape": trace.puzzle.shape,
        "steps": timeline.steps,
        "boards": array("B", b"".join(trace.boards)),
        "parent": integers(trace.parents),
        "letter": array("B", "".join([move.letter or " " for move in trace.moves]).encode()),
        "takenAt": integers([0, *trace.taken]),
        "path": integers(trace.path),
        "hasDropped": min(timeline.dropped) != NEVER,
        "outcome": result.outcome,
        "moves": result.moves,
        "shortest": result.shortest,
        "pathBoards": array("B", b"".join(result.boards)),
        "code": pseudocode(trace.settings),
    }


def explain_step(number: int, step: int) -> Explanation | None:
    return explain(_latest[number], step) if number in _latest else None


def _unsolvable(puzzle: Puzzle) -> dict[str, object]:
    return {
        "why": why_unsolvable(puzzle),
        "swap": best_swap(puzzle),
        "goal": reachable_goal(puzzle),
    }
