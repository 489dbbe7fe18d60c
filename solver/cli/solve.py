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
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, islice, starmap
from typing import NamedTuple

from solver.cli.heuristic_file import heuristic_in
from solver.cli.progress import Progress
from solver.cli.report import as_object, drawn_path, in_words
from solver.cli.sources import add_puzzle_arguments, add_source_argument, puzzles_in, text_of
from solver.cli.status import Status
from solver.messages import InputError, say
from solver.messages.work import Work, finish
from solver.puzzle.board import Puzzle, Shape
from solver.replay.result import result_of
from solver.search.algorithms import ALGORITHMS
from solver.search.choosing import choose_settings
from solver.search.driver import stores_nodes
from solver.search.settings import CHOICES, OPTIONS, Settings
from solver.search.usual import is_settled, search

_MOST_COUNTED = 200
_NODES_WORTH_SHARING = 500_000
"""Searches of fewer are over before more processes have started."""

_Job = tuple[int, Puzzle]
"""A board's number in its file, and its puzzle."""


class _Answer(NamedTuple):
    text: str
    status: Status
    generated: int
    suits_sharing: bool
    """Whether several such searches can run at once: they need little memory and no new tables,
    and run no code of the user's."""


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
    status = Status.DONE
    with Progress() as progress, suppress(BrokenPipeError):
        for number, answer in enumerate(_answers(options, progress), 1):
            status = max(status, answer.status)
            progress.clear()
            print("\n" * (number > 1 and not options.json) + answer.text, flush=True)
    return status


def _answers(options: Namespace, progress: Progress) -> Iterator[_Answer]:
    expected = _boards_in_file(options)
    jobs = enumerate(starmap(Puzzle, puzzles_in(text_of(options.source), options)), 1)
    # Another goal may need other tables, which are best built once, before any sharing.
    for _, with_one_goal in groupby(jobs, lambda job: (job[1].goal, job[1].shape)):
        yield from _alone_then_shared(options, with_one_goal, expected, progress)


def _alone_then_shared(
    options: Namespace, jobs: Iterator[_Job], expected: int, progress: Progress
) -> Iterator[_Answer]:
    nodes = 0
    for number, puzzle in jobs:
        waiting = max(0, expected - number)
        answer = progress.run(_answer(options, puzzle, waiting), say("cli.board", number=number))
        yield answer
        nodes += answer.generated
        if answer.suits_sharing and waiting > 1 and nodes > _NODES_WORTH_SHARING:
            from solver.cli.cores import on_all_cores  # slow to import

            for answer in on_all_cores(partial(_answer_quietly, options), jobs):
                yield answer
                progress.show(say("cli.board", number=(number := number + 1)))


def _answer(options: Namespace, puzzle: Puzzle, waiting: int) -> Work[_Answer]:
    settings = settings_from(options, puzzle.shape)
    result = result_of((yield from search(puzzle, settings, record=0, others_waiting=waiting)))
    if options.json:
        lines = [json.dumps(as_object(result))]
    else:
        lines = in_words(result) + (drawn_path(result) if options.boards else [])
    no_path = Status.LIMIT if result.solvable else Status.UNSOLVABLE
    status = no_path if result.moves is None else Status.DONE
    used = result.trace.settings
    suits_sharing = result.solvable and is_settled(used) and not (stores_nodes(used) or used.own)
    return _Answer("\n".join(lines), status, result.generated, suits_sharing)


def _answer_quietly(options: Namespace, job: _Job) -> _Answer:
    return finish(_answer(options, job[1], waiting=0))


def _boards_in_file(options: Namespace) -> int:
    """Counted ahead, up to a point. A pipe can be read only once, so it counts for none."""
    if not (len(options.source) == 1 and os.path.isfile(options.source[0])):
        return 0
    with suppress(InputError):
        return len([*islice(puzzles_in(text_of(options.source), options), _MOST_COUNTED)])
    return 0
