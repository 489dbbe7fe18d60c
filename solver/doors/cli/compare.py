"""Runs several methods on the same boards, and prints a table.

A method is an algorithm and its options, joined by colons. The figures are means over the boards
that the method solved; b* is the effective branching factor.

examples:
  eightfold compare 724506831
  eightfold compare boards.txt --methods bfs,astar:misplaced,astar:manhattan:weight=2
  eightfold generate --count 50 --distance 14 | eightfold compare --csv > table.csv
"""

import csv
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from solver.doors.cli.progress import Progress
from solver.doors.cli.sources import add_puzzle_arguments, add_source_argument, puzzles_in, text_of
from solver.doors.cli.status import Status
from solver.messages import OutOfReachError, say
from solver.puzzle.board import Puzzle
from solver.puzzle.parity import is_solvable
from solver.search.trace import Trace
from solver.teaching.comparing import USUAL_METHODS, Run, Summary, read_method, run_of, summarise
from solver.teaching.judging import shortest_path


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_puzzle_arguments(parser)
    parser.add_argument("--methods", default=USUAL_METHODS, help="default: %(default)s")
    parser.add_argument("--csv", action="store_true")


def run(options: Namespace) -> Status:
    runs: dict[str, list[Run]] = {method.strip(): [] for method in options.methods.split(",")}
    lengths: list[int | None] = []
    puzzles = [Puzzle(*parts) for parts in puzzles_in(text_of(options.source), options)]
    solvable = [*filter(is_solvable, puzzles)]
    if skipped := len(puzzles) - len(solvable):
        print(say("compare.skipped", count=skipped).render(), file=sys.stderr)
    with Progress() as progress:
        for number, puzzle in enumerate(solvable, 1):
            for method, settings in [(m, read_method(m, puzzle.shape)) for m in runs]:
                context = say("compare.progress", number=number, count=len(solvable), method=method)
                runs[method].append(
                    run_of(progress.run(Trace(puzzle, settings, record=0), context))
                )
            lengths.append(_shortest_length(puzzle, [each[-1] for each in runs.values()]))

    summaries = {method: summarise(each, lengths) for method, each in runs.items()}
    rows: list[list[object]] = [[method, *summary] for method, summary in summaries.items()]
    (_print_csv if options.csv else _print_table)(["method", *Summary._fields], rows)
    return Status.LIMIT if any(s.solved < s.boards for s in summaries.values()) else Status.DONE


def _shortest_length(puzzle: Puzzle, runs: list[Run]) -> int | None:
    for each in runs:
        if each.is_guaranteed:
            return each.moves
    with suppress(OutOfReachError):
        return len(shortest_path(*puzzle) or "")
    return None


def _print_csv(header: list[str], rows: list[list[object]]) -> None:
    rounded = ([round(v, 3) if isinstance(v, float) else v for v in row] for row in rows)
    csv.writer(sys.stdout, lineterminator="\n").writerows([header, *rounded])


def _print_table(header: list[str], rows: list[list[object]]) -> None:
    cells = [[name.replace("branching", "b*") for name in header]]
    cells += [[_cell(name, value) for name, value in zip(header, row, strict=True)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        aligned = (
            cell.ljust(width) if name == "method" else cell.rjust(width)
            for name, cell, width in zip(header, row, widths, strict=True)
        )
        print("  ".join(aligned))


def _cell(name: str, value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.2f}" if name == "branching" else f"{value:,.1f}".removesuffix(".0")
    return "-" if value is None else str(value)
