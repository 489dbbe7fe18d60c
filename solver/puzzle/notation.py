"""One line of text, taken apart into the cells that it names."""

import re
import unicodedata
from typing import NamedTuple

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, MAX_SIDE

MAX_LINE_LENGTH = 10_000
EMPTY = ""
_MAX_RUN = 12  # ten digits, and room to report a slip

Cell = int | str
"""A tile's number, EMPTY for nothing between two delimiters, or else the word as it was typed."""

_BLANK_WORDS = {"x", "_", "*", ".", "-", "–", "—", "□", "空", "none", "null", "nan", "blank"}
_PLAIN_FORMS = str.maketrans({"、": ",", "【": "[", "】": "]", "×": "x", "。": ".", "−": "-"})
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]")
_LABEL = re.compile(r"^\s*[^\W\d][\w ]*[:=]")
_QUOTED_NOTHING = re.compile(r"""(?<![\w"'])(["']) ?\1(?![\w"'])""")
_QUOTES = re.compile("[\"'`‘’“”]")
_BETWEEN_BRACKETS = re.compile(r"[\])}]\s*,?\s*[\[({]")
_BRACKETS = re.compile(r"[\[({]|[\])}]\s*[,;]?")
_ROW_BREAK = re.compile("[/;|]")
_NUMBER = re.compile(r"0*([0-9]{1,9})(?:\.0+)?")
_RUN_TOGETHER = re.compile(r"[0-9xX_*.\-]{2,}")


class Line(NamedTuple):
    number: int
    text: str
    rows: list[list[Cell]]
    after_gap: bool

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row if cell != EMPTY]

    @property
    def is_title(self) -> bool:
        """Mostly words. A board with one slip of the finger is not a title."""
        return 2 * sum(isinstance(cell, str) for cell in self.cells) >= len(self.cells)


def scan_line(raw: str, number: int, after_gap: bool) -> Line:
    raw = raw.rstrip("\r\n")
    if len(raw) > MAX_LINE_LENGTH:
        raise InputError(say("read.long-line", line=number, limit=MAX_LINE_LENGTH))
    if "\0" in raw:
        raise InputError(say("read.not-text"))
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw)).translate(_PLAIN_FORMS)
    text = _LABEL.sub("", text.partition("#")[0])
    text = _QUOTES.sub("", _QUOTED_NOTHING.sub(" ", text) if "," in text else text)
    rows = [[_cell(word) for word in row] for row in _rows_of_words(text)]
    return Line(number, text.strip(), rows, after_gap)


def _rows_of_words(text: str) -> list[list[str]]:
    pieces = _ROW_BREAK.split(_BRACKETS.sub(" ", _BETWEEN_BRACKETS.sub("/", text)))
    rows = [words for piece in pieces if any(words := _words(piece))]
    words = [word for row in rows for word in row if word]
    if _are_run_together(words) or ("/" in text and sorted("".join(words)) == [*"0123"]):
        return (
            [[*word] for word in words] if len(set(map(len, words))) == 1 else [[*"".join(words)]]
        )
    if len(pieces) > 1 and len(words) == len(rows):  # `1;2;3`: the breaks divide cells, not rows
        return [[piece.strip(" ,\t") for piece in pieces]]
    return rows


def _words(row: str) -> list[str]:
    """Commas and tabs delimit cells, so nothing between two of them is an empty cell."""
    fields = row.split("," if "," in row else "\t")
    return [word for field in fields for word in field.split() or [EMPTY]]


def _are_run_together(words: list[str]) -> bool:
    """Whether each character is a cell, as in `23415x768`, `234 15x 768` or `12/3x`."""
    joined = "".join(words)
    if not _RUN_TOGETHER.fullmatch(joined):
        return False
    if len(words) == 1:
        return True
    if min(map(len, words)) < 2 or len(joined) > _MAX_RUN:
        return False
    return not all(_could_be_a_tile(word, len(words)) for word in words)


def _could_be_a_tile(word: str, row_length: int) -> bool:
    number = _NUMBER.fullmatch(word)
    return number is not None and int(number[1]) <= row_length * MAX_SIDE


def _cell(word: str) -> Cell:
    if number := _NUMBER.fullmatch(word):
        return int(number[1])
    return BLANK if word.lower() in _BLANK_WORDS else word
