"""A search for the page: run once, sent as columns, and explained a step at a time."""

from array import array
from collections.abc import Generator, Sequence

from solver.doors.worker.address import Address, puzzle_at, settings_at
from solver.messages import InputError, Message, say
from solver.puzzle.board import Puzzle, spell
from solver.puzzle.distances import can_be_listed
from solver.puzzle.parity import is_solvable
from solver.search.choosing import rougher_method, usual_method
from solver.search.driver import drive, progress_of
from solver.search.result import result_of
from solver.search.trace import Trace
from solver.teaching.comparing import true_length
from solver.teaching.explain import Explanation, explain
from solver.teaching.pseudocode import formula, pseudocode
from solver.teaching.timeline import NEVER, Timeline, integers
from solver.teaching.timelines import TableTimeline, timeline_of
from solver.teaching.unsolvable import best_swap, reachable_goal, why_unsolvable

_ROW_COLUMNS = ("g", "h", "f", "added", "taken", "dropped", "side", "queue")
_STEP_COLUMNS = ("focus", "rows", "expanded", "generated", "duplicates")

latest: dict[int, Timeline] = {}
"""The last search, under the page's number for it. Only one is kept: a trace can be large."""


def describe(address: Address) -> dict[str, object]:
    puzzle = puzzle_at(address)
    start, goal, shape = puzzle
    return {
        **puzzle._asdict(),
        "text": {"board": spell(start, shape), "goal": spell(goal, shape)},
        "usual": usual_method(shape),
        "rougher": rougher_method(shape),
        "canBeListed": can_be_listed(shape),
        "unsolvable": None if is_solvable(puzzle) else _unsolvable(puzzle),
    }


def search(
    address: Address, number: int, values: Sequence[float] | None = None
) -> Generator[object, bool, dict[str, object] | None]:
    """The columns of a search, or None if parity says that there is nothing to search for."""
    latest.clear()
    puzzle = puzzle_at(address)
    trace = Trace(puzzle, settings_at(address, puzzle.shape, values))
    yield from until_stopped(trace, trust_parity=address.get("anyway") != "1")
    if trace.outcome == "unsolvable":
        return None
    timeline = timeline_of(trace)
    columns: dict[str, object] = {}
    for name in (*_ROW_COLUMNS, *_STEP_COLUMNS):
        columns[name] = getattr(timeline, name)
        yield progress_of(trace)
    latest[number] = timeline
    result = result_of(trace)
    is_checked = (
        trace.settings.own and result.solvable and result.length == true_length(trace.puzzle)
    )
    return {
        **columns,
        "number": number,
        "shape": trace.puzzle.shape,
        "steps": timeline.steps,
        "boards": array("B", b"".join(trace.boards)),
        "parent": integers(trace.parents),
        "letter": array("B", "".join([move.letter or " " for move in trace.moves]).encode()),
        "family": timeline.algorithm.family,
        "formula": formula(trace.settings),
        "weight": trace.settings.weight,
        "isBackward": timeline.algorithm.backward,
        "rounds": rounds_of(timeline),
        "walkFrom": timeline.layers if isinstance(timeline, TableTimeline) else None,
        "reopened": [new for old, new in trace.replaced_by.items() if timeline.taken[old] != NEVER],
        "hasDropped": min(timeline.dropped) != NEVER,
        "path": integers(trace.path),
        "pathBoards": array("B", b"".join(result.boards)),
        "outcome": result.outcome,
        "moves": result.moves,
        "shortest": result.shortest or bool(is_checked),
        "code": pseudocode(trace.settings, puzzle.shape),
    }


def until_stopped(trace: Trace, *, trust_parity: bool = True) -> Generator[Message, bool, None]:
    for news in drive(trace, trust_parity=trust_parity):
        if (yield news):
            if not trace.boards:
                raise InputError(say("patterns.cancelled"), "heuristic")
            break


def rounds_of(timeline: Timeline) -> list[dict[str, object]]:
    """The rounds that have rows. The last has its true number, even after unrecorded ones."""
    rounds = timeline.trace.rounds
    numbers = [*range(1, len(timeline.roots)), len(rounds)]
    return [
        {"root": root, "number": number, "bound": rounds[number - 1].bound}
        for root, number in zip(timeline.roots, numbers, strict=False)
    ]


def explain_step(number: int, step: int) -> Explanation | None:
    return explain(latest[number], step) if number in latest else None


def _unsolvable(puzzle: Puzzle) -> dict[str, object]:
    return {
        "why": why_unsolvable(puzzle),
        "swap": best_swap(puzzle),
        "goal": reachable_goal(puzzle),
    }
