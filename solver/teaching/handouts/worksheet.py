"""A worksheet to print, in variants of equal difficulty, and its answer key."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from itertools import islice
from random import Random
from string import ascii_uppercase

from solver.messages import InputError, say
from solver.puzzle.board import Board, Shape, rows_of
from solver.search.driver import run
from solver.search.trace import Trace
from solver.teaching.comparing import true_length
from solver.teaching.dealing import deal_at
from solver.teaching.handouts.excerpt import Excerpt
from solver.teaching.handouts.lists import lists_by_step
from solver.teaching.handouts.svg import svg
from solver.teaching.timelines import timeline_of

MOST_VARIANTS = 12
MOST_STEPS = 10
"""About what one page, and ten minutes, will hold."""
_CANDIDATES = 400

_STYLE = """
@page { margin: 14mm }
body { max-width: 182mm; margin: auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #000 }
section { display: flex; flex-direction: column; gap: 2.5mm; min-height: 248mm; break-after: page }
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
.tree { flex: 1; min-height: 0; border: 1px solid #777 }
svg { width: 100%; height: 100% }
"""


def variants(excerpt: Excerpt, count: int, seed: int, *, least: int) -> list[Excerpt]:
    """Different boards, as far from the goal as the excerpt's, that take the same work."""
    puzzle, settings = excerpt.trace.puzzle, excerpt.trace.settings
    if excerpt.timeline.algorithm.family == "table":
        raise InputError(say("export.no-table-sheet"), "algorithm")
    distance = _distance(excerpt.trace)
    # The sheet asks for no more than the first steps, so no more of a search is needed.
    settings = replace(settings, max_nodes=5 * MOST_STEPS)
    alike: dict[tuple[int, int], list[Excerpt]] = {}
    dealt = deal_at(puzzle.goal, puzzle.shape, distance, Random(seed))
    starts = [*dict.fromkeys(islice(dealt, _CANDIDATES))]
    for start in sorted(starts, key=puzzle.start.__eq__):  # the class may have seen that one solved
        timeline = timeline_of(run(Trace(puzzle._replace(start=start), settings)))
        variant = Excerpt(timeline, MOST_STEPS, excerpt.language)
        alike.setdefault(_work(variant), []).append(variant)

    steps, nodes = _work(Excerpt(excerpt.timeline, MOST_STEPS))
    most = max(map(len, alike.values()))
    if most < least:
        raise InputError(say("export.few-variants", count=most, distance=distance), "variants")
    enough = [work for work, group in alike.items() if len(group) >= min(count, most)]
    return alike[min(enough, key=lambda work: (abs(work[0] - steps), abs(work[1] - nodes)))][:count]


def _work(excerpt: Excerpt) -> tuple[int, int]:
    return excerpt.step, len(excerpt.rows)


def _distance(trace: Trace) -> int:
    distance = true_length(trace.puzzle)
    if distance is None and trace.solution is not None:
        return len(trace.solution)
    if distance is None:
        raise InputError(say("export.no-distance"), "board")
    return distance


def worksheet(sheets: list[Excerpt], seed: int) -> Iterator[str]:
    def page(sheet: Excerpt) -> Iterable[str]:
        heading, *steps = lists_by_step(sheet)
        is_whole = sheet.trace.solution is not None and sheet.step == sheet.timeline.steps
        yield _puzzle(sheet)
        yield _text(sheet, "sheet.draw-all" if is_whole else "sheet.draw-first", count=sheet.step)
        yield '<div class="tree"></div>'
        yield _text(sheet, "sheet.fill", value=[*sheet.values(0)][-1])
        # The same rows whatever the length, or the table would give the answer away.
        yield _table([heading, steps[0], *([str(n), "", "", ""] for n in range(1, MOST_STEPS + 1))])
        yield _text(sheet, "sheet.ask-all" if is_whole else "sheet.ask-first")

    return _document("sheet.worksheet", sheets, seed, map(page, sheets))


def answer_key(sheets: list[Excerpt], seed: int) -> Iterator[str]:
    def page(sheet: Excerpt) -> Iterable[str]:
        yield _puzzle(sheet)
        # A deep tree takes the room that it needs to be read, and the table goes overleaf.
        height = min(190, 21 * (1 + max(sheet.timeline.g[row] for row in sheet.rows)))
        yield f'<div style="height: {height}mm">{"".join(svg(sheet, for_key=True))}</div>'
        yield _table([*lists_by_step(sheet)])
        yield f"<p><b>{escape(' '.join(sheet.outcome()))}</b></p>"

    return _document("sheet.key", sheets, seed, map(page, sheets))


def _document(
    title: str, sheets: list[Excerpt], seed: int, pages: Iterable[Iterable[str]]
) -> Iterator[str]:
    first = sheets[0]
    yield (
        f'<!doctype html>\n<html lang="{first.language}">\n<meta charset="utf-8">\n'
        f"<title>{first.words(title)}</title>\n<style>{_STYLE}</style>\n<body>\n"
    )
    for letter, page in zip(ascii_uppercase, pages, strict=False):
        heading = first.words("sheet.variant", title=say(title), letter=letter)
        note = "sheet.name" if title == "sheet.worksheet" else "sheet.seed"
        aside = _text(first, note, seed=str(seed))
        yield f"<section>\n<header><h1>{heading}</h1>{aside}</header>\n"
        yield from (f"{part}\n" for part in page)
        yield "</section>\n"
    yield "</body>\n</html>\n"


def _puzzle(sheet: Excerpt) -> str:
    start, goal, shape = sheet.trace.puzzle
    boards = _board(start, shape, sheet.words("start.title")) + _board(
        goal, shape, sheet.words("goal.title")
    )
    conventions = "<br>".join(map(escape, sheet.conventions()))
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
