"""One line of text, divided into its words, its cells and its comment."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, islice, pairwise
from typing import Literal, NamedTuple

from solver.puzzle.board import BLANK
from solver.puzzle.reading.cells import (
    BLANK_NAMES,
    NUMBER,
    RUN_TOGETHER,
    names_each_tile_once,
    rows_in,
    values_in,
)
from solver.puzzle.reading.labels import Role, label_of

_PLAIN_FORMS = str.maketrans("、【】×。−│┃║", ",[]x.-|||")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]")
_ARROW = re.compile("[-=]+>|[→⇒⟶➔↓]")
_QUOTED_BOARD = r'"[0-9xX_ ,;/]{15,}"'
_DECORATION = re.compile(
    rf"(?P<kept>{_QUOTED_BOARD})"
    r"""|["'`‘’“”─-╿]|[-+:|=]*(?:--|==)[-+:|=]*(?![0-9])|__+|\*\*+|:-+:"""  # quotes, frames, bold
    r"""|(?<=[\])}"'])\.|(?<=[0-9])[!?]"""  # the end of a sentence
    r"|(?<=[0-9]{9})\.0+\b"  # a board that a spreadsheet took for a number
)
_TOKEN = re.compile(rf"{_QUOTED_BOARD}|[一-鿿]+\.?|[:=→]|[^\s,;/|\[\](){{}}:=→一-鿿]+")
_SLIP = re.compile(r"[!-9;<>-~]|-[a-z]|(?=.*[0-9])[0-9xX_*#.-]*[a-z][0-9xXb_*#.-]*")
"""A cell with one wrong key. It must be reported, so it cannot count as a word."""
_ITEM_NUMBER = re.compile(r"\s*\(?\w{1,4}[.)]\s*")
_DATE = re.compile(r"[ ,]*(\d\d?[ ,/]+){1,2}(19|20)\d\d[ ,.]*")
_MOST_NUMBERS_AMONG_WORDS = 3

Kind = Literal["word", "cells", "board"]
IsRow = Callable[[int], bool]
"""Whether a line next to this one has so many cells, which makes as many on this one a row."""


class Stretch(NamedTuple):
    kind: Kind
    start: int
    end: int


class Part(NamedTuple):
    is_cells: bool
    text: str
    """Cells stay indented as far as they were typed."""


class Line(NamedTuple):
    parts: list[Part]
    comment: str

    @property
    def width(self) -> int:
        return sum(len(_values(text)) for is_cells, text in self.parts if is_cells)


def divide(raw: str, is_row: IsRow = lambda _: False) -> Line:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw)).translate(_PLAIN_FORMS)
    text = _ARROW.sub(lambda arrow: _as_word_or_gap(arrow).ljust(len(arrow[0])), text)
    text = _DECORATION.sub(lambda found: found["kept"] or " " * len(found[0]), text)
    if _ITEM_NUMBER.fullmatch(text) and not (len(text.strip()) > 2 and is_row(len(text.strip()))):
        return Line([Part(False, text)], "")
    comment = ""
    if (at := _comment_start(text, is_row)) is not None:
        text, comment = text[:at].rstrip(" "), text[at + 1 :]
    return Line([*_parts(text, is_row)], comment)


def _values(text: str) -> list[int | str]:
    return values_in(rows_in(text))


def _as_word_or_gap(arrow: re.Match[str]) -> str:
    """Between two grids an arrow is only a gap. After a whole board it labels the goal."""
    before, after = (
        arrow.string[max(0, arrow.start() - 99) : arrow.start()],
        arrow.string[arrow.end() :],
    )
    follows_row = len(rows_in(before)) == 1 and len(_values(before)) < 9
    follows_board = any(stretch.kind == "board" for stretch in _stretches(before))
    return " " if follows_row and not follows_board and after.strip() else "→"


def _stretches(text: str) -> list[Stretch]:
    """Each word, each board that is one token, and each run of cells with its punctuation."""
    found: list[Stretch] = []
    for token in _TOKEN.finditer(text):
        follows_word = (
            bool(found) and found[-1].kind == "word" and text[token.start() - 2].isalpha()
        )
        kind = _kind_of(token[0].removesuffix(".") or ".", follows_word)
        if found and kind == found[-1].kind == "cells":
            found[-1] = found[-1]._replace(end=token.end())
        else:
            found.append(Stretch(kind, *token.span()))
    edges = [Stretch("word", 0, 0), *found, Stretch("word", len(text), len(text))]
    return [
        Stretch("cells", before.end, after.start) if this.kind == "cells" else this
        for before, this, after in zip(edges, edges[1:], edges[2:], strict=False)
    ]


def _kind_of(token: str, follows_word: bool) -> Kind:
    is_name = follows_word and re.fullmatch(r"[A-Za-z]|[AC-HJ-NP-WYZ][0-9]+", token)  # `Room S2018`
    is_nearly_board = 8 <= len(token) <= 10 and len({*token} & {*"012345678"}) >= 7
    if token[0] == '"' or re.fullmatch("[0-8xX_]{9}", token) or (is_nearly_board and not is_name):
        return "board"
    is_cell = token.lower() in BLANK_NAMES or NUMBER.fullmatch(token)
    is_run = RUN_TOGETHER.fullmatch(token) and token.count("-") < 2  # a date has two
    return "cells" if is_cell or is_run or (_SLIP.fullmatch(token) and not is_name) else "word"


def _comment_start(text: str, is_row: IsRow) -> int | None:
    """A `#` begins a comment, unless it is a blank or stands as in `Case #1`."""
    for kind, start, end in _stretches(text) if "#" in text else ():
        if (at := text.find("#", start, end)) < 0 or re.match(r".*[^\W\d] ?#\d+\b", text[: at + 6]):
            continue
        values = _values(text[start:end].removesuffix(".")) if kind != "word" else []
        before = _values(text[start:at])
        ends_cells = not before or names_each_tile_once(before) or is_row(len(before))
        is_among_cells = len(values) >= 6 or {*text[at:end]} & {*"/;,]|\t"}
        is_blank = is_among_cells or is_row(len(values)) or (end == len(text) and not ends_cells)
        is_extra = values.count(BLANK) > 1 and len(values) > 6 and ends_cells
        is_blank = is_blank or text[:at].endswith(",")  # a spreadsheet's #N/A
        if len(values) < 2 or not is_blank or is_extra:
            return at
    return None


def _parts(text: str, is_row: IsRow) -> Iterator[Part]:
    """A few numbers among words, or beside a whole board, are words: `Puzzle 2`, `1,152480763`."""
    stretches = _stretches(text)
    room = sum({"word": 1, "board": _MOST_NUMBERS_AMONG_WORDS}.get(s.kind, 0) for s in stretches)
    room = room or len(re.findall(r"\b[a-z]\b", text)) * (
        not _numbers_in(text) and "," in text
    )  # `a,b,c`
    has_board = any(stretch.kind == "board" for stretch in stretches)
    few = [s for s in stretches if room and s.kind == "cells"]
    few = [s for s in few if _could_be_words(text, s, is_row, has_board)]
    if sum(len(_numbers_in(_DATE.sub("0", text[start:end]))) for _, start, end in few) > room:
        few = []
    words = {*few, *(stretch for stretch in stretches if stretch.kind == "word")}
    for is_words, group in groupby(stretches, words.__contains__):
        same = [*group]
        if is_words:
            yield Part(False, text[same[0].start : same[-1].end])
            continue
        for _, start, end in same:
            number, cells = _split_off_number(" " * start + text[start:end])
            yield from [Part(False, number)] if number else []
            yield Part(True, _without_full_stop(cells))


def _numbers_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if any(map(str.isdigit, token))]


def _could_be_words(line: str, stretch: Stretch, is_row: IsRow, has_board: bool) -> bool:
    """Whether a run of cells is too short, and too much in prose, to be a board or a row of one."""
    _, start, end = stretch
    text, is_last = line[start:end], end == len(line)
    numbers, values = _numbers_in(text), _values(text)
    if not numbers or _DATE.fullmatch(text):
        return True
    if len(numbers) > _MOST_NUMBERS_AMONG_WORDS or len({*values}) > 5:
        return False
    if line[start - 1 : start] in (":", "="):  # a value, as in `Output: 5`
        return len(values) <= 2 and re.fullmatch(r" *-?[0-9.]+[ ,;]*", text) is not None
    if not is_last:
        return start > 0 or (len(numbers) == 1 and (has_board or not {*text} & {*",;\t"}))
    is_aside = re.fullmatch(r"[ ,(]*#?[0-9.x-]+[ ),]*|,[0-9,]+|\(\d+, ?\d+\)", text) is not None
    is_labelled = label_of(line[:start], 0, is_before_board=True).role in (Role.START, Role.GOAL)
    is_first_row = is_labelled and 1 < len(values) <= 4 and is_row(len(values))  # `Start 283`
    return is_aside and not is_first_row


def _split_off_number(text: str) -> tuple[str, str]:
    """A line's own number, as in `1. 2 8 3`, is set off as the cells after it are not."""
    tokens = [*islice(_TOKEN.finditer(text), 3)]
    marks = [
        "." * (a[0].endswith(".") and a[0] != ".") + text[a.end() : b.start()].strip(" ")
        for a, b in pairwise(tokens)
    ]
    if not marks or not marks[0] or marks[0][0] == "".join(marks[1:])[:1]:
        return "", text
    after = tokens[0].end() + (marks[0][0] in "),")
    rest = " " * after + text[after:]
    is_marked = marks[0][0] in ".)[" and not re.fullmatch(r"\d\d?\.", tokens[1][0])
    is_column = names_each_tile_once(_values(rest)) and not names_each_tile_once(_values(text))
    return (
        (tokens[0][0], rest) if (is_marked and len(tokens[0][0]) <= 3) or is_column else ("", text)
    )


def _without_full_stop(text: str) -> str:
    """A last dot is the blank only where there is no other."""
    shorter = re.sub(r"(?<=\S)\.(\s*)$", r"\1", text)
    values = _values(shorter) if shorter != text else []
    return (
        shorter if names_each_tile_once(values) and (BLANK in values or len(values) == 9) else text
    )
