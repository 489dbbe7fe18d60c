"""The tree as SVG."""

from collections.abc import Iterator
from html import escape

from solver.handouts.drawing import LOOKS, caption, edges, places_of
from solver.handouts.excerpt import Excerpt, node_name
from solver.puzzle.board import Board, Shape, rows_of

_CELL = 20
_LETTER_WIDTH = 6.2
_CAPTION_WIDTH = 640
_DASHES = {"dashed": "5 3", "dotted": "1 3"}


def _tag(name: str, content: str = "", **attributes: object) -> str:
    listed = "".join(f' {key.strip("_").replace("_", "-")}="{v}"' for key, v in attributes.items())
    return f"<{name}{listed}>{content}</{name}>"


def svg(excerpt: Excerpt, *, for_key: bool = False) -> Iterator[str]:
    """In an answer key, nodes have their names and the sheet supplies the caption."""
    places = places_of(excerpt)
    rows, columns = excerpt.trace.puzzle.shape
    width, height = columns * _CELL + 6, rows * _CELL + 6
    across = round(max(width + 18, _LETTER_WIDTH * max(len(excerpt.label(r)) for r in places)))
    tree_width = (max(x for x, _ in places.values()) + 1) * across
    page_width = round(max(tree_width + 24, 0 if for_key else _CAPTION_WIDTH))
    left = (page_width - tree_width + across) / 2
    at = {row: (left + x * across, 22 + y * (height + 58)) for row, (x, y) in places.items()}
    lines = [] if for_key else caption(excerpt, int(page_width / _LETTER_WIDTH) - 4)
    bottom = max(y for _, y in at.values()) + height + 26
    page_height = bottom + 18 * len(lines) + 12

    parts = [_tag("rect", width="100%", height="100%", fill="#FFF")]
    for parent, row in edges(excerpt):
        stroke, thickness = (LOOKS["path"].stroke, 2.5) if row in excerpt.path else ("9A9484", 1)
        way = f"M{at[parent][0]} {at[parent][1] + height + 18}v10H{at[row][0]}V{at[row][1]}"
        parts.append(_tag("path", d=way, fill="none", stroke=f"#{stroke}", stroke_width=thickness))
    for row, (x, y) in at.items():
        name = _tag("text", node_name(row), x=-11, y=-7, font_size=12) if for_key else ""
        node = _node(excerpt, row, width, height) + name
        parts.append(_tag("g", node, class_="node", transform=f"translate({x} {y})"))
    for index, line in enumerate(map(escape, lines), 1):
        y = bottom + 18 * index
        parts.append(_tag("text", line, x=12, y=y, font_size=12.5, text_anchor="start"))
    yield _tag(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        width=page_width,
        height=page_height,
        viewBox=f"0 0 {page_width} {page_height}",
        font_family="Helvetica, Arial, sans-serif",
        text_anchor="middle",
        fill="#1B2230",
    )
    yield "\n"


def _node(excerpt: Excerpt, row: int, width: int, height: int) -> str:
    (stroke, fill, line), left = LOOKS[excerpt.status(row)], -width / 2
    outline = {
        "stroke": f"#{stroke}",
        "stroke_width": 2.5 if line == "bold" else 1.3,
        "stroke_dasharray": _DASHES.get(line, "none"),
    }
    letter = excerpt.move(row)
    parts = [
        _tag("rect", "", x=left, width=width, height=height, rx=6, fill=f"#{fill}", **outline),
        _digits(excerpt.trace.boards[row], excerpt.trace.puzzle.shape, left),
        _tag("text", excerpt.label(row), y=height + 14, font_size=12),
        _tag("text", letter, x=10, y=-7, font_size=14, font_family="monospace"),
    ]
    if number := excerpt.number(row):
        digits = _tag("text", str(number), x=left, y=1, font_size=11, fill="#FFF")
        parts.append(_tag("g", _tag("circle", cx=left, cy=-3, r=10) + digits, class_="number"))
    return "".join(parts)


def _digits(board: Board, shape: Shape, left: float) -> str:
    return "".join(
        _tag(
            "text",
            str(tile or ""),
            x=left + 3 + (across + 0.5) * _CELL,
            y=18 + down * _CELL,
            font_size=15,
        )
        for down, cells in enumerate(rows_of(board, shape))
        for across, tile in enumerate(cells)
    )


def lone_board(board: Board, shape: Shape) -> str:
    width, height = shape.columns * _CELL + 6, shape.rows * _CELL + 6
    look = LOOKS["expanded"]
    colours = {"fill": f"#{look.fill}", "stroke": f"#{look.stroke}"}
    frame = _tag("rect", "", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=6, **colours)
    content = frame + _digits(board, shape, 0)
    return _tag("svg", content, width=width, height=height, text_anchor="middle", fill="#1B2230")
