"""Prints random boards, one a line. The same seed always gives the same boards.

examples:
  eightfold generate --count 1000 --unsolvable 25%
  eightfold generate --count 30 --distance 12 --seed 7
  eightfold generate --size 4x4
"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import chain
from random import Random

from solver.cli.progress import Progress
from solver.cli.sources import add_puzzle_arguments
from solver.cli.status import Status
from solver.messages import InputError, quoted, say
from solver.puzzle.board import spell
from solver.puzzle.reading import read_goal_alone
from solver.random_boards import MAX_DISTANCE, MAX_SEED, boards_at, random_board
from solver.search.settings import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", metavar="N", default="1", help="default: 1")
    parser.add_argument("--distance", metavar="N", help="exactly this many moves from the goal")
    parser.add_argument("--unsolvable", metavar="SHARE", default="0", help="such as 0.25 or 25%%")
    parser.add_argument("--seed", metavar="N", default="1", help="default: 1")
    add_puzzle_arguments(parser)


def run(options: Namespace) -> Status:
    goal, shape = read_goal_alone(options.goal, options.size)
    count = whole_number("--count", options.count, 1, 10**9)
    unsolvable_left = round(count * _read_share(options.unsolvable))
    seed = whole_number("seed", options.seed, 0, MAX_SEED)
    # Two streams, so that asking for unsolvable boards does not change the others.
    random, mixing = Random(seed), Random(f"unsolvable {seed}")
    solvable = iter(lambda: random_board(goal, shape, random), None)
    if options.distance is not None:
        distance = whole_number("distance", options.distance, 0, MAX_DISTANCE)
        dealt = boards_at(goal, shape, distance, random)
        solvable = chain([next(dealt)], dealt)  # if it is too far, say so before printing any

    with Progress() as progress:
        for done in range(count):
            is_unsolvable = mixing.random() * (count - done) < unsolvable_left
            unsolvable_left -= is_unsolvable
            board = (
                random_board(goal, shape, mixing, solvable=False)
                if is_unsolvable
                else next(solvable)
            )
            text = spell(board, shape)
            print(text.replace(" /", "") if shape.rows == shape.columns else text)
            progress.count(done + 1)
    return Status.DONE


def _read_share(text: str) -> float:
    with suppress(ValueError):
        share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 <= share <= 1:
            return share
    raise InputError(say("generate.share", text=quoted(text)))
