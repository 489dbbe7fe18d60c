"""A path in the forms that people write: letters, words, a list, or `Move 7 Left` lines."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from solver.puzzle.board import Board, Shape
from solver.puzzle.moves import OPPOSITE, successors
from solver.search.settings import WAYS

_WAYS = WAYS | {"↑": "u", "↓": "d", "←": "l", "→": "r"}
_WAY = "|".join(_WAYS)
_TILE_MOVE = re.compile(rf"(?:move|slide|tile|移动|将|把)\s*(?:tile)?\s*(\d{{1,2}})[ 向]*({_WAY})")
_MOVE = re.compile(rf"(?<![a-z])(?:{_WAY}|[udlr]+)(?![a-z])")
_BETWEEN_MOVES = re.compile(r"(?:[^a-z]|move|step|then|and|blank|action)*")


class Written(NamedTuple):
    letters: str
    """As if they were the blank's, which a path in words may not mean."""
    tiles: tuple[int, ...] = ()
    """The tile that each move names, if they do."""


def moves_in(text: str) -> Written | None:
    """The longest run of moves in a text. Among other words, one move alone is just a word."""
    text = normalize("NFKC", text).lower()
    if slides := _TILE_MOVE.findall(text):
        letters = "".join(_WAYS[way] for _, way in slides).translate(OPPOSITE)
        return Written(letters, tuple(int(tile) for tile, _ in slides))
    if re.search("[a-z上下左右]", text):
        text = text.replace("→", " ")  # between moves, and not one itself
    runs: list[list[str]] = [[]]
    end = 0
    for move in _MOVE.finditer(text):
        if not _BETWEEN_MOVES.fullmatch(text, end, move.start()):
            runs.append([])
        runs[-1].append(_WAYS.get(move[0], move[0]))
        end = move.end()
    letters = max(map("".join, runs), key=len)
    is_alone = _BETWEEN_MOVES.fullmatch(_MOVE.sub("", text)) or "path" in text
    return Written(letters) if len(letters) > 1 or (letters and is_alone) else None


def letters_along(boards: Sequence[Board], shape: Shape) -> str:
    """As far as each board is one move from the last."""
    letters = []
    for board, following in pairwise(boards):
        ways = [letter for letter, new in successors(board, shape).items() if new == following]
        if not ways:
            break
        letters += ways
    return "".join(letters)


def is_only_moves(text: str) -> bool:
    written = moves_in(text)
    return written is not None and (bool(written.tiles) or not re.search(r"\d", text))


def every_move_in(text: str) -> str:
    """All the moves that a text names, whatever stands between them."""
    text = normalize("NFKC", text).lower()
    if re.search("[a-z上下左右]", text):
        text = text.replace("→", " ")
    return "".join(_WAYS.get(move, move) for move in _MOVE.findall(text))
