"""The boards among the other text of a log or an answer.

The reader in `puzzle.reading` accounts for every number or refuses. A log is mostly other numbers,
so here a board is any run of cells that names each tile once. `runs` finds the cells, `across` the
boards that stand in one line, and `grids` those that are written downwards.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from unicodedata import normalize

from solver.judging.finding import across, grids
from solver.judging.finding.runs import MARK, Line, is_whole
from solver.messages import InputError
from solver.puzzle.board import USUAL_SHAPES, Board, Shape
from solver.puzzle.reading import read_board

_LINES_SAMPLED = 200
_CHARACTERS_SAMPLED = 20_000
_PLAINER = [
    (re.compile(r"np\.\w{1,10}\(([-.\d]{1,8})\)"), r"\1"),
    (re.compile(r"\b(\d{3})\.(\d{3})\.(\d{3})\b"), r"\1/\2/\3"),
    (re.compile(r"<br ?/?>"), " / "),
    # LaTeX
    (re.compile(r"\\(?:square|Box)\b"), "_"),
    (re.compile(r"\\rightarrow"), "→"),
    (re.compile(r"_\{(\d+)\}"), r"\1"),
    (re.compile(r" & "), " | "),
    # Markdown, invisible marks, and a terminal's colours
    (re.compile(r"\*\*(?!\*)|[`$]|\\(?=[*_])|[\ufeff\u200b]|\x1b\[[\d;]{0,20}m"), ""),
]
_CIRCLED = {ord("①") + at: f" #{at + 1} " for at in range(20)}
_PUNCTUATION = str.maketrans("│┃║、【】“”‘’", "|||,[]\"\"''") | _CIRCLED | {ord("。"): ". "}
_WITH_SLASHES = re.compile(
    r"\b[\dx]\d?([ ,])(?:[\dx]\d?\1){0,8}[\dx]\d?(?: ?/ ?(?:[\dx]\d?\1){1,9}[\dx]\d?){1,9}"
)


def tidied(text: str) -> str:
    """With plain digits and punctuation, and without markup."""
    text = normalize("NFKC", text.translate(_PUNCTUATION))
    for pattern, plain in _PLAINER:
        text = pattern.sub(plain, text)
    return text


def shape_in(text: str, likeliest: Shape | None = None) -> Shape:
    """The shape whose boards fill most of a tidied text's beginning."""
    sample = text.lstrip()[:_CHARACTERS_SAMPLED]
    shapes = [likeliest] if likeliest else []
    if rows := _WITH_SLASHES.search(sample):
        with suppress(InputError):
            shapes.append(read_board(rows[0])[1])
    sample = "\n".join(sample.splitlines()[:_LINES_SAMPLED])

    def cells_found(shape: Shape) -> int:
        return shape.cells * len(_whole_boards(sample, shape))

    return max(dict.fromkeys([*shapes, *USUAL_SHAPES]), key=cells_found)


def boards_in(text: str, shape: Shape) -> list[Board]:
    return _whole_boards(tidied(text), shape)


def _whole_boards(text: str, shape: Shape) -> list[Board]:
    found = (board for line in lines_in(text, shape) for board in line.boards)
    return [board for board in found if is_whole(board, shape)]


def lines_in(text: str, shape: Shape) -> Iterator[Line]:
    """The lines of a tidied text, with their boards marked. A grid's lines become one."""
    texts = text.replace(MARK, " ").splitlines()
    usual = Counter(
        place for line in texts[:_LINES_SAMPLED] for place in across.places_in(line, shape)
    )
    lines = (across.marked(number, line, shape, usual) for number, line in enumerate(texts, 1))
    waiting: list[Line] = []
    for line in lines:
        if not line.boards and grids.may_be_part(line.text, shape):
            waiting.append(line)
        else:
            if waiting:
                yield from grids.joined(waiting, shape)
                waiting.clear()
            yield line
    yield from grids.joined(waiting, shape)
