"""Finds a path for each board. With no algorithm named, it is a shortest one.

Letters name the way the blank goes.
Exit status: 0 solved, 1 unsolvable, 2 bad input, 3 a limit was reached or the search is stuck.

examples:
  eightfold solve 2 3 4 1 5 x 7 6 8
  eightfold solve 283164705 --goal snail --heuristic misplaced --order lurd --boards
  eightfold solve boards.txt --algorithm idastar --json
"""

import json
import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import islice, starmap

from solver.cli.heuristic_file import heuristic_in
from solver.cli.progress import Progress
from solver.cli.report import as_object, drawn_path, in_words
from solver.cli.sources import add_puzzle_arguments, add_source_argument, puzzles_in, text_of
from solver.cli.status import Status
from solver.messages import InputError, say
from solver.puzzle.board import Puzzle, Shape
from solver.replay.result import result_of
from solver.search.algorithms import ALGORITHMS
from solver.search.choosing import choose_settings
from solver.search.settings import CHOICES, OPTIONS, Settings
from solver.search.usual import search

_MOST_COUNTED = 200


def add_search_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_puzzle_arguments(parser)
    add_method_arguments(parser)


def add_method_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--algorithm", metavar="A", help=", ".join(ALGORITHMS))
    for name in OPTIONS:
        choices = ", ".join(CHOICES.get(name, ()))
        summary = say(f"help.{name}", choices=choices).render()
        parser.add_argument(f"--{name}", dest=name, metavar=name[0].upper(), help=summary)


def settings_from(options: Namespace, shape: Shape) -> Settings:
    chosen = {name: vars(options)[name] for name in OPTIONS}
    chosen["heuristic"] = heuristic_in(options.heuristic) or options.heuristic
    return choose_settings(shape, options.algorithm, chosen)


def add_arguments(parser: ArgumentParser) -> None:
    add_search_arguments(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--boards", action="store_true", help="draw each board along the path")
    output.add_argument("--json", action="store_true", help="one object a board, a line each")


def run(options: Namespace) -> Status:
    status, expected = Status.DONE, _boards_in_file(options)
    puzzles = starmap(Puzzle, puzzles_in(text_of(options.source), options))
    with Progress() as progress, suppress(BrokenPipeError):
        for number, puzzle in enumerate(puzzles, 1):
            settings, waiting = settings_from(options, puzzle.shape), max(0, expected - number)
            work = search(puzzle, settings, record=0, others_waiting=waiting)
            result = result_of(progress.run(work, say("cli.board", number=number)))
            if result.moves is None:
                status = max(status, Status.LIMIT if result.solvable else Status.UNSOLVABLE)
            progress.clear()
            if options.json:
                print(json.dumps(as_object(result)), flush=True)
            else:
                lines = in_words(result) + (drawn_path(result) if options.boards else [])
                print("\n" * (number > 1) + "\n".join(lines), flush=True)
            del result  # or two large traces would be in memory at once
    return status


def _boards_in_file(options: Namespace) -> int:
    """Counted ahead, up to a point. A pipe can be read only once, so it counts for none."""
    if not (len(options.source) == 1 and os.path.isfile(options.source[0])):
        return 0
    with suppress(InputError):
        return len([*islice(puzzles_in(text_of(options.source), options), _MOST_COUNTED)])
    return 0
