"""The tree for Graphviz, which lays it out for itself."""

from collections.abc import Iterator

from solver.handouts.drawing import LOOKS, caption, places_of, tiles
from solver.handouts.excerpt import Excerpt


def graphviz(excerpt: Excerpt) -> Iterator[str]:
    rows = places_of(excerpt)
    label = "".join(f"{line}\\l" for line in caption(excerpt, 90))
    yield (
        "digraph search {\n"
        '  graph [ordering=out, ranksep=0.35, pad=0.2, fontname="Helvetica", fontsize=11,\n'
        f'    labeljust=l, label="\\n{label}"]\n'
        '  node [shape=box, margin=0.06, fontname="Helvetica"]\n'
        '  edge [arrowhead=none, fontname="Courier"]\n'
    )
    for row in rows:
        stroke, fill, line = LOOKS[excerpt.status(row)]
        yield (
            f'  n{row} [style="rounded,filled,{line}", color="#{stroke}", fillcolor="#{fill}",\n'
            f"    label=<{_table(excerpt, row)}>]\n"
        )
        if (parent := excerpt.parent(row)) is not None:
            lit = f', color="#{stroke}", penwidth=2' if row in excerpt.path else ""
            yield f'  n{parent} -> n{row} [label=" {excerpt.move(row)}"{lit}]\n'
    yield "}\n"


def _table(excerpt: Excerpt, row: int) -> str:
    wide = f'<td colspan="{excerpt.trace.puzzle.shape.columns}">'
    lines = [
        "".join(f'<td width="20">{tile}</td>' for tile in line) for line in tiles(excerpt, row)
    ]
    if number := excerpt.number(row):
        lines.insert(0, f"{wide}<b>({number})</b></td>")
    lines.append(f'{wide}<font point-size="10">{excerpt.label(row)}</font></td>')
    cells = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table border="0" cellspacing="0" cellpadding="1">{cells}</table>'
