"""The boards that are written downwards, alone or side by side."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from unicodedata import east_asian_width

from solver.judging.finding.runs import (
    MARK,
    MOST_TILES_RUN_TOGETHER,
    Line,
    Span,
    board_or_miscopy,
    by_pattern,
    characters,
    is_whole,
    runs_in,
)
from solver.puzzle.board import Board, Shape
from solver.puzzle.reading.cells import value_of

_Grid = list[list[Span]]
"""Each row's cells, in that row's line. An empty span is a gap."""

_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"[a-zA-Z]{2}|[\u4e00-\u9fff]")
_RULE = re.compile(r"[\W_]*")
_WORTH_KEEPING = re.compile(r"[^\W_]|[→>←✓]")
_FRAME = " \t|[],'\""
_LONGEST_ROW = 2000


def may_be_part(text: str, shape: Shape) -> bool:
    """A row, or a rule or an empty line between two."""
    if not _DIGIT.search(text):
        return _RULE.fullmatch(text) is not None
    return len(text) <= _LONGEST_ROW and _has_cells(text, shape)


@by_pattern
def _has_cells(text: str, shape: Shape) -> bool:
    return any(len(characters(run)) >= shape.columns - 1 for run in runs_in(text))


def joined(lines: Sequence[Line], shape: Shape) -> Iterator[Line]:
    """The lines of each grid become one, with a MARK for each of its boards."""
    rows = [at for at, line in enumerate(lines) if _DIGIT.search(line.text)]

    def found_from(row: int) -> list[tuple[_Grid, Board]]:
        texts = [lines[at].text for at in rows[row : row + shape.rows]]
        return _found_in(texts, shape) if len(texts) == shape.rows else []

    def has_a_board(found: list[tuple[_Grid, Board]]) -> bool:
        return any(is_whole(board, shape) for _, board in found)

    def has_words(row: int) -> bool:
        return row < len(rows) and bool(_WORD.search(lines[rows[row]].text))

    done = row = 0
    while row < len(rows):
        found = found_from(row)
        # Other numbers above a grid, such as a step's, may pass for its first row.
        is_doubtful = found and (
            not has_a_board(found) or has_words(row) > has_words(row + shape.rows)
        )
        if found and not (is_doubtful and has_a_board(found_from(row + 1))):
            own = rows[row : row + shape.rows]
            yield from lines[done : own[0]]
            text = _as_one([lines[at].text for at in own], [grid for grid, _ in found])
            yield Line(lines[own[0]].number, text, [board for _, board in found])
            done, row = own[-1] + 1, row + shape.rows
        else:
            row += 1
    yield from lines[done:]


def _found_in(texts: list[str], shape: Shape) -> list[tuple[_Grid, Board]]:
    """By the layout that gives the most boards."""
    best: list[tuple[_Grid, Board]] = []
    best_merit = (0, 0)
    for layout in _layouts("\n".join(texts), shape):
        found: list[tuple[_Grid, Board]] = []
        for grid in layout:
            cells = [text[a:b] for text, row in zip(texts, grid, strict=True) for a, b in row]
            board = board_or_miscopy([value_of(cell or "0") for cell in cells])
            is_clear = not found or _begins_after(grid, found[-1][0])
            if board and is_clear and (is_whole(board, shape) or cells.count("") < 2):
                found.append((grid, board))
        merit = sum(is_whole(board, shape) for _, board in found), len(found)
        if merit > best_merit:
            best, best_merit = found, merit
    return best


def _begins_after(grid: _Grid, other: _Grid) -> bool:
    return all(row[0][0] >= before[-1][1] for row, before in zip(grid, other, strict=True))


@by_pattern
def _layouts(block: str, shape: Shape) -> list[list[_Grid]]:
    """Rows may be lined up, or merely come in the same order, or follow other numbers."""
    texts = block.split("\n")
    runs = [[_cells_of(run, text, shape) for run in runs_in(text)] for text in texts]
    width = shape.columns
    rows = [
        [
            run[at : at + width]
            for run in line
            if len(run) % width == 0
            for at in range(0, len(run), width)
        ]
        for line in runs
    ]
    last = [[run[-width:] for run in line if len(run) >= width][-1:] for line in runs]
    layouts = [[[*grid] for grid in zip(*each, strict=False)] for each in (rows, last)]
    return [_lined_up(texts, runs, shape), *layouts]


def _cells_of(run: list[Span], text: str, shape: Shape) -> list[Span]:
    if shape.cells > MOST_TILES_RUN_TOGETHER:
        return run
    cells = []
    for start, end in run:
        is_several = end - start <= shape.columns and not {*text[start:end]} & {*".-n"}
        cells += characters([(start, end)]) if is_several else [(start, end)]
    return cells


def _lined_up(texts: list[str], runs: list[list[list[Span]]], shape: Shape) -> list[_Grid]:
    """One full row gives a grid's columns. Where another row has nothing in one, that is a gap."""
    columns = [_columns(text) for text in texts]
    by_column = [
        {column: span for span in chain(*line) for column in range(at[span[0]], at[span[1]])}
        for at, line in zip(columns, runs, strict=True)
    ]
    grids: dict[int, _Grid] = {}
    for at, line in zip(columns[:2], runs, strict=False):
        for run in line:
            for first in range(len(run) - shape.columns + 1):
                full = [range(at[a], at[b]) for a, b in run[first : first + shape.columns]]
                if _is_even(full):
                    rows = [
                        _row_under(full, *each) for each in zip(by_column, columns, strict=True)
                    ]
                    if all(rows):
                        grids.setdefault(full[0].start, rows)
    return [grids[column] for column in sorted(grids)]


def _is_even(cells: list[range]) -> bool:
    """Numbers may be flush left or flush right."""
    starts, stops = [cell.start for cell in cells], [cell.stop for cell in cells]
    return any(len({b - a for a, b in pairwise(edges)}) == 1 for edges in (starts, stops))


def _row_under(full: list[range], by_column: dict[int, Span], columns: list[int]) -> list[Span]:
    """Empty if the line has other cells there too."""
    row = []
    for cell in full:
        gap = min(bisect_left(columns, cell.start), len(columns) - 1)
        row.append(next((by_column[c] for c in cell if c in by_column), (gap, gap)))
    within = {by_column[c] for c in range(full[0].start, full[-1].stop) if c in by_column}
    return row if within <= {*row} else []


def _columns(text: str) -> list[int]:
    """Where each character stands on the screen, and where the line ends."""

    def after(column: int, character: str) -> int:
        if character == "\t":
            return column // 8 * 8 + 8
        return column + (2 if east_asian_width(character) == "W" else 1)

    return [*accumulate(text, after, initial=0)]


def _as_one(texts: list[str], grids: list[_Grid]) -> str:
    """What stands before, between and after the boards is kept, from whichever row has it."""
    pieces = []
    for at in range(len(grids) + 1):
        parts = []
        for row, text in enumerate(texts):
            start = grids[at - 1][row][-1][1] if at else 0
            end = grids[at][row][0][0] if at < len(grids) else len(text)
            parts.append(text[start:end])
        fullest = max(parts, key=lambda part: len(_WORTH_KEEPING.findall(part)))
        others = [p.strip(_FRAME) for p in parts if p != fullest and _WORTH_KEEPING.search(p)]
        pieces.append(" ".join([fullest, *others, ""]) if others else fullest)
    return MARK.join(pieces)
