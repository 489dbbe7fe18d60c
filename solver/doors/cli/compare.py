"""Runs several methods on the same boards, and prints a table.

A method is an algorithm and its options, joined by colons. The figures are means over the boards
that all the methods solved; b* is the effective branching factor.

examples:
  eightfold compare 724506831
  eightfold compare boards.txt --methods bfs,astar:misplaced,astar:manhattan:weight=2
  eightfold generate --count 50 --distance 14 | eightfold compare --csv > table.csv
  eightfold compare --experiment --methods astar:manhattan,astar:mine.py
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache

from solver.doors.cli.own import heuristic_in
from solver.doors.cli.progress import Progress
from solver.doors.cli.sources import add_puzzle_arguments, add_source_argument, puzzles_in, text_of
from solver.doors.cli.status import Status
from solver.messages import InputError, OutOfReachError, say
from solver.puzzle.board import Puzzle
from solver.puzzle.parity import is_solvable
from solver.puzzle.reading import read_goal_alone
from solver.search.usual import search
from solver.teaching.comparing import USUAL_METHODS, Run, read_method, run_of, summarise
from solver.teaching.experiment import COLUMNS, PLAN_DEFAULTS, Point, as_csv, experiment, read_plan
from solver.teaching.judging import shortest_path


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_puzzle_arguments(parser)
    parser.add_argument("--methods", default=USUAL_METHODS, help="default: %(default)s")
    parser.add_argument("--csv", action="store_true")
    group = parser.add_argument_group("the textbook experiment, as on the page")
    group.add_argument(
        "--experiment", action="store_true", help="seeded boards at depths 2, 4, 6..."
    )
    for name, default in PLAN_DEFAULTS.items():
        group.add_argument(f"--{name}", dest=name, metavar="N", help=f"default: {default}")


def run(options: Namespace) -> Status:
    methods = [*dict.fromkeys(method.strip() for method in options.methods.split(","))]
    has_plan = any(vars(options)[name] for name in PLAN_DEFAULTS)
    if options.source if options.experiment else has_plan:
        raise InputError(say("compare.either"))
    points: list[Point] = []
    try:
        with Progress() as progress, redirect_stdout(sys.stderr):
            for point in (_by_depth if options.experiment else _on_boards)(
                methods, options, progress
            ):
                points.append(point)
    finally:  # if a later depth fails, the earlier ones still stand
        _print(points, options)
    if not points:
        return Status.UNSOLVABLE
    return Status.LIMIT if any(s.solved < s.boards for _, _, s in points) else Status.DONE


def _print(points: list[Point], options: Namespace) -> None:
    first = 0 if options.experiment else 1  # given boards have no one depth
    header, rows = COLUMNS[first:], [point.row[first:] for point in points]
    if rows:
        with suppress(BrokenPipeError):
            print(as_csv([header, *rows]) if options.csv else _as_table(header, rows), end="")


def _by_depth(methods: list[str], options: Namespace, progress: Progress) -> Iterator[Point]:
    goal, shape = read_goal_alone(options.goal, options.size)
    settings = {method: read_method(method, shape, heuristic_in) for method in methods}
    for news in experiment(read_plan(vars(options), goal, shape), settings, goal, shape):
        if isinstance(news, Point):
            yield news
        else:
            progress.show(news)


def _on_boards(methods: list[str], options: Namespace, progress: Progress) -> list[Point]:
    puzzles = [Puzzle(*parts) for parts in puzzles_in(text_of(options.source), options)]
    solvable = [*filter(is_solvable, puzzles)]
    if skipped := len(puzzles) - len(solvable):
        print(say("compare.skipped", count=skipped).render(), file=sys.stderr)
    if not solvable:
        return []
    runs: dict[str, list[Run]] = {method: [] for method in methods}
    lengths, own = [], cache(heuristic_in)
    for number, puzzle in enumerate(solvable, 1):
        for method, settings in [(m, read_method(m, puzzle.shape, own)) for m in methods]:
            place = say("compare.progress", number=number, count=len(solvable), method=method)
            runs[method].append(run_of(progress.run(search(puzzle, settings, record=0), place)))
        lengths.append(_shortest_length(puzzle, [each[-1] for each in runs.values()]))
    return [Point(0, method, summary) for method, summary in summarise(runs, lengths).items()]


def _shortest_length(puzzle: Puzzle, runs: list[Run]) -> int | None:
    for each in runs:
        if each.is_guaranteed:
            return each.moves
    with suppress(OutOfReachError):
        return len(shortest_path(*puzzle) or "")
    return None


def _as_table(header: Sequence[str], rows: list[list[object]]) -> str:
    cells = [[name.replace("branching", "b*") for name in header]]
    cells += [[_cell(name, value) for name, value in zip(header, row, strict=True)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    sides = ["<" if name in ("method", "heuristic") else ">" for name in header]
    layout = "  ".join(f"{{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    return "".join(f"{layout.format(*row).rstrip()}\n" for row in cells)


def _cell(name: str, value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.2f}" if name == "branching" else f"{value:,.1f}".removesuffix(".0")
    return "-" if value is None else str(value)
