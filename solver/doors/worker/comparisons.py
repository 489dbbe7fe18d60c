"""The map, the race and the experiment, for the page."""

from array import array
from collections.abc import Generator, Sequence

from solver.doors.worker.address import Address, own_heuristic, puzzle_at
from solver.doors.worker.searches import columns_of, recall
from solver.messages import InputError, say
from solver.messages.work import Work
from solver.puzzle.distances import can_be_listed
from solver.puzzle.space import space_of
from solver.search.driver import drive
from solver.search.result import result_of, why_no_path
from solver.search.trace import Trace
from solver.teaching.comparing import read_method, true_length
from solver.teaching.experiment import COLUMNS, Point, as_csv, experiment, read_plan
from solver.teaching.map import map_of
from solver.teaching.timeline import integers
from solver.teaching.timelines import timeline_of

_RACE_COLUMNS = ("taken", "dropped", "rows", "focus", "expanded", "widest")


def whole_map(address: Address) -> dict[str, object]:
    puzzle = puzzle_at(address)
    found, space = map_of(puzzle), space_of(puzzle.goal, puzzle.shape)
    return {
        "shape": puzzle.shape,
        "length": found.length,
        "start": space.number[puzzle.start],
        "boards": array("B", b"".join(space.boards)),
        "fromStart": array("B", found.from_start),
        "toGoal": array("B", found.to_goal),
        "progress": array("B", found.progress),
        "detour": array("B", found.detour),
    }


def dots(number: int) -> "array[int]":
    """For each row of the page's search, its place on the map."""
    return _dots(recall(number).trace)


def runner(
    address: Address, method: str, values: Sequence[float] | None = None
) -> Work[dict[str, object]]:
    """One card of the race."""
    puzzle = puzzle_at(address)
    trace = Trace(
        puzzle, read_method(method, puzzle.shape, lambda name: own_heuristic(name, values))
    )
    yield from drive(trace)
    result = result_of(trace)
    return {
        **(yield from columns_of(timeline_of(trace), *_RACE_COLUMNS)),
        "dots": _dots(trace) if can_be_listed(puzzle.shape) else None,
        "length": result.length,
        "shortestLength": result.length if result.shortest else true_length(puzzle),
        "stopped": why_no_path(trace) if result.moves is None else None,
    }


def run_experiment(
    address: Address, methods: list[str], values: Sequence[float] | None = None
) -> Generator[object, bool, dict[str, object]]:
    _, goal, shape = puzzle_at(address)
    plan = read_plan(address, goal, shape)
    settings = {m: read_method(m, shape, lambda name: own_heuristic(name, values)) for m in methods}
    points: list[Point] = []
    stopped = None
    try:
        for news in experiment(plan, settings, goal, shape):
            if isinstance(news, Point):
                points.append(news)
            elif (yield {"points": points, "depths": [*plan.depths], "progress": news}):
                stopped = say("experiment.cancelled", place=news)
                break
    except InputError as error:  # the depths before it still stand
        stopped = error.message
    csv = as_csv([COLUMNS, *(point.row for point in points)])
    return {"points": points, "depths": [*plan.depths], "csv": csv, "stopped": stopped}


def _dots(trace: Trace) -> "array[int]":
    _, goal, shape = trace.puzzle
    return integers(map(space_of(goal, shape).number.__getitem__, trace.boards))
