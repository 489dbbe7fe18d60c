"""Judges another program's answers to the boards in INPUT, and says why any is wrong.

Any path that reaches the goal is accepted. An empty line is the answer to a solved board.
Exit status: 0 all right, 1 a wrong answer, 2 bad input.

examples:
  eightfold generate --count 100 --unsolvable 20% > in.txt
  ./mine < in.txt > out.txt
  eightfold check in.txt out.txt --shortest
  ./mine < in.txt | eightfold check in.txt -
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import starmap

from solver.cli.progress import Progress
from solver.cli.sources import add_pairs_argument, add_puzzle_arguments, lines_of, puzzles_in
from solver.cli.status import Status
from solver.judging.verdicts import fault_in
from solver.messages import InputError, say
from solver.puzzle.board import Puzzle, spell

MAX_ANSWER_LENGTH = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the boards")
    parser.add_argument("output", metavar="OUTPUT", help="the answers, a line each; - to pipe them")
    parser.add_argument("--shortest", action="store_true", help="accept only shortest paths")
    add_puzzle_arguments(parser)
    add_pairs_argument(parser)


def run(options: Namespace) -> Status:
    if options.input == options.output == "-":
        raise InputError(say("check.one-pipe"))
    try:
        return _judge(options)
    except BrokenPipeError:  # as under `| head`. Only complaints are printed before the end.
        return Status.WRONG_ANSWER


def _judge(options: Namespace) -> Status:
    answers = _answers(options.output)
    puzzles = starmap(Puzzle, puzzles_in(lines_of(options.input), options, prompt=True))
    number = wrong = 0
    with Progress() as progress:
        for number, puzzle in enumerate(puzzles, 1):
            progress.show(say("cli.board", number=number))
            if fault := fault_in(next(answers, None), puzzle, must_be_shortest=options.shortest):
                wrong += 1
                progress.clear()
                board = spell(puzzle.start, puzzle.shape)
                print(say("check.wrong", number=number, board=board, fault=fault).render())
    if not number:
        raise InputError(say("read.empty"))
    if extra := sum(map(bool, answers)):
        print(say("check.extra", count=extra).render())
    print(say("check.total", right=number - wrong, count=number).render())
    return Status.WRONG_ANSWER if wrong or extra else Status.DONE


def _answers(path: str) -> Iterator[str]:
    for number, line in enumerate(lines_of(path, MAX_ANSWER_LENGTH), 1):
        if len(line.rstrip("\n")) > MAX_ANSWER_LENGTH:
            raise InputError(say("read.long-line", line=number, limit=MAX_ANSWER_LENGTH))
        yield line.strip()
