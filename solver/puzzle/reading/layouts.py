"""A judge's boards come by the million, all laid out alike. Only the first needs a full reading.

A layout is a 3x3 board's lines, with one mark for every cell. So it keeps the spaces, commas and
brackets, which are all that the full reading goes by where there are no words.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from solver.puzzle.board import BLANK, Board

_CELLS = b"xX_012345678"
_PUNCTUATION = b" \t\n,;/|[](){}\"'"
_AS_LAYOUT = bytes.maketrans(_CELLS, b"0" * len(_CELLS))
_AS_TILES = bytes.maketrans(_CELLS, bytes([BLANK, BLANK, BLANK, *range(9)]))
_NINE_TILES = bytes(range(9))
_MOST_KEPT = 1000

NumberedLine = tuple[int, str]


class Layouts:
    def __init__(self) -> None:
        self._is_whole: dict[bytes, bool] = {}
        """Each known layout, and each run of lines that one begins with."""

    def learn(self, lines: Iterable[str], board: Board) -> None:
        """From lines that were read as `board`, if they hold nothing else."""
        texts = [*accumulate(line.encode(errors="replace") for line in lines)]
        if texts and _tiles_in(texts[-1]) == board and len(self._is_whole) < _MOST_KEPT:
            self._is_whole |= {text.translate(_AS_LAYOUT): text == texts[-1] for text in texts}

    def boards(self, lines: Iterator[NumberedLine], unused: list[NumberedLine]) -> Iterator[Board]:
        """Boards, for as long as they come in a known layout. It leaves in `unused` what it took
        of the first that does not."""
        is_whole_by_layout, text = self._is_whole, b""
        for line in lines:
            unused.append(line)
            text += line[1].encode(errors="replace")
            is_whole = is_whole_by_layout.get(text.translate(_AS_LAYOUT))
            if is_whole is None:
                return
            if is_whole:
                board, text = _tiles_in(text), b""
                if _NINE_TILES.translate(None, board):  # a tile is missing
                    return
                unused.clear()
                yield board


def _tiles_in(text: bytes) -> bytes:
    return text.translate(_AS_TILES, _PUNCTUATION)
