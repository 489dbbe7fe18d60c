"""Runs several methods on the same boards, and prints a table.

A method is an algorithm and its options, joined by colons. The figures are means over the boards
that all the methods solved; b* is the effective branching factor.

examples:
  eightfold compare 724506831
  eightfold compare boards.txt --methods bfs,astar:misplaced,astar:manhattan:weight=2
  eightfold generate --count 50 --distance 14 | eightfold compare --csv > table.csv
  eightfold compare boards.txt --methods astar,idastar --each
  eightfold compare --experiment --methods astar:manhattan,astar:mine.py
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache, partial
from itertools import starmap

from solver.cli.heuristic_file import heuristic_in
from solver.cli.progress import Progress
from solver.cli.sources import add_puzzle_arguments, add_source_argument, puzzles_in, text_of
from solver.cli.status import Status
from solver.cli.tables import print_table
from solver.comparing.comparison import EACH_COLUMNS, Comparison, Run, Summary, run_all
from solver.comparing.experiment import PLAN_DEFAULTS, experiment, read_plan
from solver.comparing.methods import read_method, split_methods, usual_methods
from solver.comparing.sharing import SharedSearches
from solver.judging.answers import shortest_path, shortest_search
from solver.messages import InputError, Message, OutOfReachError, say
from solver.messages.work import finish
from solver.puzzle.board import THREE_BY_THREE, Puzzle, Shape
from solver.puzzle.distances import MOST_CELLS_FOR_SHORTEST
from solver.puzzle.parity import is_solvable
from solver.puzzle.reading import read_goal_alone
from solver.replay.result import result_of
from solver.search.settings import STORED_NODE_LIMIT, Settings

AtDepth = tuple[int | None, Comparison]


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_puzzle_arguments(parser)
    parser.add_argument(
        "--methods",
        help=f"default: some that suit the size. For 3x3, {usual_methods(THREE_BY_THREE)}",
    )
    parser.add_argument("--each", action="store_true", help="a row for each board and method")
    parser.add_argument("--csv", action="store_true")
    group = parser.add_argument_group("the textbook experiment, as on the page")
    group.add_argument(
        "--experiment", action="store_true", help="seeded boards at depths 2, 4, 6..."
    )
    for name, default in PLAN_DEFAULTS.items():
        group.add_argument(f"--{name}", dest=name, metavar="N", help=f"default: {default}")


def run(options: Namespace) -> Status:
    has_plan = any(vars(options)[name] for name in PLAN_DEFAULTS)
    if options.source if options.experiment else has_plan:
        raise InputError(say("compare.either"))
    found: list[AtDepth] = []
    try:
        with Progress() as progress, redirect_stdout(sys.stderr):
            for each in (_by_depth if options.experiment else _on_boards)(options, progress):
                found.append(each)
    finally:  # if a later depth fails, the earlier ones still stand
        _print(found, options)
    if not found:
        return Status.UNSOLVABLE
    runs = (run for _, comparison in found for runs in comparison.runs.values() for run in runs)
    return Status.LIMIT if any(run.moves is None for run in runs) else Status.DONE


def _methods(options: Namespace, largest: Shape, shape: Shape) -> dict[str, Settings]:
    own, text = cache(heuristic_in), options.methods or usual_methods(largest)
    return {method: read_method(method, shape, own) for method in split_methods(text)}


def _by_depth(options: Namespace, progress: Progress) -> Iterator[AtDepth]:
    goal, shape = read_goal_alone(options.goal, options.size)
    plan = read_plan(vars(options), goal, shape)
    for news in experiment(plan, _methods(options, shape, shape), goal, shape):
        if isinstance(news, Message):
            progress.show(news)
        else:
            yield news


def _on_boards(options: Namespace, progress: Progress) -> Iterator[AtDepth]:
    puzzles = [*starmap(Puzzle, puzzles_in(text_of(options.source), options))]
    solvable = [*filter(is_solvable, puzzles)]
    if skipped := len(puzzles) - len(solvable):
        print(say("compare.skipped", count=skipped).render(), file=sys.stderr)
    if solvable:
        largest = max((puzzle.shape for puzzle in solvable), key=lambda shape: shape.cells)
        methods = cache(partial(_methods, options, largest))
        runs = progress.run(run_all(solvable, methods, SharedSearches()))
        by_board = zip(solvable, zip(*runs.values(), strict=True), strict=True)
        yield None, Comparison(solvable, runs, [*starmap(_shortest_length, by_board)])


def _shortest_length(puzzle: Puzzle, runs: Sequence[Run]) -> int | None:
    for each in runs:
        if each.is_fewest_moves:
            return each.moves
    if puzzle.shape.cells > MOST_CELLS_FOR_SHORTEST:  # then only an easy board's can be found
        return result_of(finish(shortest_search(puzzle, STORED_NODE_LIMIT))).length
    with suppress(OutOfReachError):
        return len(shortest_path(*puzzle) or "")
    return None


def _print(found: list[AtDepth], options: Namespace) -> None:
    header = ["depth", *(EACH_COLUMNS if options.each else ("method", *Summary._fields))]
    rows = [
        dict(zip(header, [depth, *row], strict=True))
        for depth, comparison in found
        for row in (
            comparison.each()
            if options.each
            else ([m, *s] for m, s in comparison.summaries().items())
        )
    ]
    hidden = set() if options.experiment else {"depth"}
    if not options.csv:  # a terminal has no room for a column that only repeats another
        twins = (("cost", "moves"), ("compared", "boards"))
        hidden |= {name for name, twin in twins if all(r.get(name) == r.get(twin) for r in rows)}
        hidden |= {"goal"} if len({row.get("goal") for row in rows}) == 1 else set()
    shown = [name for name in header if name not in hidden]
    if rows:
        print_table(shown, [[row[name] for name in shown] for row in rows], as_csv=options.csv)
