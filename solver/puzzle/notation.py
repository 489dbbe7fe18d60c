"""One line of text, taken apart into the cells that it names."""

import re
import unicodedata
from typing import NamedTuple

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, MAX_SIDE, Board

MAX_LINE_LENGTH = 10_000
EMPTY = ""
_MAX_RUN = 12  # ten digits, and room to report a slip

Cell = int | str
"""A tile's number, EMPTY for nothing between two delimiters, or else the word as it was typed."""

SIZE = re.compile(r"(?!\w{8})([0-9]{1,7})(?:(?:[xX*]| [xX] |[ ,;\t]+)([0-9]{1,3}))?[ ,;\t]*")
_NINE_TILES = bytes(range(9))
_PLAIN = re.compile(r" {0,9}+(?:(?:[0-8x] {1,9}+){8}[0-8x]|[0-8x]{9}) {0,9}+\n?")
_AS_TILES = bytes.maketrans(b"x012345678", bytes([BLANK, *range(9)]))

_BLANK_WORDS = {"x", "_", "*", ".", "-", "–", "—", "□", "空", "none", "null", "nan", "blank"}
_PLAIN_FORMS = str.maketrans("、【】×。−│┃║", ",[]x.-|||")
_RULE = re.compile(r"(?=.*(?:---|===|[─━═]))[-\s|+:=─-╿]*")
_ITEM_NUMBER = re.compile(r"^\s*\d{1,4}[.)]\s+(?=(?:[^\dxX]*+[\dxX]){9})")
_GOAL_LABEL = re.compile(
    r"^\s*(?:goal|target|(?:final|end)(?!\s*$)|目标|终止|终态)"
    r"[ _]?(?:state|board|状态|棋盘|局面)?\s*(?:[:=]|$)",
    re.IGNORECASE,
)
_GOAL_IN_MID_LINE = re.compile(
    r"(?<=[\dx_\])])[ \t,;，；]++(?=(?:goal|target|目标)\D{0,6}[:=：])", re.I
)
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
    is_goal: bool
    """Whether it, or a line above with nothing else on it, has a label such as `Goal:`."""

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row if cell != EMPTY]

    @property
    def words(self) -> list[str]:
        return [cell for cell in self.cells if isinstance(cell, str)]

    @property
    def is_title(self) -> bool:
        """Mostly words. A board with one slip of the finger is not a title."""
        words = self.words
        is_slip = len(words) == 1 and len(words[0]) <= 10 and len({*words[0]} & {*"012345678"}) >= 7
        return 2 * len(words) >= len(self.cells) and not is_slip


def plain_board(text: str) -> Board | None:
    """A board in the judges' own form. These come by the million, so they skip the scan."""
    board = text.encode().translate(_AS_TILES, b" \n") if _PLAIN.fullmatch(text) else b""
    return None if _NINE_TILES.translate(None, board) else board  # is any tile missing?


def split_off_goal(raw: str) -> list[str]:
    """`Start: ... Goal: ...` as the two lines that it stands for."""
    is_plain = "#" not in raw and len(raw) <= MAX_LINE_LENGTH
    return _GOAL_IN_MID_LINE.split(raw, 1) if is_plain else [raw]


def scan_line(raw: str, number: int = 1, empty_above: Line | None = None) -> Line:
    raw = raw.rstrip("\r\n")
    if len(raw) > MAX_LINE_LENGTH:
        raise InputError(say("read.long-line", line=number, limit=MAX_LINE_LENGTH))
    if "\0" in raw:
        raise InputError(say("read.not-text"))
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw)).translate(_PLAIN_FORMS)
    if sorted(re.sub(r"[\s,/]", "", text)) == [*"#12345678"]:
        text = text.replace("#", "x")  # no comment, but the blank
    text = "" if _RULE.fullmatch(text) else _ITEM_NUMBER.sub("", text.partition("#")[0])
    text, labels = _GOAL_LABEL.subn("", text)
    text = _LABEL.sub("", text)
    text = _QUOTES.sub("", _QUOTED_NOTHING.sub(" ", text) if "," in text else text)
    rows = [[_cell(word) for word in row] for row in _rows_of_words(text)]
    is_goal = bool(labels or (empty_above and empty_above.is_goal))
    return Line(number, text.strip(), rows, empty_above is not None, is_goal)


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
