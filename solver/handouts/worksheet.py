"""A worksheet to print, in variants of equal difficulty, and its answer key."""

from collections.abc import Callable, Iterator
from html import escape
from string import ascii_uppercase

from solver.handouts.excerpt import Excerpt
from solver.handouts.lists import lists_by_step
from solver.handouts.svg import svg
from solver.handouts.variants import MOST_STEPS
from solver.messages import say
from solver.puzzle.board import Board, Shape, rows_of

Page = list[str]
_MOST_TILE_ROWS_BESIDE_LISTS = 24
"""A deeper tree would be too small to read, so it gets a page to itself."""

_STYLE = """
@page { margin: 14mm } /* which leaves 251mm on Letter, and more on A4 */
body { max-width: 182mm; margin: auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #000 }
section { display: flex; flex-direction: column; gap: 2.5mm; height: 248mm; break-after: page }
section:last-child { break-after: auto }
@media screen { section { margin: 10mm 0 } }
h1, p, figure { margin: 0 } h1 { font-size: 15pt } .small { font-size: 9pt }
header, .puzzle { display: flex; gap: 7mm; align-items: center }
header { justify-content: space-between }
figure { flex: none }
figcaption { text-align: center } table { border-collapse: collapse }
.board td { width: 7.5mm; height: 7.5mm; border: 1px solid; font-size: 13pt; text-align: center }
.lists { break-inside: avoid; font-size: 9pt; text-align: left }
.lists :is(td, th) { height: 5.6mm; padding: 0 2mm; border: 1px solid #777 }
.lists th { white-space: nowrap }
.lists th:nth-child(3) { width: 52% } .lists th:last-child { width: 32% }
.tree { flex: 1; min-height: 0 } .tree:empty { border: 1px solid #777 }
svg { width: 100%; height: 100% }
"""


def worksheet(sheets: list[Excerpt], seed: int) -> Iterator[str]:
    return _document("sheet.worksheet", sheets, seed, _questions)


def answer_key(sheets: list[Excerpt], seed: int) -> Iterator[str]:
    return _document("sheet.key", sheets, seed, _answers)


def _questions(sheet: Excerpt) -> list[Page]:
    heading, *steps = lists_by_step(sheet)
    is_whole = sheet.trace.outcome != "node-limit" and sheet.step == sheet.timeline.steps
    page = [
        _text(sheet, "sheet.name"),
        _puzzle(sheet),
        _text(sheet, "sheet.draw-all" if is_whole else "sheet.draw-first", count=sheet.step),
        '<div class="tree"></div>',
        _text(sheet, "sheet.fill", value=[*sheet.values(0)][-1]),
        # The same rows whatever the length, or the table would give the answer away.
        _table([heading, steps[0], *([str(n), "", "", ""] for n in range(1, MOST_STEPS + 1))]),
        _text(sheet, "sheet.ask-all" if is_whole else "sheet.ask-first"),
    ]
    return [page]


def _answers(sheet: Excerpt) -> list[Page]:
    levels = 1 + max(sheet.trace.depths[row] for row in sheet.rows)
    picture = "".join(svg(sheet, for_key=True))
    tree = [
        _puzzle(sheet),
        f'<div class="tree" style="max-height: {26 * levels}mm">{picture}</div>',
    ]
    lists = [_table([*lists_by_step(sheet)]), f"<p><b>{escape(' '.join(sheet.outcome()))}</b></p>"]
    fits = levels * sheet.trace.puzzle.shape.rows <= _MOST_TILE_ROWS_BESIDE_LISTS
    return [tree + lists] if fits else [tree, lists]


def _document(
    title: str, sheets: list[Excerpt], seed: int, pages_of: Callable[[Excerpt], list[Page]]
) -> Iterator[str]:
    first = sheets[0]
    yield (
        f'<!doctype html>\n<html lang="{first.language}">\n<meta charset="utf-8">\n'
        f"<title>{first.words(title)}</title>\n<style>{_STYLE}</style>\n<body>\n"
    )
    letters = (first + second for first in ["", *ascii_uppercase] for second in ascii_uppercase)
    for letter, sheet in zip(letters, sheets, strict=False):
        heading = sheet.words("sheet.variant", title=say(title), letter=letter)
        header = f"<header><h1>{heading}</h1>{_text(sheet, 'sheet.seed', seed=str(seed))}</header>"
        for page in pages_of(sheet):
            yield "\n".join(["<section>", header, *page, "</section>\n"])
    yield "</body>\n</html>\n"


def _puzzle(sheet: Excerpt) -> str:
    start, goal, shape = sheet.trace.puzzle
    boards = _board(start, shape, sheet.words("start.title")) + _board(
        goal, shape, sheet.words("goal.title")
    )
    lines = sheet.conventions()
    if name := sheet.trace.settings.heuristic:
        lines.append(sheet.words("sheet.h-is", about=say(f"about.{name}")))
    conventions = "<br>".join(map(escape, lines))
    return f'<div class="puzzle">{boards}<p class="small">{conventions}</p></div>'


def _board(board: Board, shape: Shape, caption: str) -> str:
    rows = ("".join(f"<td>{tile or ''}</td>" for tile in row) for row in rows_of(board, shape))
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    label = f"<figcaption>{caption}</figcaption>"
    return f'<figure><table class="board">{table}</table>{label}</figure>'


def _table(rows: list[list[str]]) -> str:
    lines = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    return f'<table class="lists">{"".join(f"<tr>{line}</tr>" for line in lines)}</table>'


def _text(sheet: Excerpt, key: str, **values: object) -> str:
    return f"<p>{escape(sheet.words(key, **values))}</p>"
