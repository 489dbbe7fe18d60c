"""A search for the page: run once, sent as columns, and explained a step at a time."""

from array import array
from collections.abc import Sequence

from solver.doors.worker.address import Address, puzzle_at, settings_at
from solver.heuristics import HEURISTICS, OWN
from solver.messages import InputError, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle, spell
from solver.puzzle.distances import can_be_listed
from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS, usual
from solver.search.choosing import usual_method, way_on
from solver.search.driver import progress_of
from solver.search.result import result_of
from solver.teaching.comparing import true_length
from solver.teaching.explain import Explanation, explain
from solver.teaching.pseudocode import formula, pseudocode
from solver.teaching.timeline import NEVER, Timeline, integers
from solver.teaching.timelines import TableTimeline, timeline_of
from solver.teaching.unsolvable import best_swap, reachable_goal, why_unsolvable

_ROW_COLUMNS = ("g", "h", "f", "added", "taken", "dropped", "side", "queue")
_STEP_COLUMNS = ("focus", "rows", "expanded", "generated", "duplicates")

_latest: dict[int, Timeline] = {}
"""The last search, under the page's number for it. Only one is kept: a trace can be large."""


def recall(number: int) -> Timeline:
    """A worker that took a dead one's place has no searches, and the page must ask anew."""
    if number not in _latest:
        raise InputError(say("search.running"), "number")
    return _latest[number]


def describe(address: Address) -> dict[str, object]:
    puzzle = puzzle_at(address)
    start, goal, shape = puzzle
    return {
        **puzzle._asdict(),
        "text": {"board": spell(start, shape), "goal": spell(goal, shape)},
        "usual": usual_method(shape),
        "heuristics": [name for name, row in HEURISTICS.items() if row.suits(shape)]
        + [OWN] * can_be_listed(shape),
        "unsolvable": None if is_solvable(puzzle) else _unsolvable(puzzle),
    }


def search(
    address: Address, number: int, values: Sequence[float] | None = None
) -> Work[dict[str, object] | None]:
    """The columns of a search, or None if parity says that there is nothing to search for."""
    _latest.clear()
    puzzle = puzzle_at(address)
    settings = settings_at(address, puzzle.shape, values)
    trace = yield from usual.search(puzzle, settings, trust_parity=address.get("anyway") != "1")
    if trace.outcome == "unsolvable":
        return None
    timeline = timeline_of(trace)
    columns = yield from columns_of(timeline, *_ROW_COLUMNS, *_STEP_COLUMNS)
    _latest[number] = timeline
    result = result_of(trace)
    is_checked = (
        trace.settings.own and result.solvable and result.length == true_length(trace.puzzle)
    )
    has_dropped = min(timeline.dropped) != NEVER
    return {
        **columns,
        "number": number,
        "shape": trace.puzzle.shape,
        "boards": array("B", b"".join(trace.boards)),
        "parent": integers(trace.parents),
        "letter": array("B", "".join([move.letter or " " for move in trace.moves]).encode()),
        "method": {
            k: f"{v:g}" if k == "weight" else v
            for k, v in trace.settings.stated(
                {"heuristic", "weight"} & {*ALGORITHMS[trace.settings.algorithm].options}
            ).items()
        },
        "family": timeline.algorithm.family,
        "formula": formula(trace.settings),
        "weight": trace.settings.weight,
        "isBackward": timeline.algorithm.backward,
        "walkFrom": timeline.layers if isinstance(timeline, TableTimeline) else None,
        "reopened": [new for old, new in trace.replaced_by.items() if timeline.taken[old] != NEVER],
        "droppedAs": "cut-off" if trace.cut_off else "dropped" if has_dropped else None,
        "pathBoards": array("B", b"".join(result.boards)),
        "outcome": result.outcome,
        "moves": result.moves,
        "shortest": result.shortest or bool(is_checked),
        "wayOn": way_on(trace.settings, puzzle.shape) if result.outcome == "node-limit" else None,
        "code": pseudocode(trace.settings, puzzle.shape),
    }


def columns_of(timeline: Timeline, *names: str) -> Work[dict[str, object]]:
    """Some columns, and what any drawing of a search needs. Each is a long job in a large one."""
    columns: dict[str, object] = {}
    for name in names:
        columns[name] = getattr(timeline, name)
        yield progress_of(timeline.trace)
    path = integers(timeline.trace.path)
    return columns | {"steps": timeline.steps, "rounds": _rounds_of(timeline), "path": path}


def _rounds_of(timeline: Timeline) -> list[dict[str, object]]:
    """The rounds that have rows. The last has its true number, even after unrecorded ones."""
    rounds = timeline.trace.rounds
    numbers = [*range(1, len(timeline.roots)), len(rounds)]
    return [
        {"root": root, "number": number, "bound": rounds[number - 1].bound}
        for root, number in zip(timeline.roots, numbers, strict=False)
    ]


def explain_step(number: int, step: int) -> Explanation:
    return explain(recall(number), step)


def _unsolvable(puzzle: Puzzle) -> dict[str, object]:
    return {
        "why": why_unsolvable(puzzle),
        "swap": best_swap(puzzle),
        "goal": reachable_goal(puzzle),
    }
