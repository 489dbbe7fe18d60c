"""Where boards come from: the arguments, a file, or standard input."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, FileIO, RawIOBase, TextIOWrapper
from itertools import islice
from typing import Any

from solver.messages import InputError, say
from solver.puzzle.board import NAMED_GOALS, Board, Shape
from solver.puzzle.reading import read_puzzles
from solver.puzzle.reading.labels import GOAL_NAME
from solver.puzzle.reading.scanner import MAX_LINE_LENGTH

_LIKE_A_PATH = re.compile(r"[^\s\[(,]*[a-wyzA-WYZ]{2}[^\s,]*|.*\.[a-zA-Z]{2,4}")
_HAS_SUFFIX = re.compile(r".*\.[a-zA-Z]{2,4}")
_MOST_GOAL_LINES = 200


class _FlushingInput(RawIOBase):
    """Sends the answers so far before it waits for more input: streaming, with few writes."""

    def __init__(self, file: FileIO) -> None:
        self.file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        sys.stdout.flush()
        return self.file.readinto(buffer)


def lines_of(path: str, longest: int = MAX_LINE_LENGTH) -> Iterator[str]:
    """A file's lines, or standard input's for `-`. One that is too long is cut just past that."""
    if path == "-" and sys.stdin is None:
        raise InputError(say("cli.no-stdin"))
    with FileIO(0, closefd=False) if path == "-" else FileIO(path) as file:
        text = TextIOWrapper(BufferedReader(_FlushingInput(file)), "utf-8-sig")
        try:
            yield from iter(partial(text.readline, longest + 1), "")
        except UnicodeDecodeError:
            raise InputError(say("read.not-text")) from None


def goal_in(goal: str) -> str:
    """The text of --goal, which may stand in a file."""
    if not GOAL_NAME.fullmatch(goal) and (os.path.isfile(goal) or _HAS_SUFFIX.fullmatch(goal)):
        text = "".join(islice(lines_of(goal), _MOST_GOAL_LINES))
        if not text.strip():
            raise InputError(say("read.in-goal", cause=say("read.empty")))
        return text
    return goal


def add_puzzle_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--goal",
        metavar="BOARD",
        help=f"a board, a file with one, or: {', '.join(NAMED_GOALS)}",
    )
    parser.add_argument("--size", metavar="ROWSxCOLS", help="where the board does not show it")


def add_pairs_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--pairs", action="store_true", help="the boards are start, goal, start...")


def add_source_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", nargs="*", metavar="BOARD | FILE | -", help="default: standard input"
    )
    add_pairs_argument(parser)


def text_of(source: list[str]) -> str | Iterator[str]:
    if not source and os.isatty(0):
        raise InputError(say("cli.no-source"))
    text = " ".join(source) or "-"
    is_file = len(source) == 1 and (os.path.exists(text) or _LIKE_A_PATH.fullmatch(text))
    return lines_of(text) if text == "-" or is_file else text


def puzzles_in(
    text: str | Iterator[str], options: Namespace, *, prompt: bool = False
) -> Iterator[tuple[Board, Board, Shape]]:
    return read_puzzles(text, options.goal, options.size, prompt=prompt, pairs=options.pairs)
