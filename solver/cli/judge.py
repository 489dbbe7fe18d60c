"""The reference answers for POJ 1077 and HDU 1043, from boards on standard input.

For each board it prints a shortest path, or `unsolvable`. A solved board's line is empty.

examples:
  echo 2 3 4 1 5 x 7 6 8 | eightfold judge
  eightfold judge --goal 123804765 --length < boards.txt
"""

import sys
from argparse import ArgumentParser, Namespace

from solver.cli.progress import Progress
from solver.cli.sources import add_pairs_argument, add_puzzle_arguments, lines_of, puzzles_in
from solver.cli.status import Status
from solver.judging.answers import UNSOLVABLE, shortest_path


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle_arguments(parser)
    add_pairs_argument(parser)
    parser.add_argument("--length", action="store_true", help="print the number of moves instead")


def run(options: Namespace) -> Status:
    write, as_length = sys.stdout.write, options.length
    with Progress() as progress:
        show = progress.show
        puzzles = puzzles_in(lines_of("-"), options, prompt=True)
        for number, (start, goal, shape) in enumerate(puzzles, 1):
            path = shortest_path(start, goal, shape, show)
            write(f"{UNSOLVABLE if path is None else len(path) if as_length else path}\n")
            progress.count(number)
    return Status.DONE
