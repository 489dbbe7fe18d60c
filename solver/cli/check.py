"""Judges other programs' answers to the boards in INPUT, and says why any is wrong.

Any path that reaches the goal is accepted. An empty line is the answer to a solved board.
Several OUTPUT files get a row each.
Exit status: 0 all right, 1 a wrong answer, 2 bad input.

examples:
  eightfold generate --count 100 --unsolvable 20% > in.txt
  ./mine < in.txt > out.txt
  eightfold check in.txt out.txt --shortest
  ./mine < in.txt | eightfold check in.txt -
  eightfold check in.txt class/*.out --any-form --csv
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import NamedTuple

from solver.cli.progress import Progress
from solver.cli.sources import add_pairs_argument, add_puzzle_arguments, lines_of, puzzles_in
from solver.cli.status import Status
from solver.cli.tables import print_table
from solver.judging.verdicts import fault_in, fault_in_any_form, fault_in_length
from solver.messages import InputError, Message, printable, say
from solver.puzzle.board import Puzzle, spell

MAX_ANSWER_LENGTH = 1_000_000


class _Tally(NamedTuple):
    right: int
    boards: int


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the boards")
    parser.add_argument(
        "outputs", nargs="+", metavar="OUTPUT", help="the answers, a line each; - to pipe them"
    )
    parser.add_argument("--shortest", action="store_true", help="accept only shortest paths")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--length", action="store_true", help="answers are lengths; -1 if unsolvable")
    form.add_argument("--any-form", action="store_true", help="accept words, lists and boards too")
    parser.add_argument("--csv", action="store_true", help="a row for each OUTPUT")
    add_puzzle_arguments(parser)
    add_pairs_argument(parser)


def run(options: Namespace) -> Status:
    if [options.input, *options.outputs].count("-") > 1:
        raise InputError(say("check.one-pipe"))
    puzzles = starmap(Puzzle, puzzles_in(lines_of(options.input), options, prompt=True))
    try:
        if len(options.outputs) == 1 and not options.csv:
            return _list_faults(options.outputs[0], puzzles, options)
        return _tabulate([*puzzles], options)
    except BrokenPipeError:  # as under `| head`. Only complaints are printed before the end.
        return Status.WRONG_ANSWER


def _list_faults(output: str, puzzles: Iterable[Puzzle], options: Namespace) -> Status:
    status = Status.DONE
    for news in _judge(output, puzzles, options):
        if isinstance(news, Message):
            status = Status.WRONG_ANSWER
            print(news.render())
        else:
            print(say("check.total", right=news.right, count=news.boards).render())
    return status


def _tabulate(puzzles: list[Puzzle], options: Namespace) -> Status:
    if not puzzles:
        raise InputError(say("read.empty"))
    rows: list[list[object]] = []
    for output in options.outputs:
        right, first = 0, ""
        try:
            for news in _judge(output, puzzles, options):
                if isinstance(news, Message):
                    first = first or news.render()
                else:
                    right = news.right
        except (InputError, OSError) as error:  # one student's file must not hide the others' marks
            first = getattr(error, "strerror", None) or str(error)
        rows.append([printable(output), right, len(puzzles), first])
    print_table(["file", "right", "boards", "first_fault"], rows, as_csv=options.csv)
    return Status.WRONG_ANSWER if any(row[-1] for row in rows) else Status.DONE


def _judge(
    output: str, puzzles: Iterable[Puzzle], options: Namespace
) -> Iterator[Message | _Tally]:
    """Each complaint, and at the end the tally."""
    answers = _answers(output)
    if options.any_form:
        puzzles = [*puzzles]
        answers = _in_blocks([*answers], len(puzzles))
    judge = (
        fault_in_length if options.length else fault_in_any_form if options.any_form else fault_in
    )
    number = wrong = 0
    with Progress() as progress:
        for number, puzzle in enumerate(puzzles, 1):
            progress.show(say("cli.board", number=number))
            if fault := judge(next(answers, None), puzzle, must_be_shortest=options.shortest):
                wrong += 1
                progress.clear()
                board = spell(puzzle.start, puzzle.shape)
                yield say("check.wrong", number=number, board=board, fault=fault)
    if not number:
        raise InputError(say("read.empty"))
    if extra := sum(map(bool, answers)):
        yield say("check.extra", count=extra)
    yield _Tally(number - wrong, number)


def _answers(path: str) -> Iterator[str]:
    for number, line in enumerate(lines_of(path, MAX_ANSWER_LENGTH), 1):
        if len(line.rstrip("\n")) > MAX_ANSWER_LENGTH:
            raise InputError(say("read.long-line", line=number, limit=MAX_ANSWER_LENGTH))
        yield line.strip()


def _in_blocks(lines: list[str], count: int) -> Iterator[str]:
    """An answer of several lines is the whole file, or has empty lines between it and the next."""
    text = "\n".join(lines).strip()
    blocks = [block for block in text.split("\n\n") if block.strip()]
    return iter([text] if count == 1 else blocks if len(blocks) == count else lines)
