"""The map, the race and the experiment, for the page."""

from collections.abc import Generator
from time import monotonic
from typing import NamedTuple

from solver.address import Address, as_address, for_a_phone, puzzle_at
from solver.comparing import experiment as experimenting
from solver.comparing.comparison import Summary
from solver.comparing.methods import parts_of, read_method, split_methods
from solver.csv_text import as_csv
from solver.heuristics import OWN
from solver.messages import InputError, Message, say
from solver.messages.work import Work
from solver.puzzle.board import Shape
from solver.puzzle.distances import can_be_listed
from solver.puzzle.space import space_of, true_length
from solver.replay.endings import why_no_path
from solver.replay.map import map_of
from solver.replay.result import result_of
from solver.replay.timeline import Timeline
from solver.search.driver import drive
from solver.search.settings import Settings
from solver.worker.searches import WORK, Marks, dots_of, marks_of, students_search
from solver.worker.wire import Bytes, Integers, OwnValues, as_bytes, heuristic_from

_SECONDS_BETWEEN_NEWS = 0.04
"""An experiment's progress has all its points so far, which is too much to send for each board."""


class WholeMap(NamedTuple):
    """Columns with a place for every board that can reach the goal. The goal is the first."""

    shape: Shape
    length: int
    start: int
    boards: Bytes
    from_start: Bytes
    to_goal: Bytes
    progress: Bytes
    detour: Bytes


class Method(NamedTuple):
    text: str
    parts: dict[str, str]


class Runner(NamedTuple):
    """One card of the race."""

    ran: dict[str, str]
    marks: Marks
    dots: Integers | None
    ending: Message


class Point(NamedTuple):
    depth: int
    method: str
    summary: Summary


class Experiment(NamedTuple):
    depths: list[int]
    points: list[Point]
    progress: Message | None = None
    stopped: Message | None = None
    """Why it ended before its last depth."""
    csv: str | None = None


def whole_map(address: Address) -> WholeMap:
    puzzle = puzzle_at(address)
    (length, *columns), space = map_of(puzzle), space_of(puzzle.goal, puzzle.shape)
    arrays = map(as_bytes, [b"".join(space.boards), *columns])
    return WholeMap(puzzle.shape, length, space.number[puzzle.start], *arrays)


def methods(text: str) -> list[Method]:
    return [Method(method, parts_of(method)) for method in split_methods(text)]


def runner(address: Address, method: str, values: OwnValues | None = None) -> Work[Runner]:
    puzzle = puzzle_at(address)
    if WORK in (parts := parts_of(method)):
        trace = students_search({**address, **parts}, values)
    else:
        trace = yield from drive(puzzle, _settings(method, puzzle.shape, values))
    result = result_of(trace)
    if result.moves is None:
        ending = why_no_path(trace)
    else:
        ending = result.headline(None if result.shortest else true_length(puzzle))
    marks = yield from marks_of(Timeline(trace))
    dots = dots_of(trace) if can_be_listed(puzzle.shape) else None
    return Runner(as_address(trace.settings), marks, dots, ending)


def experiment(
    address: Address, methods: list[str], language: str, values: OwnValues | None = None
) -> Generator[Experiment, bool, Experiment]:
    _, goal, shape = puzzle_at(address)
    plan = experimenting.read_plan(address, goal, shape)
    settings = {method: _settings(method, shape, values) for method in methods}
    found, due = Experiment([*plan.depths], []), 0.0
    try:
        for news in experimenting.experiment(plan, settings, goal, shape):
            if not isinstance(news, Message):
                depth, comparison = news
                found.points.extend(Point(depth, *each) for each in comparison.summaries().items())
            elif monotonic() >= due:
                if (yield found._replace(progress=news)):
                    found = found._replace(stopped=say("experiment.cancelled", place=news))
                    break
                due = monotonic() + _SECONDS_BETWEEN_NEWS
    except InputError as error:  # the depths before it still stand
        found = found._replace(stopped=error.message)
    names = ("depth", "method", *Summary._fields)
    headings = [say(f"column.{name}").render(language) for name in names]
    rows = [[depth, method, *summary] for depth, method, summary in found.points]
    return found._replace(csv=as_csv([headings, *rows]))


def _settings(method: str, shape: Shape, values: OwnValues | None) -> Settings:
    settings = read_method(
        method, shape, lambda name: heuristic_from(values) if name.lower() == OWN else None
    )
    return for_a_phone(settings, shape)
