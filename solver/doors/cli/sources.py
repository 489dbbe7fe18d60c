"""Where boards come from: the arguments, a file, or standard input."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, FileIO, RawIOBase, TextIOWrapper
from typing import Any

from solver.messages import InputError, say
from solver.puzzle.board import NAMED_GOALS, Board, Shape
from solver.puzzle.notation import MAX_LINE_LENGTH, plain_board
from solver.puzzle.reading import read_puzzles

_LIKE_A_PATH = re.compile(r"[^\s\[(,]*[a-wyzA-WYZ]{2}[^\s,]*|.*\.[a-zA-Z]{2,4}")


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
    with FileIO(sys.stdin.fileno(), closefd=False) if path == "-" else FileIO(path) as file:
        text = TextIOWrapper(BufferedReader(_FlushingInput(file)), "utf-8-sig", "replace")
        yield from iter(partial(text.readline, longest + 1), "")


def add_puzzle_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--goal", metavar="BOARD", help=f"a board, or: {', '.join(NAMED_GOALS)}")
    parser.add_argument("--size", metavar="ROWSxCOLS", help="where the board does not show it")


def add_source_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", nargs="*", metavar="BOARD | FILE | -", help="default: standard input"
    )


def text_of(source: list[str]) -> str | Iterator[str]:
    if not source and sys.stdin.isatty():
        raise InputError(say("cli.no-source"))
    if len(source) == 2 and all(map(plain_board, source)):
        raise InputError(say("cli.two-boards", goal=source[1]))
    text = " ".join(source) or "-"
    is_file = len(source) == 1 and (os.path.exists(text) or _LIKE_A_PATH.fullmatch(text))
    return lines_of(text) if text == "-" or is_file else text


def puzzles_in(
    text: str | Iterator[str], options: Namespace, *, prompt: bool = False
) -> Iterator[tuple[Board, Board, Shape]]:
    return read_puzzles(text, options.goal, options.size, prompt=prompt)
